document.body.innerHTML = `<p>Ready</p>
  <button id="load">Load</button>
  <button id="like">Like</button>`;
const $ = (s) =>
  document.querySelector(s);

function load() {
  $('p').textContent = 'Loading…';
  const xhr = new XMLHttpRequest();
  xhr.open('GET', '/report', false);
  xhr.send(); // waits right here
  $('p').textContent = xhr.response;
}
function like() {
  $('#like').textContent = 'Liked';
}

$('#load').onclick = load;
$('#like').onclick = like;
sim.respond('/report', 'Done',
  { after: 3000 });
sim.click('#load', { at: 100 });
sim.click('#like', { at: 600 });
