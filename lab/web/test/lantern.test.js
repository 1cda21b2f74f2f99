// A whole game of Lantern, whose rules use angles, must end in a browser as it does natively.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { ROOT, gamePage, newTab, onPath } from "./harness.js";

const PROJECT = join(ROOT, "docs/lantern");
const WIN = join(PROJECT, "replays/win.toml");

/** Runs in the page. The test then makes the frames, and the seed is the default. */
function takeOverTimeAndChance() {
  let [time, waiting] = [0, undefined];
  globalThis.requestAnimationFrame = (callback) => (waiting = callback);
  globalThis.isWaiting = () => waiting !== undefined;
  globalThis.frame = (milliseconds) => waiting((time += milliseconds));
  crypto.getRandomValues = (numbers) => numbers;
  URL.createObjectURL = (blob) => ((globalThis.saved = blob), "#");
  HTMLAnchorElement.prototype.click = () => {};
}

/** Runs in the page, and gives the replay that the page saves. */
function play(words) {
  const codes = { left: "ArrowLeft", right: "ArrowRight", jump: "Space" };
  globalThis.frame(0);
  for (const word of words) {
    const [name, count = 1] = word.split("*");
    for (let tick = 0; name === "tick" && tick < count; tick++) globalThis.frame(16.667);
    const type = { "+": "keydown", "-": "keyup" }[word[0]];
    if (type) dispatchEvent(new KeyboardEvent(type, { code: codes[word.slice(1)] }));
  }
  document.getElementById("save").click();
  return globalThis.saved.text();
}

/** The command also compares the state with the file's `[expect]`. */
function nativeEnd(file) {
  const command = ["course", "replay", "--json", file];
  return execFileSync("cargo", command, { cwd: PROJECT, encoding: "utf8", stdio: "pipe" });
}

async function assertWinsAsNatively(t, page) {
  const open = async () => {
    await page.goto(gamePage("lantern"));
    while (!(await page.evaluate(() => globalThis.isWaiting()))) await setTimeout(50);
  };
  await open();
  const saved = await page.evaluate(play, /"""([^]*)"""/.exec(readFileSync(WIN, "utf8"))[1].trim().split(/\s+/));
  assert.match(saved, /\[expect\][^]*mode = "won"[^]*things = .*angle = /);

  const folder = mkdtempSync(join(tmpdir(), "lantern-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "win.toml"), saved);
  const end = nativeEnd(join(folder, "win.toml"));
  assert.equal(end, nativeEnd(WIN));

  await open();
  const score = await page.evaluate(() => ([0, 17].forEach(globalThis.frame), document.getElementById("score").textContent));
  assert.match(score, new RegExp(`Score 0 +Best ${JSON.parse(end).state.score}`));
}

test("Lantern ends in Chromium as it does natively, and its best score is kept", async (t) => {
  const page = await newTab(t, {}, gamePage("lantern"));
  await page.addInitScript(takeOverTimeAndChance);
  await assertWinsAsNatively(t, page);
});

test("and in Firefox", async (t) => {
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(takeOverTimeAndChance);
  await assertWinsAsNatively(t, page);
});
