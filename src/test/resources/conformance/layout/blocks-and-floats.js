// Margins, widths and floats. No size here depends on a font.
/** Shows a page, and logs the box of each element that has an id. */
function show(title, html) {
  document.getElementById('root').innerHTML = html;
  const boxes = [...document.querySelectorAll('#root [id]')].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${element.id} ${[x, y, width, height].map(Math.round)}`;
  });
  console.log(`${title}: ${boxes.join('; ')}`);
}

show('siblings', '<div id=a style="height:10px;margin:20px"></div><div id=b style="height:10px;margin:30px 0 -5px"></div><div id=c style="height:10px;margin-top:12px"></div>');
show('through parents', '<div id=a style="margin:10px"><div id=b style="margin:25px"><div id=c style="height:5px;margin:15px"></div></div></div><div id=d style="height:1px"></div>');
show('through nothing', '<div id=a style="height:5px;margin-bottom:10px"></div><div style="margin:30px 0 40px"><div></div></div><div id=b style="height:5px;margin-top:20px"></div>');
show('kept apart', '<div id=a style="padding:1px"><p id=b style="height:9px"></p></div><div id=c style="overflow:hidden"><p id=d style="height:9px"></p></div>');
show('widths', `<div style="width:400px"><div id=a style="width:50%;padding:5%;border:3px solid;margin:auto"></div>
  <div id=b style="box-sizing:border-box;width:50%;padding:10px;max-width:120px;margin-left:auto"></div><div id=c style="width:calc(100% - 3em);min-height:2rem"></div>
  <div id=d style="width:min(90%, 100px);aspect-ratio:2/1"></div><div id=e style="width:fit-content"><div style="width:33px;height:4px"></div></div></div>`);
show('heights', '<div style="height:200px"><div id=a style="height:25%"></div><div><div id=b style="height:25%"></div></div><div id=c style="height:10vh;max-height:50px"></div></div>');
show('floats', `<div id=a style="width:100px"><div id=b style="float:left;width:40px;height:30px"></div><div id=c style="float:right;width:40px;height:10px"></div>
  <div id=d style="float:left;width:40px;height:10px;margin:2px"></div></div><div id=e style="clear:left;height:5px"></div>`);
show('beside a float', '<div style="float:left;width:50px;height:50px"></div><div id=a style="height:10px"></div><div id=b style="overflow:hidden;height:10px"></div>');
show('clearfix', `<style>.row::after { content: ''; display: table; clear: both } .row > * { float: left; width: 34px; height: 34px; margin: -1px -1px 0 0 }</style>
  <div class=row id=a><i></i><i id=b></i></div><div class=row id=c><i></i><i id=d></i></div>`);
show('lines', `<style>.line { width: 100px; font-size: 0; line-height: 0 } .line i { display: inline-block; width: 40px; height: 10px }</style>
  <div class=line id=a><i id=b></i><i id=c style="height:20px"></i><i id=d></i><br><i id=e></i></div>
  <div class=line style="text-align:center"><i id=f style="vertical-align:top"></i><i id=g style="height:30px"></i></div>
  <div class=line id=h style="white-space:nowrap"><i></i><i></i><i id=j></i></div>`);
show('text', '<p id=a style="width:1px;line-height:20px">one two-fold 한글</p><pre id=b style="line-height:10px">one\ntwo\n\nfour</pre>');
show('positioned', `<div style="position:relative;width:200px;height:100px;border:2px solid;padding:5px"><div id=a style="position:relative;top:3px;left:10%;height:10px"></div>
  <div><div id=b style="position:absolute;width:10px;height:10px"></div></div><div id=c style="position:absolute;right:5px;bottom:10%;width:20px;height:20px"></div>
  <div id=d style="position:absolute;inset:10px 20px"></div><div id=e style="position:absolute;inset:0;margin:auto;width:50px;height:50px"></div>
  <div id=f style="position:fixed;top:50%;left:50%;width:100px;height:40px;transform:translate(-50%, -50%)"></div></div>`);
show('hidden', '<div id=a hidden><p id=b></p></div><div style="display:contents"><div id=c style="height:5px"></div></div><div id=d style="visibility:hidden;height:5px"></div>');
