document.body.innerHTML = `<p>Ready</p>
  <button id="load">Load</button>
  <button id="like">Like</button>`;
const label = document.querySelector('p');

function load() {
  label.textContent = 'Loading…';
  const request = new XMLHttpRequest();
  request.open('GET', '/report', false); // synchronous
  request.send();
  label.textContent = request.responseText;
}
function like() { console.log('like'); }

document.querySelector('#load').onclick = load;
document.querySelector('#like').onclick = like;
sim.respond('/report', 'Done', { after: 3000 });
sim.click('#load', { at: 100 });
sim.click('#like', { at: 600 });
