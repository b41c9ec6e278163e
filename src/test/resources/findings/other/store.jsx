// @cpu phone
import { memo, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';

const fmt = (n) => new Intl.NumberFormat('en').format(n);
const items = Array.from({ length: 120 }, (_, id) => ({ id }));
let state = { likes: {}, query: '' };
const listeners = new Set();
const subscribe = (l) => (listeners.add(l), () => listeners.delete(l));
function set(patch) {
  state = { ...state, ...patch };
  listeners.forEach((l) => l());
}
const useStore = () => useSyncExternalStore(subscribe, () => state);
const Post = memo(({ id }) => {
  const { likes } = useStore();
  return <li>{fmt(likes[id] ?? 0)}</li>;
});
function Box() {
  const { query } = useStore();
  return <input id="q" value={query} onChange={(e) => set({ query: e.target.value })} />;
}
const App = () => <><Box />{items.map((i) => <Post key={i.id} id={i.id} />)}</>;
createRoot(document.getElementById('root')).render(<App />);
sim.type('#q', 'a', { at: 500 });
