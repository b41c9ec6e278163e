document.body.innerHTML = '<input type="number">';
document.body.oninput = (event) => console.log(event.target.value);
sim.type('input', '1a2', { at: 10 });
