setTimeout(() => console.log('timer'), 10);
Promise.resolve().then(() => console.log('microtask'));
alert('hello');
console.log('dismissed');
