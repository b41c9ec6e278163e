// Each version has its own idea of which commits count towards the limit on nested updates.
import { Component, startTransition, useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = () => ({ failed: true });
  render = () => (this.state.failed ? 'failed' : this.props.children);
}

function Loop({ times, wrap = (update) => update() }) {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => void (count < times && wrap(() => setCount(count + 1))));
  return count;
}

const deferred = (update) =>
  startTransition(() => {
    try {
      update();
    } catch {
      console.log('stopped');
    }
  });

const root = createRoot(document.getElementById('root'));
[<Loop times={1} />, <Loop times={60} />, <Loop times={60} wrap={deferred} />].forEach((loop, index) =>
  setTimeout(() => root.render(<Boundary key={index}>{loop}</Boundary>), index * 100),
);
