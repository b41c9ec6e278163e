import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';

const options = [<option key="s" disabled>s</option>, <option key="m">m</option>, <option key="l">l</option>];
function Order() {
  useEffect(() => {
    const form = document.querySelector('form');
    console.log(JSON.stringify([...new FormData(form)]));
    form.many.value = 'm';
    form.reset();
    console.log(JSON.stringify([...new FormData(form)]), form.lastChild.getAttribute('viewBox'));
  }, []);
  return (
    <form>
      <select name="many" multiple defaultValue={['m', 'l']}>{options}</select>
      <select name="unknown" value="xl" onChange={() => {}}>{options}</select>
      <input name="level" type="range" defaultValue={150} max={200} />
      <input name="count" type="number" defaultValue="many" />
      <input name="agreed" type="checkbox" defaultChecked value="yes" />
      <textarea name="note" defaultValue="hi" />
      <svg viewBox="0 0 1 1" />
    </form>
  );
}
createRoot(document.getElementById('root')).render(<Order />);
