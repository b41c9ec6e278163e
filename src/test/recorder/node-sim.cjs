// Gives real Node the `sim.work` of a lesson. It is CommonJS because preloading a module would change the order of nextTick.
Object.assign(globalThis, {
  sim: {
    /** @type {(millis: number) => void} */
    work(millis) {
      const end = performance.now() + millis;
      while (performance.now() < end);
    },
  },
});
