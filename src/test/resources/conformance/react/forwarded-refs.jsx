// Refs pass through forwardRef and memo. From React 19 a ref is a prop, and may clean up after itself.
import { Component, createRef, forwardRef, memo, useImperativeHandle, useLayoutEffect, useDebugValue } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const Handle = memo(
  forwardRef((props, ref) => {
    useDebugValue('ignored');
    useImperativeHandle(ref, () => ({ count: props.count }), [props.count]);
    return Object.keys(props).join();
  }),
);
const Plain = (props) => ` ${Object.keys(props)} `;
Plain.defaultProps = { extra: 1 };
class Box extends Component {
  static defaultProps = { size: 3 };
  render = () => JSON.stringify(this.props);
}

const handle = createRef();
const box = createRef();
const withCleanup = (node) => (console.log('ref', node?.tagName), () => console.log('ref cleanup'));

function Page({ count }) {
  useLayoutEffect(() => console.log(handle.current.count, box.current instanceof Box));
  return (
    <p ref={withCleanup}>
      <Handle ref={handle} count={count} />
      <Plain ref={box} />
      <Box ref={box} />
    </p>
  );
}

const root = createRoot(document.getElementById('root'));
[1, 2].forEach((count) => flushSync(() => root.render(<Page count={count} />)));
root.unmount();
console.log(handle.current, box.current);
