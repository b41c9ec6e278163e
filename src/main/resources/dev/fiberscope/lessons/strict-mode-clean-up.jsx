import { StrictMode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';

let open = 0;
function Chat() {
  console.log('render');
  useEffect(() => {
    console.log('connect', ++open);
    return () => {
      console.log('disconnect', --open);
    };
  }, []);
  return <p>Chat</p>;
}

createRoot(document.getElementById('root'))
  .render(<StrictMode><Chat /></StrictMode>);
