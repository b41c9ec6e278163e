const cook = (ms, dish) =>
  new Promise((done, fail) => {
    const burns = dish === 'egg';
    setTimeout(() => {
      (burns ? fail : done)(dish);
    }, ms);
  });
const log = (why) => console.log(why);
const meal = [
  cook(100, 'egg'),
  cook(200, 'toast'),
  cook(300, 'tea'),
];
const all = Promise.all(meal);
const any = Promise.any(meal);
const race = Promise.race(meal);
Promise.allSettled(meal);
all.catch(log);
race.catch(log);
