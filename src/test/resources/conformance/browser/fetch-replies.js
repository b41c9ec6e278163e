sim.respond('/slow', { name: 'Ada' }, { after: 300 });
sim.respond('/quick', 'text', { after: 50 });
fetch('/slow').then((response) => response.json()).then((user) => console.log('slow', user.name));
fetch('/quick').then((response) => {
  console.log('headers', response.ok, response.status);
  Promise.resolve().then(() => console.log('microtask before the body'));
  return response.text();
}).then((text) => console.log('quick', text));
fetch('/unset').then((response) => response.text()).then((text) => console.log('default', text));
const controller = new AbortController();
controller.signal.onabort = () => console.log('abort event');
fetch('/slow', { signal: controller.signal }).catch((error) => console.log(error.name, error.message));
setTimeout(() => controller.abort(), 200);
