const log = (text) => () => console.log(text);
const why = (error) => console.log('rejected', error.name ?? error);
const controller = new TaskController({ priority: 'background' });
const { signal } = controller;
console.log(signal.priority, signal instanceof AbortSignal, controller instanceof AbortController);
console.log(new TaskController().signal.priority);
signal.onprioritychange = (event) => {
  console.log(event.type, event.previousPriority, signal.priority);
  try { controller.setPriority('background'); } catch (error) { console.log(error.name); }
};
scheduler.postTask(log('visible 1'));
scheduler.postTask(log('moved'), { signal });
scheduler.postTask(log('fixed'), { signal, priority: 'background' });
scheduler.postTask(log('visible 2'));
controller.setPriority('user-visible');
controller.setPriority('user-visible');
try { controller.setPriority('soon'); } catch (error) { console.log(error.name); }

setTimeout(() => {
  const stop = new TaskController();
  scheduler.postTask(log('never'), { signal: stop.signal }).catch(why);
  scheduler.postTask(log('never'), { signal: stop.signal, delay: 50 }).catch(why);
  stop.abort();
  scheduler.postTask(log('never'), { signal: stop.signal }).catch(why);
  const plain = new AbortController();
  scheduler.postTask(() => plain.abort('from inside'), { signal: plain.signal }).then(log('fulfilled'), why);
}, 200);

setTimeout(() => {
  const source = new TaskController({ priority: 'background' });
  const follower = TaskSignal.any([], { priority: source.signal });
  scheduler.postTask(log('plain'));
  scheduler.postTask(log('follower'), { signal: follower });
  scheduler.postTask(log('late'), { signal: source.signal, delay: 5 });
  source.setPriority('user-blocking');
  console.log(follower.priority, TaskSignal.any([]).priority);
  sim.work(20);
}, 400);
