import { useState } from 'react';
import { createRoot } from 'react-dom/client';

// Each is new to the browser, which has an image that it remembers at once.
const svg = (width) => `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="3" id="${Math.random()}"/>`;
const settled = (image) => new Promise((resolve) => (image.onload = image.onerror = (event) => resolve(event.type)));
const tell = (name, image) => console.log(name, image.complete, image.naturalWidth, image.naturalHeight);

function Avatar() {
  const [source, setSource] = useState('data:image/png;base64,AAAA');
  return (
    <p onLoad={(event) => console.log('parent hears', event.type)}>
      <img src={source} onError={() => (console.log('onError'), setSource(svg(9)))} onLoad={(event) => tell('onLoad', event.target)} />
    </p>
  );
}

async function main() {
  const image = new Image(4);
  console.log(image instanceof HTMLImageElement, image.getAttribute('width'), image.complete);
  image.src = svg(1);
  image.src = svg(2);
  tell('asked', image);
  tell(await settled(image), image);
  image.src = '/missing.png';
  tell(await settled(image), image);
  window.addEventListener('load', (event) => event.target.tagName && console.log('window hears'), true);
  document.addEventListener('load', () => console.log('document hears'), true);
  createRoot(document.getElementById('root')).render(<Avatar />);
}
main();
