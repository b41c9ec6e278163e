function after(ms, value) {
  return new Promise((done) => {
    setTimeout(done, ms, value);
  });
}
const brew = () => after(200, 'tea');
const spill = () => { throw 'spilt'; };
const drink = () => console.log('yum');
const mop = () => console.log('mop');

after(400, 'water')
  .then(brew)
  .then(spill)
  .then(drink)
  .catch(mop);
