document.body.innerHTML = `<nav id="n" class="top bar"><a id="a1" href="/x.pdf" lang="en-GB"></a><a id="a2" class="on"></a>
  <p id="p1"><a id="a3" title="two words">t</a></p><input id="i1" type="checkbox" checked><input id="i2" disabled></nav>`;
for (const selector of ['nav a', 'nav>a', '.top.bar > .on', 'a + a', 'a ~ input', '[href$=".pdf"], #p1', '[title~=words]',
  '[lang|=en]', 'a:not(.on, [title])', 'nav > :first-child', 'nav > :nth-child(2n+1)', 'nav > :nth-child(-n + 2)',
  'nav :nth-last-child(2)', 'a:last-of-type', 'a:only-child', 'a:empty', ':checked', 'input:disabled', 'P :is(a, b)', '.On']) {
  console.log(selector, Array.from(document.querySelectorAll(selector), (element) => element.id).join());
}
console.log(a3.closest('.bar').id, a3.matches('p > a'), n.querySelector(':scope > p').id);
