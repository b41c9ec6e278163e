// @host node
/** @param {() => unknown} mistake */
function show(mistake) {
  try {
    mistake();
  } catch (error) {
    console.log(String(error));
  }
}
const user = { name: null };

show(() => user.address.city);
show(() => user.name.length);
show(() => (user.address.city = 'Seoul'));
show(() => user.greet());
show(() => missing);
show(() => late);
show(() => {
  early;
  let early;
});
show(() => (user = {}));
show(() => JSON.parse(undefined));
show(() => Object.keys(null));
show(() => new Date(NaN).toISOString());
let late;

Promise.any([]).catch((error) => console.log(String(error)));
const cycle = Promise.resolve().then(() => cycle);
cycle.catch((error) => console.log(String(error)));
