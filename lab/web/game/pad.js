// The keys for a touch screen. A thumb may slide from one to the next.

import { element } from "../shared/element.js";

/** @type {Record<string, string>} */
const ARROW_WAYS = { ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right" };
/** @type {Record<string, string>} */
const WASD_WAYS = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };

/**
 * The arrows go under the left thumb, unless there is a second player's WASD.
 * @param {import("./types.js").PadKey[]} keys
 * @param {(code: string, isDown: boolean) => void} send
 */
export function makePad(keys, send) {
  const hasWasd = ["KeyA", "KeyD"].every((code) => keys.some((key) => key.code === code));
  for (const { code, name, label } of keys) {
    const way = ARROW_WAYS[code] ?? (hasWasd ? WASD_WAYS[code] : undefined);
    const button = Object.assign(document.createElement("button"), { tabIndex: -1 });
    const isLabelShared = keys.filter((key) => key.label === label).length > 1;
    Object.assign(button.dataset, { code }, way && { way });
    button.textContent = way ? "" : label === null ? name : isLabelShared ? `${label} ${name}` : label;
    button.ariaLabel = way ? `${label ?? ""} ${way}`.trim() : null;
    const group = !way ? "actions" : hasWasd && code in ARROW_WAYS ? "second-ways" : "first-ways";
    element(group, HTMLElement).append(button);
  }
  followFingers(send);
}

/** @param {(code: string, isDown: boolean) => void} send */
function followFingers(send) {
  /** @type {Map<number, HTMLElement | null>} */
  const fingers = new Map();

  /** @type {(finger: number, button: HTMLElement | null) => void} */
  function moveFinger(finger, button) {
    const left = fingers.get(finger);
    fingers.set(finger, button);
    if (left === button) return;
    if (left && ![...fingers.values()].includes(left)) set(left, false);
    if (button) set(button, true);
  }
  /** @type {(button: HTMLElement, isDown: boolean) => void} */
  function set(button, isDown) {
    button.classList.toggle("down", isDown);
    send(button.dataset.code ?? "", isDown);
  }
  /** @type {(event: PointerEvent) => HTMLElement | null} */
  const under = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest("[data-code]") ?? null;

  addEventListener("pointerdown", (event) => under(event) && moveFinger(event.pointerId, under(event)));
  addEventListener("pointermove", (event) => fingers.has(event.pointerId) && moveFinger(event.pointerId, under(event)));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, ({ pointerId }) => {
      moveFinger(pointerId, null);
      fingers.delete(pointerId);
    });
  }
}
