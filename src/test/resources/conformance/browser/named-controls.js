document.body.innerHTML = `<form name="f"><input name="name" value="Ada"><input id="age" value="36">
  <input type="radio" name="size" value="s"><input type="radio" name="size" value="m" checked><button>Send</button></form>`;
const form = document.querySelector('form');
form.onsubmit = (event) => {
  event.preventDefault();
  const { elements } = event.target;
  console.log(event.target === form, form.name.value, form.age.value, form[1].value, form.size.value, form.absent);
  console.log(elements.name.value, elements.size.value, elements.size.length, elements.length, [...elements].length);
};
sim.click('button', { at: 10 });
