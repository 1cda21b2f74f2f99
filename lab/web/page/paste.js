// Text that is pasted into the lab's own boxes.

import { isAsking } from "./ask.js";
import { wake } from "./dom.js";

/** @type {string | undefined} */
let waiting;

export function listenForPastes() {
  addEventListener("paste", (event) => {
    if (!isAsking()) waiting = event.clipboardData?.getData("text");
    wake();
  });
}

export function pasted() {
  const text = waiting;
  waiting = undefined;
  return text;
}
