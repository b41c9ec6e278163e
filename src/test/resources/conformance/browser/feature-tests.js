const whenIdle = window.requestIdleCallback || setTimeout;
console.log(typeof whenIdle, whenIdle === requestIdleCallback, 'matchMedia' in window, typeof Worker);
console.log(typeof setImmediate, typeof process, /Chrome/.test(navigator.userAgent));
