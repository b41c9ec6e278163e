const show = (...values) => console.log(JSON.stringify(values));
const make = (html) => ((root.innerHTML = html), root.firstChild);
const given = {
  number: ['abc', '1e3', ' 1', '01', '1.', ''], range: ['', '200', '-1', '2.5', 'x'], color: ['', '#ABCDEF', '#abc'],
  email: [' a@b '], url: [' x '], date: ['2024-02-03', '3/2/2024'], time: ['9:00', '09:00'], text: [' a\nb '], odd: ['a'],
};
for (const [type, values] of Object.entries(given)) {
  const input = make(`<input type="${type}">`);
  show(input.type, input.value, values.map((value) => ((input.value = value), input.value)));
}
show(make('<input type="range" min="1" max="10" step="2">').value, make('<input type="range" max="1" step="0.1" value="0.26">').valueAsNumber);
show(make('<input type="number" value="x">').value, String(make('<input value="3">').valueAsNumber));
const box = make('<input type="checkbox" checked>');
box.indeterminate = true;
box.oninput = (event) => show(event.constructor.name);
box.click();
show(box.checked, box.defaultChecked, box.indeterminate, box.value, box.selectionStart, box.files);
const field = make('<input id="a" value="hello" maxlength="6"><label for="a"></label>');
show(field.maxLength, field.minLength, field.selectionStart, field.labels.length, field.labels[0].control.id);
field.value = 'world!';
show(field.selectionStart, field.selectionEnd, field.defaultValue);
field.setSelectionRange(1, 4);
field.oninput = () => show(field.value, field.selectionStart, field.selectionEnd);
sim.type('#a', 'xy', { at: 10 });
const number = document.body.appendChild(Object.assign(document.createElement('input'), { type: 'number', id: 'n' }));
number.oninput = () => show(number.value, number.validity.badInput);
sim.type('#n', '-1.5', { at: 300 });
const meter = Object.assign(document.createElement('progress'), { value: 3 });
show(meter.value, meter.max, document.createElement('textarea').rows, document.createElement('summary').localName);
