// The small page: it passes keys and time to the game's program, and shows what comes back.

import { bestScore, keepBestScore } from "../shared/best.js";
import { element } from "../shared/element.js";
import { unpackAssets, unpackCode } from "../shared/packed.js";
import { loadSounds, playEffect, playFile, playMusic, silence } from "../shared/sound.js";
import { isDialogOpen, listenToDialogs, showCrash } from "./dialogs.js";
import { loadImages } from "./images.js";
import { makePad } from "./pad.js";
import { css, paint } from "./painter.js";
import { fromJson, startProgram } from "./program.js";

const board = element("board", HTMLCanvasElement);
const room = element("room", HTMLElement);
const isTouchScreen = matchMedia("(pointer: coarse)").matches;

/** @type {Awaited<ReturnType<typeof startProgram>> | undefined} */
let program;
/** @type {import("./types.js").Scene | undefined} */
let scene;
let [best, isMuted, problem] = [0, false, ""];
/** When the last frame was, while the clock runs. @type {number | undefined} */
let lastTime;
let isFrameDue = false;

const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * Gives nothing if the program has crashed.
 * @param {unknown} request
 */
function ask(request, name = "ask") {
  try {
    return program && fromJson(program(name, request));
  } catch (error) {
    stop(String(error));
  }
}

/** @param {unknown} request */
function tell(request) {
  const answer = ask(request);
  wake();
  return answer;
}

/** @param {string} why */
function stop(why) {
  /** @type {import("./types.js").Crash | undefined} */
  let record;
  try {
    record = program && fromJson(program("crash"));
  } catch (error) {
    console.warn(`There is no replay: ${error}`);
  }
  program = undefined;
  silence();
  showCrash(record?.panic ?? why, record);
}

function wake() {
  if (!isFrameDue) requestAnimationFrame(advance);
  isFrameDue = true;
}

/** @param {number} time */
function advance(time) {
  const microseconds = Math.max(0, Math.round(1000 * (time - (lastTime ?? time))));
  [isFrameDue, lastTime] = [false, undefined];
  /** @type {import("./types.js").Update | undefined} */
  const update = isDialogOpen() ? undefined : ask({ advance: { microseconds, best, isTouchScreen } });
  if (!update) return;
  if (!isMuted) update.sounds.forEach(play);
  if (update.scene) show(update.scene);
  if (scene?.bestScoreName && update.score > best) keepBestScore(scene.bestScoreName, (best = update.score));
  if (scene?.fault) return stop(`It broke one of its own laws. ${scene.fault}`);
  if (scene?.isRunning) {
    lastTime = time;
    wake();
  }
}

/** @param {import("./types.js").Sound} sound */
function play(sound) {
  if (typeof sound !== "string") {
    const [file, start] = "File" in sound ? [sound.File, playFile] : [sound.Music, playMusic];
    if (!start(file)) problem = `assets/${file} is missing.`;
  } else if (program) {
    playEffect(sound, new Float32Array(program("effect", sound).buffer));
  }
}

/** @param {import("./types.js").Scene} next */
function show(next) {
  if (!scene) {
    document.title = board.ariaLabel = next.title;
    makePad(next.keys, (code, isDown) => (isDown ? press(code) : tell({ up: code })));
    best = next.bestScoreName ? bestScore(next.bestScoreName) : 0;
    wake();
  }
  scene = next;
  write("score", scene.score);
  write("help", scene.help);
  document.body.classList.toggle("ended", scene.hasEnded);
  document.body.classList.toggle("has-pointer", scene.hasPointer);
  repaint();
  write("caption", problem ? `✖ ${problem}` : (scene.caption?.[0] ?? ""));
  element("caption", HTMLElement).style.color = scene.caption && !problem ? css(scene.caption[1]) : "";
  document.body.dataset.state = "running";
}

/** @type {(id: string, words: string) => void} */
function write(id, words) {
  const line = element(id, HTMLElement);
  if (line.textContent !== words) line.textContent = words;
}

function repaint() {
  const context = board.getContext("2d");
  if (!scene || !context) return;
  const size = [scene.bottomRight.x - scene.topLeft.x, scene.bottomRight.y - scene.topLeft.y];
  const scale = Math.min(room.clientWidth / size[0], room.clientHeight / size[1]) * devicePixelRatio;
  const [width, height] = size.map((side) => Math.max(Math.floor(side * scale + 0.1), 1) || 1);
  if (board.width !== width || board.height !== height) {
    Object.assign(board, { width, height });
    Object.assign(board.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
  }
  const [call, shown] = [program, scene];
  if (call) problem = paint(context, shown, () => call("dots")) || problem;
}

/**
 * Says whether the key was of any use.
 * @param {string} code
 */
function press(code) {
  const owner = tell({ down: [code, freshSeed()] });
  if (owner === "mute") toggleMute();
  if (owner === "silence") silence();
  return owner !== "browser";
}

function toggleMute() {
  isMuted = !isMuted;
  write("mute", isMuted ? "Turn the sound on" : "Turn the sound off");
  silence();
}

function listenToThePlayer() {
  /** The keys whose repeats the browser must not get either. @type {Set<string>} */
  const used = new Set(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);
  addEventListener("keydown", (event) => {
    const isOnAButton = event.target instanceof HTMLButtonElement && ["Enter", "Space"].includes(event.code);
    if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isOnAButton && document.activeElement?.id === "open-menu") return;
    if (!event.repeat && press(event.code)) used.add(event.code);
    if (used.has(event.code)) event.preventDefault();
  });
  addEventListener("keyup", (event) => tell({ up: event.code }));
  addEventListener("blur", () => tell("releaseAll"));
  addEventListener("contextmenu", (event) => isTouchScreen && !isDialogOpen() && event.preventDefault());
  document.addEventListener("visibilitychange", silence);

  /** @param {PointerEvent} event */
  function place({ clientX, clientY }) {
    const [{ left, top, width }, from] = [board.getBoundingClientRect(), scene?.topLeft ?? { x: 0, y: 0 }];
    const scale = ((scene?.bottomRight.x ?? 0) - from.x) / width;
    return { x: from.x + (clientX - left) * scale, y: from.y + (clientY - top) * scale };
  }
  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    board.setPointerCapture(event.pointerId);
    tell({ touch: place(event) });
  });
  board.addEventListener("pointermove", (event) => {
    if (scene?.hasPointer) tell({ [board.hasPointerCapture(event.pointerId) ? "drag" : "hover"]: place(event) });
  });
  board.addEventListener("lostpointercapture", () => tell("lift"));
}

/** Inside another page, the keys come here only after a click. */
function askForTheFocus() {
  const update = () => document.body.classList.toggle("unfocused", !document.hasFocus());
  if (window.parent === window || isTouchScreen) return;
  for (const type of ["focus", "blur"]) addEventListener(type, update);
  update();
}

async function start() {
  const assets = unpackAssets();
  const [code] = await Promise.all([unpackCode().then(WebAssembly.compile), loadImages(assets)]);
  async function reload() {
    program = await startProgram(code);
    ask(freshSeed(), "open");
    wake();
  }
  loadSounds(assets);
  listenToThePlayer();
  listenToDialogs({
    opened: () => [tell("releaseAll"), silence()],
    closed: wake,
    // No game can bind this key, so it always restarts.
    restart: () => press("Delete"),
    mute: toggleMute,
    replay: () => ask("replay"),
    reload,
  });
  askForTheFocus();
  new ResizeObserver(repaint).observe(room);
  await reload();
}

start().catch((error) => {
  document.body.dataset.state = "failed";
  write("caption", `The game could not be loaded: ${error}`);
});
