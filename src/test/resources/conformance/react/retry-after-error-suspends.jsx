// @since 19.0-rc
// The render that retries an error takes in a pending action's lane, and suspends outside every boundary.
import { Component, useState, useTransition } from 'react';
import { createRoot } from 'react-dom/client';

class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = () => ({ failed: true });
  render = () => (this.state.failed ? 'failed' : this.props.children);
}

function App() {
  const [count, setCount] = useState(0);
  const [pending, start] = useTransition();
  console.log('App', count, pending);
  if (count === 1) throw new Error('broken');
  const click = () => {
    start(() => new Promise((resolve) => setTimeout(resolve, 100)));
    setCount(1);
  };
  return <button onClick={click}>go</button>;
}

createRoot(document.getElementById('root')).render(<Boundary><App /></Boundary>);
sim.click('button', { at: 10 });
