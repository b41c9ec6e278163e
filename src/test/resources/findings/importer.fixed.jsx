// @cpu phone
import { useState } from 'react';

function checksum(batch) {
  let sum = 0;
  for (let n = 0; n < 1e6; n++) sum = (sum + n * batch) % 65521;
  return sum;
}

export default function Importer() {
  const [done, setDone] = useState(0);
  async function importAll() {
    for (let batch = 1; batch <= 16; batch++) {
      checksum(batch);
      setDone(batch);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return <button id="import" onClick={importAll}>Imported {done} of 16</button>;
}

sim.click('#import', { at: 500 });
