document.body.innerHTML = '<div id="outer" style="margin-top:40px;padding:9px"><p id="one">1</p><p id="two">2</p></div>';
for (const type of ['mouseover', 'mouseout', 'mouseenter', 'mouseleave', 'pointerover', 'pointerout', 'mousemove', 'mousedown']) {
  outer.addEventListener(type, (event) => console.log(type, event.target.id), true);
}
sim.move('#one', { at: 100 });
sim.click('#two', { at: 300 });
