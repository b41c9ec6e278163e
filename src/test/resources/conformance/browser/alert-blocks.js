setTimeout(() => console.log('timer'), 10);
Promise.resolve().then(() => console.log('microtask'));
alert('hello');
console.log('dismissed');
setTimeout(() => console.log(confirm('sure?'), prompt('name?', 'Ada'), prompt('more?').length), 5000);
