// A root refuses to render from the moment that unmount is called, even in the effects that it runs.
import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';

const root = createRoot(document.getElementById('root'));

function comeBack() {
  try {
    root.render('back');
  } catch {
    console.log('refused');
  }
}

function App() {
  useEffect(() => comeBack, []);
  return 'here';
}

root.render(<App />);
setTimeout(() => root.unmount(), 10);
