// @cpu phone
import { memo, useState } from 'react';

const products = Array.from({ length: 225 }, (_, id) => ({ id, price: id * 1.5 }));

const Product = memo(function Product({ product, onAdd }) {
  const price = product.price.toLocaleString('en-US', { style: 'currency', currency: 'USD' });
  return <button id={`add-${product.id}`} onClick={() => onAdd(product.id)}>{price}</button>;
});

export default function Shop() {
  const [cart, setCart] = useState([]);
  const add = (id) => setCart((ids) => [...ids, id]);
  return (
    <main>
      <h1>{cart.length} in the cart</h1>
      {products.map((product) => (
        <Product key={product.id} product={product} onAdd={add} />
      ))}
    </main>
  );
}

sim.click('#add-1', { at: 500 });
sim.click('#add-2', { at: 900 });
