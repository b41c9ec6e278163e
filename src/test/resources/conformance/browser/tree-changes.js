const root = document.getElementById('root');
root.innerHTML = '<ul id="list"><li class="a b">one</li><li data-user-id="7">two &amp; <b>2</b></li></ul><!-- note --><br>';
console.log(root.innerHTML, root.childNodes.length, root.children.length, list.nodeName);
const items = root.getElementsByTagName('li');
const fixed = root.querySelectorAll('li');
const third = items[0].cloneNode(true);
list.append(third, 'tail');
third.before(document.createElement('hr'));
list.insertBefore(third, list.firstChild);
items[1].insertAdjacentHTML('afterend', '<li>new</li>');
console.log(items.length, fixed.length, [...items].map((item) => item.textContent).join('|'));
third.classList.replace('a', 'c');
console.log(third.classList.toggle('b'), third.className, third.classList[0], third.classList.length);
third.style.backgroundColor = 'red';
third.style.setProperty('width', '5px');
third.dataset.sortKey = 3;
third.hidden = true;
console.log(third.outerHTML, third.style.width, JSON.stringify(fixed[1].dataset));
fixed[1].replaceWith('gone');
third.innerText = 'a\nb';
console.log(list.innerHTML, fixed[1].isConnected, root.contains(third), third.nextElementSibling.innerText);
console.log(third instanceof HTMLLIElement, third instanceof Node, String(root), root.value, root.nonsense);
for (const misuse of [() => root.removeChild(third), () => third.append(root), () => root.querySelector('##'), () => root.appendChild('x')]) {
  try { misuse(); } catch (error) { console.log(error.name, error instanceof DOMException); }
}
