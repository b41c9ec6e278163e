// @host node
const busy = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
setTimeout(() => console.log('first of 100'), 100);
setTimeout(() => console.log('150'), 150);
busy(80);
setTimeout(() => {
  console.log('second of 100, due after the 150');
  let beats = 0;
  const id = setInterval(() => {
    console.log('beat', ++beats);
    if (beats === 2) return clearInterval(id);
    busy(3);
    setTimeout(() => console.log('added before the second beat was'), 5);
  }, 5);
}, 100);
busy(150);
