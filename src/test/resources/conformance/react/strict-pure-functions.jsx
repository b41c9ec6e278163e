import { Component, StrictMode, memo, useCallback, useId, useMemo, useReducer, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

let calls = 0;
const count = (what) => (console.log(what, ++calls), calls);

const Hooks = memo(function Hooks() {
  const [first, setFirst] = useState(() => count('initialiser'));
  const [second, dispatch] = useReducer(() => count('reducer'), 0, () => count('init'));
  const remembered = useMemo(() => count('memo'), [first]);
  useMemo(() => count('memo with a new dependency'), [{}]);
  useCallback(() => count('never called'), []);
  const renders = useRef(0);
  console.log('render', first, second, remembered, ++renders.current, useId());
  const update = () => {
    setFirst(() => count('eager updater'));
    setFirst(() => count('updater'));
    dispatch();
  };
  return <button id="hooks" onClick={update}>{first}</button>;
});

class Classic extends Component {
  state = { made: count('constructor') };
  static getDerivedStateFromProps = () => ({ derived: count('derive') });
  shouldComponentUpdate = () => count('asked');
  render() {
    const update = () => this.setState(() => ({ updated: count('class updater') }), () => count('callback'));
    return <button id="class" onClick={update}>{Object.values(this.state).join()} {count('class render')}</button>;
  }
}

const Outside = () => count('outside');

createRoot(document.getElementById('root')).render(<><Outside /><StrictMode><Hooks /><Classic /></StrictMode></>);
sim.click('#hooks', { at: 100 });
sim.click('#class', { at: 200 });
