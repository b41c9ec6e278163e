// @host node
setImmediate(() => console.log('immediate'));
console.log(this === module.exports);
if (require.main === module) return;
console.log('never');
