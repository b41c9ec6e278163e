import { useState } from 'react';
import { createRoot } from 'react-dom/client';
function App() {
  const [text, setText] = useState('a');
  return <p><input value={text} onChange={(event) => setText(event.target.value)} />{text}</p>;
}
createRoot(document.getElementById('root')).render(<App />);

setTimeout(() => {
  const input = document.querySelector('input');
  const announce = () => input.dispatchEvent(new Event('input', { bubbles: true }));
  input.value = 'assigned';
  announce();
  console.log('after assigning', input.value);
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, 'set');
  announce();
  console.log('after the native setter', input.value);
  announce();
}, 10);
