// A box of the page's own for a line of text. A canvas has no keyboard on a phone, nor text to copy.

import { element } from "../shared/element.js";
import { canvas, wake } from "./dom.js";

const dialog = element("ask", HTMLDialogElement);
const box = element("text", HTMLInputElement);
/** @type {Map<string, string>} */
const answers = new Map();

/**
 * @param {string} name
 * @param {string} text
 * @param {boolean} readOnly
 */
export function ask(name, text, readOnly = false) {
  element("question", HTMLElement).textContent = name;
  Object.assign(box, { value: text, readOnly });
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue === "ok" && !readOnly) answers.set(name, box.value);
    canvas.focus();
    wake();
  };
  dialog.showModal();
  box.select();
}

/** @param {string} name */
export function answer(name) {
  const text = answers.get(name);
  answers.delete(name);
  return text;
}

export const isAsking = () => dialog.open;
