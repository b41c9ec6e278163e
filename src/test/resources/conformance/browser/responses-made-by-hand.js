const headers = new Headers({ 'X-Id': '1' });
headers.append('x-id', '2');
console.log(headers.get('X-ID'), headers.has('x-other'));
const reply = new Response('{"a":1}', { status: 404, statusText: 'Gone', headers });
console.log(reply.ok, reply.status, reply.clone().statusText, reply.headers.get('x-id'));
