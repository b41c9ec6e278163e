/** Paints figures on a canvas. Figure.java says what their numbers are. */

/** @import { Figure, Size } from './keyframes.js' */

/** Steps to a pixel in places and lengths, and in the sizes of text and lines. */
export const COARSE = 2;
const FINE = 16;

/**
 * Paints a picture of some size over the whole canvas, in the colours of the page's theme.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {Figure[]} figures
 * @param {Size} size
 * @param {ImageBitmap[]} images
 */
export function paint(canvas, figures, size, images) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const theme = getComputedStyle(canvas);
  /** @type {Record<string, string>} */
  const inks = {};
  pen.setTransform(canvas.width / size.width, 0, 0, canvas.height / size.height, 0, 0);
  pen.lineJoin = 'round';
  pen.textRendering = 'geometricPrecision';
  for (const { brush, text, values } of figures) {
    const weight = values[1] / FINE;
    const at = values.slice(2).map((value) => value / COARSE);
    if (brush.clipped) {
      const [x, y, width, height] = at.splice(-4);
      pen.save();
      pen.beginPath();
      pen.rect(x, y, width, height);
      pen.clip();
    }
    inks[brush.ink] ??= theme.getPropertyValue(`--${brush.ink}`);
    pen[brush.stroked ? 'strokeStyle' : 'fillStyle'] = brush.colour || inks[brush.ink];
    pen.globalAlpha = Math.min(1, Math.max(0, values[0] / 100));
    if (brush.kind === 'label') {
      pen.font = `${weight}px ${brush.font}`;
      pen.fillText(text, at[0], at[1]);
    } else if (brush.kind === 'image') {
      pen.drawImage(images[brush.image], at[0], at[1], at[2], at[3]);
    } else if (trace(pen, brush.kind, at)) {
      if (brush.stroked) {
        pen.lineWidth = weight;
        pen.setLineDash(brush.dash.map((length) => length * weight));
        pen.stroke();
      } else {
        pen.fill();
      }
    }
    if (brush.clipped) pen.restore();
  }
}

/**
 * Makes a shape's path, and says whether there is one.
 *
 * @param {CanvasRenderingContext2D} pen
 * @param {string} kind
 * @param {number[]} at
 */
function trace(pen, kind, at) {
  pen.beginPath();
  if (kind === 'rect' && at[2] >= 0 && at[3] >= 0) {
    const radius = Math.max(0, at[4]);
    pen.roundRect(at[0], at[1], at[2], at[3], { x: Math.min(radius, at[2] / 2), y: Math.min(radius, at[3] / 2) });
  } else if (kind === 'lines') {
    for (let point = 0; point < at.length; point += 2) pen.lineTo(at[point], at[point + 1]);
  } else if (kind === 'curve') {
    pen.moveTo(at[0], at[1]);
    pen.bezierCurveTo(at[2], at[3], at[4], at[5], at[6], at[7]);
  } else {
    return false;
  }
  return true;
}
