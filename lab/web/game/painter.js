// Paints a canvas of the game on the browser's own.

import { canvasWith, pieceOf } from "./images.js";

/** @typedef {import("./types.js").Mark} Mark */
/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {{ context: CanvasRenderingContext2D, scale: number, origin: import("./types.js").Point }} Easel */

/** @param {import("./types.js").Four} colour */
export const css = ([red, green, blue, alpha]) => `rgba(${red},${green},${blue},${alpha / 255})`;

/**
 * Fills the whole element. Gives a sentence if an image could not be drawn.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {() => Uint8Array<ArrayBuffer>} dots
 */
export function paint(context, scene, dots) {
  const { width, height } = context.canvas;
  const easel = { context, scale: width / (scene.bottomRight.x - scene.topLeft.x), origin: scene.topLeft };
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  let problem = "";
  for (const mark of scene.marks) {
    const [shape, , , , , colour, { file, part }] = mark;
    const image = file === undefined ? undefined : pieceOf(file, part, colour.slice(0, 3));
    if (typeof image === "string") problem = image;
    context.fillStyle = context.strokeStyle = typeof image === "string" ? "#f0f" : css(colour);
    if (shape === "Dots" && scene.dots) paintBlock(easel, mark, dotsImage(scene.dots, dots()));
    else if (shape === "Image" || shape === "Block") paintBlock(easel, mark, typeof image === "object" ? image : undefined);
    else paintPath(easel, mark);
  }
  paintWords(easel, scene);
  return problem;
}

/**
 * One that is not turned lies on whole pixels, so that tiles meet with no gap.
 * @param {Easel} easel
 * @param {Mark} mark
 * @param {HTMLCanvasElement} [image]
 */
function paintBlock({ context, scale, origin }, [, centre, size, angle, isFlipped, colour], image) {
  /** @type {(middle: number, length: number) => number[]} */
  const span = (middle, length) => {
    const [from, to] = [middle - length / 2, middle + length / 2].map((it) => (angle ? it * scale : Math.round(it * scale)));
    return [from + Math.max(to - from, 1) / 2, Math.max(to - from, 1)];
  };
  const [[x, width], [y, height]] = [span(centre[0] - origin.x, size[0]), span(centre[1] - origin.y, size[1])];
  moveTo(context, [x, y], angle, isFlipped, 1);
  if (!image) return context.fillRect(-width / 2, -height / 2, width, height);
  context.imageSmoothingEnabled = width < image.width || height < image.height;
  context.globalAlpha = colour[3] / 255;
  context.drawImage(image, -width / 2, -height / 2, width, height);
  context.globalAlpha = 1;
}

/**
 * @param {Easel} easel
 * @param {Mark} mark
 */
function paintPath({ context, scale, origin }, [shape, centre, size, angle, isFlipped, , details]) {
  const { corners, radii = [0, 0], stroke } = details;
  const [width, height] = size.map((side) => Math.max(side, 1 / scale));
  moveTo(context, [(centre[0] - origin.x) * scale, (centre[1] - origin.y) * scale], angle, isFlipped, scale);
  context.beginPath();
  if (corners) corners.forEach(({ x, y }) => context.lineTo(x, y));
  else if (shape !== "Cross") context.roundRect(-width / 2, -height / 2, width, height, [{ x: radii[0], y: radii[1] }]);
  for (const side of shape === "Cross" ? [-1, 1] : []) {
    context.moveTo(-width / 2, (side * height) / 2);
    context.lineTo(width / 2, (-side * height) / 2);
  }
  if (typeof stroke !== "number") return context.fill();
  Object.assign(context, { lineWidth: stroke, lineCap: "round" });
  if (stroke > 0) context.stroke();
}

/**
 * @param {Easel} easel
 * @param {Scene} scene
 */
function paintWords({ context, scale, origin }, { labels, text }) {
  context.resetTransform();
  context.textAlign = "center";
  for (const { text, centre, height, colour } of labels) {
    Object.assign(context, { font: `${height * scale}px sans-serif`, fillStyle: css(colour) });
    context.fillText(text, (centre.x - origin.x) * scale, (centre.y + 0.35 * height - origin.y) * scale);
  }
  if (text === "") return;
  Object.assign(context, { font: `${0.86 * scale}px monospace`, fillStyle: "#4fd8a4", textAlign: "left" });
  text.split("\n").forEach((line, row) => context.fillText(line, 0.5 * scale, (row + 1.3) * scale));
}

/** @type {(context: CanvasRenderingContext2D, to: number[], angle: number, isFlipped: boolean, scale: number) => void} */
function moveTo(context, [x, y], angle, isFlipped, scale) {
  const [cos, sin, side] = [Math.cos(angle) * scale, Math.sin(angle) * scale, isFlipped ? -1 : 1];
  context.setTransform(side * cos, side * sin, -sin, cos, x, y);
}

/** @type {(size: import("./types.js").Pair, rgba: Uint8Array<ArrayBuffer>) => HTMLCanvasElement} */
function dotsImage([width, height], rgba) {
  const pixels = new ImageData(new Uint8ClampedArray(rgba.buffer), width, height);
  return canvasWith(width, height, (context) => context.putImageData(pixels, 0, 0));
}
