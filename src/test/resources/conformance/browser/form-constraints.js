const show = (...values) => console.log(JSON.stringify(values));
const make = (html) => ((root.innerHTML = html), root.firstChild);
const broken = (field) => 'valueMissing typeMismatch patternMismatch tooShort rangeUnderflow rangeOverflow stepMismatch customError valid'
  .split(' ').filter((name) => field.validity[name]).join();
for (const attributes of [
  'required', 'required readonly', 'type="email" value="a"', 'type="email" value="a@b"', 'type="url" value="b.com"', 'pattern="[0-9]+" value="1a"',
  'minlength="3" value="a"', 'type="number" min="2" value="1"', 'type="number" max="2" value="3"', 'type="number" min="0" step="0.1" value="0.35"',
  'type="date" min="2024-01-01" value="2023-12-31"', 'type="checkbox" required', 'required disabled',
]) {
  const field = make(`<input ${attributes}>`);
  show(attributes, broken(field), field.willValidate, field.checkValidity(), field.matches(':invalid'));
}
const form = make('<form><input name="mail" type="email" required><input name="pin" minlength="2"><button id="go">go</button><button id="skip" formnovalidate>skip</button></form>');
form.onsubmit = (event) => (event.preventDefault(), show('submit', event.submitter.id));
form.addEventListener('invalid', ({ target }) => show('invalid', target.name, broken(target)), true);
show(form.mail.validationMessage, form.checkValidity());
form.pin.setCustomValidity('taken');
show(form.pin.validationMessage, form.reportValidity(), document.activeElement.name);
form.pin.setCustomValidity('');
form.skip.click();
sim.type('[name=mail]', 'a\n@b', { at: 10, every: 10 });
sim.type('[name=pin]', '1\n2\n', { at: 100, every: 10 });
