function square(n) {
  sim.work(20); // slow on purpose
  return n * n;
}

function sumOfSquares(a, b) {
  const sum = square(a) + square(b);
  return sum;
}

function main() {
  const result = sumOfSquares(3, 4);
  console.log('result', result);
}

setTimeout(function ring() {
  console.log('timer');
}, 0);
main();
