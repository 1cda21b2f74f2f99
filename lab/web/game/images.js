// A game's images, cut from their sheets and tinted.

/** A tint that changes on every tick would otherwise fill the memory. */
const MOST_KEPT_PIXELS = 16e6;

/** @type {Map<string, ImageBitmap>} */
const sheets = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const pieces = new Map();
let keptPixels = 0;

/** @param {Map<string, Uint8Array<ArrayBuffer>>} assets */
export async function loadImages(assets) {
  const images = [...assets].filter(([name]) => /\.png$/i.test(name));
  const decode = (/** @type {BlobPart} */ bytes) => createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
  await Promise.all(images.map(async ([name, bytes]) => sheets.set(name, await decode(bytes))));
}

/**
 * A canvas with these pixels.
 * @param {number} width
 * @param {number} height
 * @param {(context: CanvasRenderingContext2D) => void} fill
 */
export function canvasWith(width, height, fill) {
  const made = Object.assign(document.createElement("canvas"), { width, height });
  const context = made.getContext("2d");
  if (context) fill(context);
  return made;
}

/**
 * The picture to draw, or a sentence on why there is none.
 * @param {string} file
 * @param {import("./types.js").Four | null | undefined} part
 * @param {number[]} tint red, green and blue
 */
export function pieceOf(file, part, tint) {
  const key = `${part} ${tint} ${file}`;
  const known = pieces.get(key);
  if (known) return known;

  const sheet = sheets.get(file);
  if (!sheet) return `assets/${file} is missing.`;
  const [left, top, width, height] = part ?? [0, 0, sheet.width, sheet.height];
  if (left + width > sheet.width || top + height > sheet.height) return `assets/${file} has no part(${part}).`;
  const piece = canvasWith(Math.max(width, 1), Math.max(height, 1), (context) => {
    if (width * height === 0) return;
    context.drawImage(sheet, left, top, width, height, 0, 0, width, height);
    if (tint.every((channel) => channel === 255)) return;
    const pixels = context.getImageData(0, 0, width, height);
    for (let place = 0; place < pixels.data.length; place++) pixels.data[place] *= (tint[place % 4] ?? 255) / 255;
    context.putImageData(pixels, 0, 0);
  });
  if (keptPixels > MOST_KEPT_PIXELS) {
    pieces.clear();
    keptPixels = 0;
  }
  // Even a tiny canvas has its cost.
  keptPixels += width * height + 10_000;
  pieces.set(key, piece);
  return piece;
}
