const show = (...values) => console.log(JSON.stringify(values));
const make = (html) => ((root.innerHTML = html), root.firstChild);
const box = make('<div style="color: red !important"><a id="x" href="https://a.com:8/b/../c d?q#h">a</a><svg viewBox="0 0 1 1"><path/></svg></div>');
const [link, svg] = box.children;
show(box.style.color, box.style.getPropertyPriority('color'), box.style.item(0), box.style.top, typeof box.style.colour);
show(['transform', 'WebkitTransform', 'z-index', 'colour'].map((name) => name in box.style));
show(link.href, link.host, link.pathname, link.hash, String(link), box.children.x === link, Object.keys(box.children));
show(svg instanceof SVGElement, svg instanceof HTMLElement, svg.firstChild.tagName, svg.getAttribute('viewBox'), svg.namespaceURI);
show(link.compareDocumentPosition(svg), svg.compareDocumentPosition(box), box.getRootNode() === document, document.textContent, document.nodeName);
show(Node.DOCUMENT_FRAGMENT_NODE, Event.AT_TARGET, new DOMException('', 'AbortError').code, typeof Symbol.dispose);
show('offsetHeight' in box, 'ontouchstart' in window, 'onclick' in box, typeof box.animate, box instanceof Blob, window instanceof Window);
show(navigator.product, navigator.connection.saveData, typeof visualViewport, 'isIntersecting' in IntersectionObserverEntry.prototype);
show([...new Headers([['b', '1'], ['A', '2'], ['b', '3']])], new Response('').headers.get('content-type'));
const params = new URLSearchParams('a=1&a=2');
params.delete('a', '1');
show(String(params), params.has('a', '1'));
for (const text of ['/a|b?x=[1]&y={2}', '..\\c', '//h:443', 'mailto:a@b', '?', 'HTTP://u:p@EX.com:80/%2e%2e/é']) {
  const url = new URL(text, 'https://example.com/d/e?f#g');
  show(url.href, url.origin, url.pathname, url.search, url.username);
}
const url = Object.assign(new URL('http://a/b?c=1'), { protocol: 'https', hostname: 'z', port: 81 });
show(url.href, URL.canParse('nothing'));
const details = make('<details><summary>s</summary></details>');
details.firstChild.click();
show(details.open);
