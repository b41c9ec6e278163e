// @cpu phone
import { memo, useState } from 'react';

const messages = Array.from({ length: 125 }, (_, id) => ({ id, sent: id * 6e4 }));

function Message({ sent }) {
  return <p>{new Date(sent).toLocaleTimeString('en-US', { timeStyle: 'short' })}</p>;
}

const History = memo(function History() {
  return messages.map((message) => <Message key={message.id} sent={message.sent} />);
});

export default function Chat() {
  const [draft, setDraft] = useState('');
  return (
    <main>
      <History />
      <input id="draft" value={draft} onChange={(event) => setDraft(event.target.value)} />
    </main>
  );
}

sim.type('#draft', 'hey', { at: 500 });
