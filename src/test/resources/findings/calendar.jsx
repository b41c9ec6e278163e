// @cpu phone
import { createContext, memo, useContext, useState } from 'react';

const SettingsContext = createContext(null);

const Day = memo(function Day({ number }) {
  const { locale } = useContext(SettingsContext);
  return <li>{new Date(number * 864e5).toLocaleDateString(locale, { weekday: 'long' })}</li>;
});

const Calendar = memo(function Calendar() {
  return <ol>{Array.from({ length: 125 }, (_, n) => <Day key={n} number={n} />)}</ol>;
});

export default function App() {
  const [locale, setLocale] = useState('en-US');
  const [title, setTitle] = useState('');
  const settings = { locale, setLocale };
  return (
    <SettingsContext.Provider value={settings}>
      <input id="title" value={title} onChange={(event) => setTitle(event.target.value)} />
      <Calendar />
    </SettingsContext.Provider>
  );
}

sim.type('#title', 'gym', { at: 500 });
