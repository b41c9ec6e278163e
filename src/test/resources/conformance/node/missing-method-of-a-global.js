// @host node
globalThis.list = [];
for (const call of [() => Promise.resolve().done(), () => console.lg(1), () => list.add(1)]) {
  try {
    call();
  } catch (error) {
    console.log(error.message);
  }
}
