const show = (...values) => console.log(JSON.stringify(values));
const make = (html) => ((root.innerHTML = html), root.firstChild);
const state = (select) => show(select.value, select.selectedIndex, [...select.selectedOptions].map((o) => o.index), select.length);
state(make('<select><option disabled>a<option>  b \n c <option value="">d</select>'));
state(make('<select><optgroup disabled><option>a</optgroup><option>b</select>'));
state(make('<select size="3"><option>a<option>b</select>'));
state(make('<select multiple><option>a<option>b</select>'));
state(make('<select multiple><option>a<option selected>b<option selected>c</select>'));
state(make('<select></select>'));
const select = make('<select><option selected>a<option selected>b<option label="C">c</select>');
state(select);
show([...select].map((o) => [o.selected, o.defaultSelected, o.text, o.label, o.matches(':checked')]), select[1].value);
select.value = 'nothing';
state(select);
select.options[2].selected = true;
state(select);
select.remove(2);
state(select);
select.add(Object.assign(document.createElement('option'), { text: 'z' }), 0);
show(select.innerHTML, select.options.length, select.item(9), select.type);
const form = make(`<form id="f" action="send?x=1">
  <select name="many" multiple><option selected>a<option selected disabled>b<option selected>c</select>
  <select name="none" multiple><option>a</select><select name="hint"><option selected disabled value="">pick</select>
  <input name="box" type="checkbox" checked><input name="off" type="checkbox"><input name="r" type="range">
  <fieldset disabled><legend><input name="legend" value="1"></legend><fieldset><input name="deep"></fieldset></fieldset>
  <textarea name="text">\nline</textarea><input name="elsewhere" form="other"><output name="o">3</output>
  <input type="image" name="pic"><input type="hidden" name="h" value=" v "><button name="go" value="1"></button>
  <input type="radio" name="size" value="s"><input type="radio" name="size" value="m">
</form><input form="f" name="outside" value="o">`);
show([...new FormData(form)], new FormData(form, form.go).get('go'));
form.size.value = 'm';
form.many.value = 'c';
form.text.value = 'a\r\nb';
show(form.size.value, form.size.length, form.outside.form.id, form.method, form.text.value, form.text.defaultValue);
show(new FormData(form).getAll('many'), form.elements.namedItem('h').value, 'box' in form, Object.keys(form.size));
form.reset();
show(new FormData(form).getAll('many'), form.size.value, form.text.value);
