// What the page shows until the game runs, or if it cannot.

import { element } from "../shared/element.js";
import { canvas } from "./dom.js";

export const message = element("message", HTMLElement);

/** @param {string} why */
export function fail(why) {
  if (document.body.dataset.state === "failed") return; // the first cause is the true one
  document.body.dataset.state = "failed";
  message.textContent = why;
}

export function ready() {
  if (document.body.dataset.state === "failed") return;
  document.body.dataset.state = "running";
  canvas.focus();
}

export const hasWebGl = () => Boolean(document.createElement("canvas").getContext("webgl2"));

element("reload", HTMLElement).addEventListener("click", () => location.reload());
