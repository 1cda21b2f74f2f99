// Starts a game whose code is inside its page. Its other half is `lab::play`.

import { guardAgainstTheContextMenu } from "../page/context-menu.js";
import { fail, hasWebGl, ready } from "../page/cover.js";
import { canvas, element } from "../page/dom.js";
import { isTouchScreen, showKeys } from "../page/pad.js";

/** @param {string} title */
function setTitle(title) {
  document.title = title;
  canvas.ariaLabel = title;
}

async function unpackCode() {
  const packed = await fetch(`data:application/gzip;base64,${element("code", HTMLScriptElement).text}`);
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start() {
  if (!hasWebGl()) {
    return fail("This browser has no WebGL2, which the game needs. Switch on its hardware acceleration.");
  }
  Object.assign(globalThis, { labPage: { ready, fail, setTitle, isTouchScreen, showKeys } });
  canvas.addEventListener("keydown", (event) => {
    if (/^(Arrow.*|Space)$/.test(event.code) && !event.altKey) event.preventDefault();
  });
  guardAgainstTheContextMenu();
  addEventListener("pointerup", () => canvas.focus());
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) fail("The game had to stop: its code panicked.");
  });
  await Reflect.get(globalThis, "startGame")({ module_or_path: await unpackCode() });
}

start().catch((error) => fail(`The game could not be loaded: ${error}`));
