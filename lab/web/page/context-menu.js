// The browser's menu swallows the release of whatever key or button is down.

import { canvas } from "./dom.js";

export function guardAgainstTheContextMenu() {
  addEventListener("contextmenu", (event) => {
    if (event.target === canvas) event.preventDefault();
    // Without the focus, the game lets go of everything.
    if (!event.defaultPrevented) canvas.blur();
  });
}
