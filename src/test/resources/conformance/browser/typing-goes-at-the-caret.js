const root = document.getElementById('root');
root.innerHTML = `<form><input id="markup" value="old"><textarea id="area">old</textarea><input id="set" value="old">
  <input id="same" value="old"><input id="loud" value="old"><input id="clicked"><input id="attribute"></form>
  <form id="form"><input id="undone" value="old"></form>`;
const field = (id) => document.getElementById(id);
field('set').value = 'new';
field('same').value = 'old';
field('attribute').setAttribute('value', 'old');
field('loud').addEventListener('input', ({ target }) => (target.value = target.value.toUpperCase()));
root.addEventListener('input', ({ target }) => console.log(target.id, target.value));

['markup', 'area', 'set', 'same', 'loud', 'clicked', 'attribute', 'undone', 'markup'].forEach((id, turn) =>
  sim.type(`#${id}`, 'ab', { at: 10 + turn * 20, every: 5 }));
sim.click('#clicked', { at: 200 });
sim.type('#clicked', 'cd', { at: 210, every: 5 });
setTimeout(() => field('form').reset(), 230);
sim.type('#undone', 'cd', { at: 240, every: 5 });
