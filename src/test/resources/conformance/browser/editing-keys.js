document.body.innerHTML = `<input id="a" maxlength="8"><textarea id="b">one\ntwo!</textarea>
  <select id="c"><option>x</option><option disabled>y</option><option>z</option></select>`;
for (const type of ['keydown', 'keypress', 'beforeinput', 'input', 'change', 'focusin', 'keyup']) {
  document.addEventListener(type, (event) => {
    const { id, value, selectionStart, selectionEnd } = event.target;
    if (event.key === 'Shift' || event.key === 'Control') return;
    console.log(type, id, event.key ?? event.inputType, event.keyCode ?? event.data, event.shiftKey, JSON.stringify(value),
      id === 'c' || type === 'focusin' ? '' : `${selectionStart}-${selectionEnd}`);
  });
}
sim.click('#a', { at: 20 });
('Backspace a b c ArrowLeft Backspace Delete Delete d e Home Shift+ArrowRight Shift+ArrowRight Shift+ArrowLeft f End Shift+ArrowLeft ArrowLeft '
  + 'ArrowUp ArrowDown Control+a g Escape Tab ArrowRight ArrowDown End ArrowUp Enter Home Tab ArrowDown ArrowDown Shift+Tab Shift+Tab')
  .split(' ').forEach((key, index) => sim.press(key, { at: 100 + 50 * index }));
