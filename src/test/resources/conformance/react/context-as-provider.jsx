// @since 19.0-rc
// A context is its own provider, and use reads it even inside a condition.
import { createContext, memo, use, useState } from 'react';
import { createRoot } from 'react-dom/client';

const Theme = createContext('none');
const Label = memo(({ themed }) => (console.log('Label', themed), themed ? use(Theme) : '-'));

function App() {
  const [theme, setTheme] = useState('light');
  return (
    <Theme value={theme}>
      <button onClick={() => setTheme('dark')}>switch </button>
      <Label themed />
      <Label themed={false} />
      <Theme value="fixed"><Label themed /></Theme>
    </Theme>
  );
}

createRoot(document.getElementById('root')).render(<App />);
sim.click('button', { at: 10 });
