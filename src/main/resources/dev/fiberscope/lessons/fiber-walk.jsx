// @react 19.0-rc
import { createRoot }
  from 'react-dom/client';

function Note() {
  return <p>Enjoy!</p>;
}
function Dish({ name }) {
  sim.work(1);
  return <li>{name}</li>;
}
function Menu() {
  return <ul>
    <Dish name="Soup" />
    <Dish name="Rice" />
  </ul>;
}
function App() {
  return <><Menu /><Note /></>;
}

createRoot(
  document.getElementById('root'),
).render(<App />);
