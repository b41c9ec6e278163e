// @build production
// Children flattens and keys what it is given, and cloneElement merges props.
import { Children, Fragment, Profiler, StrictMode, cloneElement, createElement, isValidElement } from 'react';
import { createRoot } from 'react-dom/client';

function Tabs({ children }) {
  console.log(Children.count(children), Children.toArray(children).map((child) => child.key ?? child).join(' '));
  Children.forEach(children, (child, index) => console.log(index, isValidElement(child)));
  const marked = Children.map(children, (child, index) => (isValidElement(child) ? [cloneElement(child, { key: 'c/d', index })] : child));
  console.log(marked.map((child) => child.key ?? child).join(' '));
  return marked;
}

const Tab = ({ index, children }) => createElement(Fragment, null, index, children, ' ');

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <Profiler id="tabs" onRender={() => console.log('never in production')}>
      <Tabs>
        <Tab>one</Tab>
        {null}
        {[<Tab key="a:b">two</Tab>, 'three']}
      </Tabs>
    </Profiler>
  </StrictMode>,
);
