// @cpu phone
import { memo, useState, useTransition } from 'react';

function Bar({ hour }) {
  return <li>{new Date(hour * 36e5).toLocaleString('en-GB', { timeStyle: 'short' })}</li>;
}

const Chart = memo(function Chart({ hours }) {
  return <ol>{Array.from({ length: hours }, (_, n) => <Bar key={n} hour={n} />)}</ol>;
});

function Crosshair() {
  const [x, setX] = useState(0);
  return <p id="ruler" onMouseMove={(event) => setX(event.clientX)}>{x}</p>;
}

export default function Dashboard() {
  const [hours, setHours] = useState(0);
  const [isPending, startTransition] = useTransition();
  return (
    <main>
      <button id="week" onClick={() => startTransition(() => setHours(168))}>Week</button>
      <Crosshair />
      {isPending && <p>Loading</p>}
      <Chart hours={hours} />
    </main>
  );
}

sim.click('#week', { at: 500 });
for (let n = 1; n <= 15; n++) sim.move('#ruler', { at: 500 + 25 * n, x: n });
