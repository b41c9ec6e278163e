Array.fromAsync([1, Promise.resolve(2)]).then((all) => console.log(all.join()));
let chain = Promise.resolve();
for (let tick = 0; tick < 8; tick++) chain = chain.then(() => console.log('tick', tick));
