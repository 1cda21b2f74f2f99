// Replays going out of the page and coming into it.

import { linkToNow } from "./address.js";
import { ask } from "./ask.js";
import { element } from "../shared/element.js";
import { canvas, say, wake } from "./dom.js";

// One byte past the limit is enough for the lab to refuse a file by name.
const MOST_BYTES = 16 * 1024 * 1024 + 1;

const picker = element("file", HTMLInputElement);
/** @type {Uint8Array | undefined} */
let waiting;
let name = "";

// Safari allows these only inside the handler of a click or a key, so they cannot wait for a frame.
const actions = [
  { action: "upload", code: "KeyU", area: new DOMRect(), hasFocus: false, run: () => picker.click() },
  { action: "share", code: "KeyL", area: new DOMRect(), hasFocus: false, run: share },
];
/** The keys that press the button with the focus. */
const PRESSES = ["Enter", " "];
const isInReplays = () => document.body.dataset.dialog === "Replays";

/** @param {File | undefined} file */
async function receive(file) {
  if (!file) return;
  waiting = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  name = file.name;
  picker.value = "";
  canvas.focus();
  wake();
}

export function listenForFiles() {
  picker.addEventListener("change", () => receive(picker.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer?.files[0]);
  });

  canvas.addEventListener("click", ({ offsetX: x, offsetY: y }) => {
    const hit = actions.find(({ area }) => x >= area.left && x <= area.right && y >= area.top && y <= area.bottom);
    if (isInReplays()) hit?.run();
  });
  canvas.addEventListener("keydown", (event) => {
    const codes = [event.code, `Key${event.key.toUpperCase()}`];
    const hit = actions.find(({ code, hasFocus }) => codes.includes(code) || (hasFocus && PRESSES.includes(event.key)));
    if (!hit || !isInReplays() || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    event.preventDefault();
    hit.run();
  });
}

/**
 * @param {string} action
 * @param {Float32Array} sides
 * @param {boolean} hasFocus
 */
export function placeButton(action, [left = 0, top = 0, right = 0, bottom = 0], hasFocus) {
  const area = new DOMRect(left, top, Math.max(right - left, 0), Math.max(bottom - top, 0));
  Object.assign(actions.find((button) => button.action === action) ?? {}, { area, hasFocus });
}

export function upload() {
  const bytes = waiting;
  waiting = undefined;
  return bytes;
}

export const uploadName = () => name;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

async function share() {
  const link = linkToNow();
  try {
    await navigator.clipboard.writeText(link);
    say("The link to this moment is copied.");
  } catch {
    // A page that is served without HTTPS has no clipboard.
    ask("Copy this link", link, true);
  }
}
