// Starts a game on Bevy, whose code is inside its page. Its other half is `lab::play`.

import { bestScore, keepBestScore } from "../shared/best.js";
import { unpackAssets, unpackCode } from "../shared/packed.js";
import { loadSounds, playEffect, playFile, playMusic, silence } from "../shared/sound.js";
import { guardAgainstTheContextMenu } from "../page/context-menu.js";
import { fail, hasWebGl, ready } from "../page/cover.js";
import { canvas } from "../page/dom.js";
import { isTouchScreen, showKeys } from "../page/pad.js";

/** @param {string} title */
function setTitle(title) {
  document.title = title;
  canvas.ariaLabel = title;
}

async function start() {
  if (!hasWebGl()) {
    return fail("This browser has no WebGL2, which the game needs. Switch on its hardware acceleration.");
  }
  const assets = unpackAssets();
  loadSounds(assets);
  const game = { playEffect, playFile, playMusic, silence, bestScore, keepBestScore, asset: assets.get.bind(assets) };
  Object.assign(globalThis, { labPage: { ready, fail, setTitle, isTouchScreen, showKeys, ...game } });
  canvas.addEventListener("keydown", (event) => {
    if (/^(Arrow.*|Space|Tab|Backspace|Slash|Quote)$/.test(event.code) && !event.altKey) event.preventDefault();
  });
  guardAgainstTheContextMenu();
  addEventListener("pointerup", () => canvas.focus());
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) fail("The game had to stop: its code panicked.");
  });
  await Reflect.get(globalThis, "startGame")({ module_or_path: await unpackCode() });
}

start().catch((error) => fail(`The game could not be loaded: ${error}`));
