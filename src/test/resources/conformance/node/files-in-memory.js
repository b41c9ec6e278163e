// @host node
const fs = require('fs');
const path = require('path');
const { promisify } = require('util');
const file = path.join('/tmp', 'nested', '..', `fiberscope-${process.pid}.txt`);
(async () => {
  await fs.promises.writeFile(file, 'one');
  fs.appendFileSync(file, ' two');
  console.log(await promisify(fs.readFile)(file), await fs.promises.readFile(file, 'utf8'), fs.statSync(file).size);
  await fs.promises.unlink(file);
  console.log(fs.existsSync(file), fs.readFileSync(__filename).toString().slice(0, 13), path.extname(file));
  fs.readFile('missing.txt', (error, data) => console.log(error.code, error.message, data));
})();
