async function brew() {
  const cups = 2;
  console.log('boil');
  await null;
  console.log('pour', cups);
}

setTimeout(function ring() {
  console.log('timer');
}, 0);

brew().then(function drink() {
  console.log('drink');
});
console.log('wait');
