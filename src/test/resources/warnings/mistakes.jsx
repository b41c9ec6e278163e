// @build development
import { Children, useEffect, useState, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';

console.error = () => console.log('warning');

const Frame = ({ children }) => <div>{children}</div>;
const Fine = () => (
  <Frame>
    <i /><b />{['a', 'b']}{[<i key="1" />, <b key="2" />]}{Children.toArray([<i key="1" />])}
    <input value="" onChange={() => {}} /><input value="" readOnly /><input type="submit" value="Go" /><my-tag class="a" />
  </Frame>
);
const NoKeys = () => <ul>{[1, 2].map((n) => <li>{n}</li>)}</ul>;
const SameKeys = () => <ul>{[1, 2].map((n) => <li key="k">{n}</li>)}</ul>;
const FunctionChild = () => <p>{Frame}</p>;
const Frozen = () => <input value="a" />;
const Attribute = () => <p class="a" />;
const Setter = ({ set }) => (set(1), null);
function SetsParent() {
  const [n, set] = useState(0);
  return n ? null : <Setter set={set} />;
}
function TakesControl() {
  const [text, setText] = useState();
  useEffect(() => setText('a'), []);
  return <input value={text} onChange={() => {}} />;
}
let left = 3;
const Uncached = () => useSyncExternalStore(() => () => {}, () => (left && left--));
const AsyncEffect = () => useEffect(async () => {});

[Fine, NoKeys, SameKeys, FunctionChild, Frozen, Attribute, SetsParent, TakesControl, Uncached, AsyncEffect].forEach((Page, index) =>
  setTimeout(() => createRoot(document.createElement('div')).render(<Page />), index * 100));
