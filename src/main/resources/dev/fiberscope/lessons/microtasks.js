setTimeout(function ring() {
  console.log('timer');
}, 0);

Promise.resolve()
  .then(function first() {
    console.log('first');
  })
  .then(function second() {
    console.log('second');
  });

console.log('script');
