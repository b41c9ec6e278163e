document.body.innerHTML = `<form><label style="padding-left:9px">agree <input type="checkbox" name="ok"></label><input name="who" id="who">
  <input type="radio" name="size" value="s" checked><input type="radio" name="size" value="m" id="medium">
  <select name="pick"><option>x</option><option value="y" selected>Y</option></select><button>Send</button></form>`;
const form = document.querySelector('form');
for (const type of ['click', 'input', 'change', 'focusin']) {
  form.addEventListener(type, ({ target }) => console.log(type, target.tagName, target.value, target.checked));
}
form.onsubmit = (event) => {
  event.preventDefault();
  console.log('submit', event.submitter.type, [...new FormData(form)].join(' '), form.elements.who.value);
};
who.onkeydown = (event) => console.log(event.key, event.code, event.keyCode);
sim.click('label', { at: 50 });
sim.click('#medium', { at: 200 });
sim.type('#who', 'a!\n', { at: 350 });
sim.click('button', { at: 800 });
