// @cpu phone
import { useLayoutEffect, useRef } from 'react';

const notes = Array.from({ length: 120 }, (_, id) => ({ id, text: 'note '.repeat(1 + (id % 30)) }));

export default function Cards() {
  const board = useRef(null);
  useLayoutEffect(() => {
    const cards = [...board.current.children];
    const heights = cards.map((card) => card.offsetHeight);
    cards.forEach((card, at) => {
      card.style.minHeight = `${Math.ceil(heights[at] / 40) * 40}px`;
    });
  }, []);
  return <div ref={board}>{notes.map((note) => <p key={note.id}>{note.text}</p>)}</div>;
}
