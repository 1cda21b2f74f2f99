// A tap belongs to what the finger touched.

import { canvas } from "./dom.js";

/**
 * A browser sends a tap's mouse events a moment after the finger lifts, to whatever is there by then.
 * If the lab has opened a box in between, they would take its focus or press one of its buttons.
 */
export function keepTapsOnTheLab() {
  let beganOnTheLab = false;
  addEventListener("pointerdown", (event) => (beganOnTheLab = event.target === canvas), { capture: true });

  /** @param {MouseEvent} event */
  function dropIfStray(event) {
    const isFromAPointer = event.detail > 0; // a key's click counts no presses, nor does a script's
    if (isFromAPointer && beganOnTheLab && event.target !== canvas) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.type === "click") beganOnTheLab = false;
  }
  addEventListener("mousedown", dropIfStray, { capture: true });
  addEventListener("click", dropIfStray, { capture: true });
}
