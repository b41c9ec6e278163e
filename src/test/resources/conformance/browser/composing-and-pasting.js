document.body.innerHTML = '<input id="a" maxlength="8">';
for (const type of ['compositionstart', 'compositionupdate', 'compositionend', 'beforeinput', 'input', 'paste']) {
  document.addEventListener(type, (event) => console.log(type, event.inputType, JSON.stringify(event.data), event.isComposing, event.cancelable,
    JSON.stringify(event.clipboardData?.getData('text')), event.target.value));
}
sim.click('#a', { at: 20 });
sim.compose('ㅎ', { at: 100 });
sim.compose('하', { at: 150 });
sim.compose('한', { at: 200 });
sim.press('한', { at: 250 });
sim.compose('ㄱ', { at: 300 });
sim.compose('', { at: 350 });
sim.press('글', { at: 400 });
sim.paste('a\nb', { at: 450 });
sim.paste('too long', { at: 500 });
