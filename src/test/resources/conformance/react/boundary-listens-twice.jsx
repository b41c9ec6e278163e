// @since 19.0-rc
// Shrunk from a generated program. The two alternates of a boundary listen to one promise, and each claims a retry lane.
import * as React from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import * as Scheduler from 'scheduler';
const { Suspense, startTransition, useEffect, useLayoutEffect, useState } = React;
const log = console.log, on = {}, cache = new Map(), inc = (n) => n + 1;
let fuel = 6, flukes = 2;
const box = () => document.body.appendChild(document.createElement('div'));
const sleep = (ms, value) => new Promise((done) => (ms ? setTimeout(done, ms, value) : done(value)));
const load = (key, ms) => cache.get(key) ?? cache.set(key, sleep(ms, 1)).get(key);
const read = (key, ms) => { const p = load(key, ms); if (p.done) return 1; throw (p.wait ??= p.then(() => (p.done = true))); };
const Ctx = React.createContext(0);
const Text = ({ text }) => (log(text), text);
class Catch extends React.Component { state = {}; static getDerivedStateFromError() { return { failed: true }; } componentDidCatch() { log('caught'); } render() { on.heal = () => this.setState({ failed: false }); return this.state.failed ? 'oops ' : this.props.children; } }
function PlainE({ v }) {
  { const [pending, start] = React.useTransition(); on.start0 = start; if (pending) log('pending'); }
  if (v > 0) read('k2' + (v >> 1), 700);
  return <>
  </>;
}
const E = PlainE;
function PlainD({ v }) {
  return <>
    <Suspense fallback={<Text text='wait ' />}><E v={v >> 1} /><E v={v} /></Suspense>
  </>;
}
const D = PlainD;
function PlainC({ v }) {
  { const [s, set] = React.useReducer((s, a) => (log('reduce', s), typeof a === 'function' ? a(s) : a), 0); on.set2 = set; v += s; }
  useLayoutEffect(() => { log('C useLayoutEffect4'); if (fuel-- > 0) { on.start0?.(async () => { on.set0?.((n) => (log('update', n), n + 1)); await sleep(200); on.set2?.(inc); }); } return () => log('undo C useLayoutEffect4'); });
  React.use(load('k6' + v, 200));
  return <>
    <Ctx.Provider value={v}><Suspense fallback={'wait '}><D v={v} /><D v={v} /></Suspense></Ctx.Provider>
  </>;
}
const C = PlainC;
function PlainB({ v }) {
  return <div>
    <Suspense fallback={<Text text='wait ' />}><Suspense fallback={<Text text='wait ' />}><C v={0} /></Suspense></Suspense>
  </div>;
}
const B = PlainB;
function PlainA({ v }) {
  return <>
    {createPortal(<><B v={v >> 1} /></>, (on.portal ??= box()))}
  </>;
}
const A = PlainA;
const page = (v) => <Catch><A v={v} /></Catch>;
const root0 = createRoot(box(), { onRecoverableError: () => log('recovered') });
root0.render(page(0));
