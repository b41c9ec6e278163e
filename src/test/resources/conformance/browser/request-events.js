sim.respond('/data', 'body', { after: 80 });
const request = new XMLHttpRequest();
request.onreadystatechange = () => console.log('state', request.readyState);
request.onload = () => {
  console.log('load', request.status, request.responseText);
  Promise.resolve().then(() => console.log('microtask'));
};
request.addEventListener('loadend', () => console.log('loadend'));
request.open('GET', '/data');
request.send();
console.log('sent');
