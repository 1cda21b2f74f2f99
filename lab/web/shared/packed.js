// The code and the assets that the packer has put inside a game's page.

import { element } from "./element.js";

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

export function unpackCode() {
  const packed = new Blob([bytesOf(element("code", HTMLScriptElement).text)]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Each file's bytes, by its name. */
export function unpackAssets() {
  /** @type {Record<string, string>} */
  const files = JSON.parse(element("assets", HTMLScriptElement).text);
  return new Map(Object.entries(files).map(([name, base64]) => [name, bytesOf(base64)]));
}
