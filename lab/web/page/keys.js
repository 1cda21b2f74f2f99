// Which keys belong to the lab, wherever the focus is.

import { isAsking } from "./ask.js";
import { element } from "../shared/element.js";
import { canvas, say } from "./dom.js";

const LAB_KEYS = /^(Arrow.*|Space|F[1-589]|F10|Home|End|Page.*)$/;
/** The keys that a link or a button of the page needs when it has the focus. */
const PAGE_KEYS = /^(Tab|Enter|Shift.*)$/;

export function listenForKeys() {
  canvas.addEventListener("keydown", (event) => {
    const hasControl = event.ctrlKey || event.metaKey;
    const isForADialog = event.code === "Tab" && Boolean(document.body.dataset.dialog);
    const isTheLabs = hasControl ? event.code === "KeyS" : LAB_KEYS.test(event.code) && !event.altKey;
    if (isTheLabs || isForADialog) event.preventDefault();
  });

  // Tab may leave the game, or a keyboard could never reach the link. The next key comes back.
  addEventListener("keydown", (event) => {
    const isOnAControl = event.target !== document.body && PAGE_KEYS.test(event.code);
    if (event.target === canvas || isOnAControl || event.code === "Tab" || isAsking()) return;
    if (document.body.dataset.state !== "running") return;
    canvas.focus();
    if (!canvas.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  });
  addEventListener("mousedown", (event) => {
    if (event.target === canvas || isAsking()) return;
    event.preventDefault();
    canvas.focus();
  });

  const tell = () => say("Enter leaves for the lessons. Any key of the game goes back to it.");
  element("lessons", HTMLElement).addEventListener("focus", tell);
  for (const type of ["focus", "keydown", "pointerdown"]) {
    canvas.addEventListener(type, () => say(""), { capture: true });
  }
}
