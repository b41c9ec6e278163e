// Offsets, client sizes and scrolling, as a script reads them at once.
document.getElementById('root').innerHTML = `
  <div id=port style="position:relative;width:100px;height:80px;margin:20px;padding:5px;border:2px solid;overflow:auto">
    <div id=head style="position:sticky;top:0;height:10px"></div>
    ${Array.from({ length: 20 }, (_, n) => `<div id=row${n} style="height:30px;width:150px"></div>`).join('')}
  </div>
  <div id=tall style="height:2000px"></div><div id=end style="height:40px"></div>`;
const [port, head, row, end] = ['port', 'head', 'row10', 'end'].map((id) => document.getElementById(id));
const log = (title, element, names) => console.log(title, names.split(' ').map((name) => element[name]).join(' '));
const top = (element) => element.getBoundingClientRect().top;

log('port', port, 'offsetLeft offsetTop offsetWidth offsetHeight clientLeft clientTop clientWidth clientHeight scrollHeight');
log('row', row, 'offsetLeft offsetTop offsetWidth scrollHeight scrollTop');
console.log(row.offsetParent.id, port.offsetParent.tagName, document.body.offsetParent, document.createElement('p').offsetWidth);
log('root', document.documentElement, 'clientWidth clientHeight scrollWidth scrollHeight');

port.scrollTop = 100;
console.log('scrolled', port.scrollTop, top(row), row.offsetTop);
port.scrollTop = 1e6;
console.log('to the end', port.scrollTop);
port.scrollTo({ left: 20 });
port.scrollBy(5, -50);
console.log('by', port.scrollLeft, port.scrollTop);
for (const block of ['start', 'center', 'end', 'nearest']) {
  row.scrollIntoView({ block });
  console.log(block, port.scrollTop, scrollY);
}
end.scrollIntoView();
console.log('window', scrollY, document.documentElement.scrollTop, top(end));
scrollTo(0, 0);
port.scrollTo({ top: 0, behavior: 'smooth' });
console.log('not yet', scrollY, port.scrollTop);
row.style.display = 'none';
port.scrollTop = 1e6;
port.replaceChildren(head);
console.log('emptied', port.scrollTop, row.getClientRects().length, JSON.stringify(head.getBoundingClientRect()));
