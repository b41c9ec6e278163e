const { port1, port2 } = new MessageChannel();
port1.onmessage = () => void Promise.reject(new Error('lost'));
port2.postMessage(null);
setTimeout(() => console.log('later'), 10);
