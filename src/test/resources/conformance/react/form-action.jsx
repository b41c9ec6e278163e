// @since 19.0-rc
// A form's actions run in turn, the form is pending meanwhile, and it is reset afterwards.
import { useActionState } from 'react';
import { useFormStatus } from 'react-dom';
import { createRoot } from 'react-dom/client';

function Submit() {
  const { pending, data, method } = useFormStatus();
  console.log('status', pending, data?.get('name'), method);
  return <button>{pending ? 'saving' : 'save'}</button>;
}

async function save(saved, data) {
  console.log('save', saved, data.get('name'));
  await new Promise((resolve) => setTimeout(resolve, 100));
  return saved + data.get('name');
}

function Form() {
  const [saved, action, isPending] = useActionState(save, '');
  return (
    <form action={action}>
      <input name="name" />
      <Submit />
      {saved} {String(isPending)}
    </form>
  );
}

createRoot(document.getElementById('root')).render(<Form />);
sim.type('input', 'ab', { at: 10, every: 5 });
sim.click('button', { at: 30 });
sim.click('button', { at: 60 });
setTimeout(() => console.log(`left "${document.querySelector('input').value}"`), 500);
