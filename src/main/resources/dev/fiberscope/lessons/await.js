async function brew() {
  const cups = 2;
  console.log('boil');
  await null;
  console.log('pour');
  return cups;
}

setTimeout(function timer() {
  console.log('timer');
}, 0);

brew().then(function drink(cups) {
  console.log('drink');
});
console.log('wait');
