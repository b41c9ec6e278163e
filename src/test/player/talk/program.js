// </script><script>alert(1)</script><!--
console.log('<img src=x onerror=alert(2)>');
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('microtask'));
setTimeout(() => console.log('later'), 6);
