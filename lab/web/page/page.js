// Loads the lab. Its other half is `lab/src/platform/page.rs`, which calls `labPage`.

import { bestScore, keepBestScore } from "../shared/best.js";
import { playEffect, playFile, playMusic, silence } from "../shared/sound.js";
import { arrival, follow, listenForAddresses } from "./address.js";
import { answer, ask } from "./ask.js";
import { guardAgainstTheContextMenu } from "./context-menu.js";
import { fail, hasWebGl, message, ready } from "./cover.js";
import { element } from "../shared/element.js";
import { canvas } from "./dom.js";
import { download, listenForFiles, placeButton, upload, uploadName } from "./files.js";
import { listenForKeys } from "./keys.js";
import { isTouchScreen, showKeys } from "./pad.js";
import { listenForPastes, pasted } from "./paste.js";
import { keepTapsOnTheLab } from "./taps.js";

const progress = element("progress", HTMLProgressElement);

/** @param {string} name */
function setDialog(name) {
  if (document.body.dataset.dialog !== name) document.body.dataset.dialog = name;
}

/** The lab's code, moving the progress bar as it arrives. */
async function fetchLab() {
  const response = await fetch("lab_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      progress.value += chunk.length;
      out.enqueue(chunk);
    },
    flush() {
      message.textContent = "Starting the lab...";
    },
  });
  // Named here, since not every host knows this type.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

async function start() {
  if (!hasWebGl()) {
    return fail(
      "This browser has no WebGL2, which the lab needs to draw. Switch on its hardware " +
        "acceleration, or try another browser. The lessons and exercises work without it.",
    );
  }
  const controls = { isTouchScreen, showKeys, setDialog, placeButton, ask, answer, pasted };
  const game = { playEffect, playFile, playMusic, silence, bestScore, keepBestScore, asset: () => undefined };
  const labPage = { ready, arrival, follow, download, upload, uploadName, ...controls, ...game };
  Object.assign(globalThis, { labPage });
  listenForAddresses();
  listenForKeys();
  listenForFiles();
  listenForPastes();
  keepTapsOnTheLab();
  guardAgainstTheContextMenu();
  canvas.addEventListener("webglcontextlost", () => {
    fail("The browser has taken the lab's graphics away. Reload to return to your game.");
  });
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) fail("The lab had to stop. Reload to return to your game.");
  });

  const glue = await import(new URL("lab.js", location.href).href);
  await glue.default({ module_or_path: fetchLab() });
}

start().catch((error) => fail(`The lab could not be loaded: ${error}`));
