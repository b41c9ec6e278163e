// Flex, grid and table layout. No size here depends on a font.
/** Shows a page, and logs the box of each element that has an id. */
function show(title, html) {
  document.getElementById('root').innerHTML = html;
  const boxes = [...document.querySelectorAll('#root [id]')].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${element.id} ${[x, y, width, height].map(Math.round)}`;
  });
  console.log(`${title}: ${boxes.join('; ')}`);
}

const box = (id, style = '') => `<div id=${id} style="${style}"><div style="width:20px;height:10px"></div></div>`;
const flex = (style, ...items) => `<div id=all style="display:flex;width:300px;${style}">${items.join('')}</div>`;
const grid = (style, ...items) => `<div id=all style="display:grid;width:300px;${style}">${items.join('')}</div>`;

show('grow', flex('gap:10px', box('a', 'flex:1'), box('b', 'flex:2;max-width:100px'), box('c', 'height:30px')));
show('shrink', flex('', box('a', 'width:300px'), box('b', 'width:100px;flex-shrink:0'), box('c', 'width:100px;min-width:80px')));
show('wrap', flex('flex-wrap:wrap;gap:4px 8px;height:100px', box('a', 'width:200px'), box('b', 'width:100px'), box('c', 'flex:1;height:20px')));
show('spread', flex('justify-content:space-between;align-items:center;height:50px', box('a'), box('b', 'align-self:flex-end'), box('c', 'order:-1')));
show('auto margins', flex('height:50px', box('a'), box('b', 'margin:auto 0 auto auto')));
show('reversed', flex('flex-direction:row-reverse;justify-content:center', box('a', 'margin-right:10px'), box('b')));
show('column', flex('flex-direction:column;min-height:100px', box('a', 'align-self:center'), box('b', 'flex:1'), box('c', 'margin:5px')));
show('scrolling column', flex('flex-direction:column;height:60px', box('a'), '<div id=b style="overflow:auto"><div style="height:500px"></div></div>'));
show('inline', `<div id=all style="display:inline-flex;gap:5px;vertical-align:top">${box('a')}${box('b')}</div>`);

show('fractions', grid('grid-template-columns:50px 1fr 2fr;gap:5px', box('a'), box('b', 'height:30px'), box('c'), box('d', 'grid-column:span 2'), box('e')));
show('auto-fill', grid('grid-template-columns:repeat(auto-fill, minmax(90px, 1fr))', box('a'), box('b'), box('c', 'grid-column:1 / -1')));
show('auto-fit', grid('grid-template-columns:repeat(auto-fit, minmax(90px, 1fr))', box('a'), box('b')));
show('areas', grid(`height:100px;grid-template-areas:'top top' 'side main';grid-template-columns:auto 1fr;grid-template-rows:20px 1fr`, box('a', 'grid-area:main'), box('b', 'grid-area:top'), box('c', 'grid-area:side')));
show('centred', grid('min-height:100px;place-items:center', box('a')));
show('absolute in a grid', grid('height:100px;place-items:center', box('a', 'position:absolute')));
show('squeezed rows', grid('height:20px', box('a', 'overflow:auto;padding:9px'), box('b', 'overflow:auto;min-height:25px'), box('c')));
show('by column', grid('grid-auto-flow:column;grid-auto-columns:40px', box('a'), box('b')));

const cell = (id, width, more = '') => `<td id=${id} ${more}><div style="width:${width}px;height:10px"></div></td>`;
show('table', `<table id=all><tr id=row>${cell('a', 20)}${cell('b', 40)}</tr><tr>${cell('c', 30)}${cell('d', 10)}</tr><tr>${cell('e', 10, 'colspan=2')}</tr></table>`);
show('wide table', `<table id=all style="width:300px;border-spacing:0"><tr>${cell('a', 18)}${cell('b', 38)}</tr></table>`);
