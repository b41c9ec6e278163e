document.body.innerHTML = '<button onclick="console.log(event.type, this.tagName)">Go</button>';
sim.respond('/data', 'body', { after: 600 });
sim.click('button', { at: 300 });
const request = new XMLHttpRequest();
request.onreadystatechange = () => console.log('state', request.readyState);
request.onload = () => console.log('load');
request.open('GET', '/data', false);
request.send();
console.log('returned', request.responseText);
