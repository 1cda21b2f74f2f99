import { element } from "../shared/element.js";

export const canvas = element("lab", HTMLCanvasElement);

/**
 * Sends the lab a key, as the keyboard would.
 * @param {"keydown" | "keyup"} type
 * @param {string} code
 */
export function sendKey(type, code) {
  canvas.dispatchEvent(new KeyboardEvent(type, { code, key: code }));
}

/** Any event wakes a lab that is idle, and it then asks the page for news. */
export function wake() {
  sendKey("keyup", "F24");
}

/**
 * Shows a line over the top of the lab. An empty one takes it away.
 * @param {string} words
 */
export function say(words) {
  element("note", HTMLElement).textContent = words;
}
