// The keys for a touch screen. The lab says which the open game has.

import { element } from "../shared/element.js";
import { sendKey } from "./dom.js";

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };

/** @type {Map<string, HTMLButtonElement>} */
const buttons = new Map();
let shown = "";

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** @param {string} json a list of keys, each with its code and its label */
export function showKeys(json) {
  if (json === shown) return;
  shown = json;
  /** @type {Map<string, string>} */
  const labels = new Map(JSON.parse(json));
  // A button that stays is not made again, since a finger may be on it.
  for (const [code, button] of buttons) {
    if (labels.has(code)) continue;
    button.remove();
    buttons.delete(code);
  }
  for (const [code, label] of labels) {
    const button = buttons.get(code) ?? add(code);
    button.textContent = ARROWS[code] ?? inWords(label);
    button.ariaLabel = code in ARROWS ? code.replace("Arrow", "") : null;
  }
}

/** @param {string} label such as `green(up)`, which becomes "Green up" and can then take two lines */
function inWords(label) {
  const words = label.replace(/[()]+/g, " ").trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string} code */
function add(code) {
  const button = document.createElement("button");
  Object.assign(button.dataset, { code });
  button.tabIndex = -1;
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("pointerdown", (event) => {
    button.setPointerCapture(event.pointerId);
    sendKey("keydown", code);
  });
  button.addEventListener("lostpointercapture", () => sendKey("keyup", code));
  element(code in ARROWS ? "arrows" : "actions", HTMLElement).append(button);
  buttons.set(code, button);
  return button;
}
