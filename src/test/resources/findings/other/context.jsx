// @cpu phone
import { createContext, useContext, useMemo, useReducer } from 'react';
import { createRoot } from 'react-dom/client';

const fmt = (n) => new Intl.NumberFormat('en').format(n);
const items = Array.from({ length: 120 }, (_, id) => ({ id }));
const Ctx = createContext();
function AppProvider({ children }) {
  const [state, dispatch] = useReducer((s, a) => ({ ...s, ...a }), { unit: 'kg', draft: '' });
  const value = useMemo(() => ({ state, dispatch }), [state]);
  return (
    <Ctx
      value={value}
    >
      {children}
    </Ctx>
  );
}
const useApp = () => useContext(Ctx);
function Weight({ id }) {
  const { state } = useApp();
  return <p>{fmt(id)} {state.unit}</p>;
}
function Draft() {
  const { state, dispatch } = useApp();
  return <input id="q" value={state.draft} onChange={(e) => dispatch({ draft: e.target.value })} />;
}
const App = () => <AppProvider><Draft />{items.map((i) => <Weight key={i.id} id={i.id} />)}</AppProvider>;
createRoot(document.getElementById('root')).render(<App />);
sim.type('#q', 'a', { at: 500 });
