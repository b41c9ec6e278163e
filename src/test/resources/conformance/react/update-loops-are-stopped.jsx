// React stops a component that sets state in every render, and one that does so in every commit.
import { Component, useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

let calls = 0;

class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = () => ({ failed: true });
  componentDidCatch = () => console.log('stopped after', calls);
  render = () => (this.state.failed ? 'failed' : this.props.children);
}

function WhileRendering() {
  const [count, setCount] = useState(0);
  setCount(count + 1);
  calls++;
}

function WhileCommitting() {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => setCount(count + 1));
  calls++;
}

const root = createRoot(document.getElementById('root'));
root.render(<Boundary key="render"><WhileRendering /></Boundary>);
setTimeout(() => root.render(<Boundary key="commit"><WhileCommitting /></Boundary>), 10);
