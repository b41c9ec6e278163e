// React 18 renders past both throws. The fallback is committed first, and the error reaches its boundary next.
import { Component, Suspense } from 'react';
import { createRoot } from 'react-dom/client';

class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = () => ({ failed: true });
  render = () => (this.state.failed ? 'failed' : this.props.children);
}

const never = new Promise(() => {});
function Waits() {
  console.log('Waits');
  throw never;
}
function Fails() {
  console.log('Fails');
  throw new Error('broken');
}

createRoot(document.getElementById('root')).render(
  <Boundary>
    <Suspense fallback="loading">
      <Waits />
      <Fails />
    </Suspense>
  </Boundary>,
);
