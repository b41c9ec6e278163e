document.body.innerHTML = `<h1>One <b>two</b></h1>
  <ul> <li>a</li> <li> b<br> c </li> <li hidden>d</li> </ul><p>e</p><div style="display: none">f</div>g <span>h</span>`;
console.log(JSON.stringify(document.body.innerText));
document.querySelector('p').scrollIntoView();
