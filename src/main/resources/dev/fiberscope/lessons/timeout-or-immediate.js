// @host node
function timeout() { console.log('timeout'); }
function immediate() { console.log('immediate'); }

setTimeout(timeout, 0);
setImmediate(immediate);
