// One of each kind of object that a page can get hold of. Whoever runs this supplies `sample`.
sample('window', window);
for (const name of ['navigator', 'location', 'history', 'performance', 'crypto']) {
  sample(name[0].toUpperCase() + name.slice(1), window[name]);
}
sample('HTMLDocument', document);
sample('NetworkInformation', navigator.connection);
sample('Storage', localStorage);
for (const name of ['console', 'Math', 'JSON', 'Reflect', 'Intl']) sample(name, window[name]);
sample('TypedArray', Object.getPrototypeOf(Uint8Array.prototype));
for (const name of Object.getOwnPropertyNames(Intl).filter((each) => /^[A-Z]/.test(each))) {
  if (Intl[name].prototype) sample(`Intl.${name}`, Intl[name].prototype);
}

const form = document.body.appendChild(document.createElement('form'));
form.innerHTML = '<input type="radio" name="r"><input type="radio" name="r"><select><option></select>';
const [radio, , select] = form.children;
sample('Text', document.createTextNode(''));
sample('Comment', document.createComment(''));
sample('DocumentFragment', document.createDocumentFragment());
sample('style', radio.style);
sample('DOMTokenList', radio.classList);
sample('NodeList', form.childNodes);
sample('HTMLCollection', select.children);
sample('HTMLOptionsCollection', select.options);
sample('RadioNodeList', form.elements.r);
sample('HTMLFormControlsCollection', document.createElement('form').elements);
sample('ValidityState', radio.validity);
sample('FormData', new FormData(form));

const observer = new MutationObserver(() => {});
observer.observe(form, { childList: true });
form.append('');
sample('MutationObserver', observer);
sample('MutationRecord', observer.takeRecords()[0]);

const kinds = `Event CustomEvent UIEvent MouseEvent PointerEvent KeyboardEvent InputEvent FocusEvent SubmitEvent
  MessageEvent ErrorEvent ProgressEvent PopStateEvent HashChangeEvent`;
for (const kind of kinds.split(/\s+/)) sample(kind, new window[kind]('x'));
const made = 'EventTarget AbortController MessageChannel XMLHttpRequest Response Headers URLSearchParams DOMException';
for (const kind of made.split(' ')) sample(kind, new window[kind]());
sample('AbortSignal', new AbortController().signal);
sample('MessagePort', new MessageChannel().port1);
sample('URL', new URL('https://example.com'));
sample('PerformanceMark', performance.mark('a'));
sample('PerformanceMeasure', performance.measure('b'));
