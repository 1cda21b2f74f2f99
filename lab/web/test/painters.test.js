// The page, a figure and a Bevy window paint one scene, and must agree. This needs a display and `xwd`.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { PATIENCE, ROOT, gamePage, newTab, settled } from "./harness.js";

const [WIDTH, HEIGHT] = [1200, 720];
/** Each painter has its own font. */
const LABEL = { left: 660, right: 880, top: 550, bottom: 650 };
const example = (name) => join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/examples", name);

/** The red, green and blue at every sixth pixel. */
function samples(colourAt) {
  const colours = [];
  for (let y = 3; y < HEIGHT; y += 6) {
    for (let x = 3; x < WIDTH; x += 6) {
      const isLabel = x > LABEL.left && x < LABEL.right && y > LABEL.top && y < LABEL.bottom;
      if (!isLabel) colours.push(colourAt(x, y));
    }
  }
  return colours;
}

async function ofScreenshot(page) {
  const pixels = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return new Uint8Array(context.getImageData(0, 0, image.width, image.height).data.buffer).toBase64();
  }, (await page.screenshot({ style: "#open-menu { display: none }" })).toString("base64"));
  const bytes = Buffer.from(pixels, "base64");
  return samples((x, y) => [...bytes.subarray(4 * (y * WIDTH + x)).subarray(0, 3)]);
}

function ofWindow() {
  const dump = execFileSync("xwd", ["-silent", "-nobdrs", "-name", "Scene"], { maxBuffer: 1 << 25, stdio: "pipe" });
  const [header, rowLength, colours] = [0, 48, 76].map((at) => dump.readUInt32BE(at));
  const bytes = dump.subarray(header + 12 * colours);
  const step = Math.floor(rowLength / WIDTH);
  return samples((x, y) => [...bytes.subarray(y * rowLength + step * x).subarray(0, 3)].reverse());
}

/** Edges are smoothed in different ways, so a few samples differ. The smallest mark covers 140. */
function differences(one, other) {
  return one.filter((colour, place) => colour.some((part, at) => Math.abs(part - other[place][at]) > 40)).length;
}
const MOST_DIFFERENCES = 70;

async function onThePage(t) {
  const page = await newTab(t, { viewport: { width: WIDTH, height: HEIGHT } }, gamePage("scene"));
  await page.goto(gamePage("scene"));
  await settled(page);
  const painted = await ofScreenshot(page);
  assert.ok(differences(painted, painted.map(() => painted[0])) > 3000, "the page is empty");
  return { page, painted };
}

test("a figure shows what the page does", async (t) => {
  const { page, painted } = await onThePage(t);
  const svg = execFileSync(example("scene_page"), { cwd: ROOT, encoding: "utf8" });
  await page.setContent(`<style>body { margin: 0; background: #11151e } body > svg { display: block; width: 100vw; height: 100vh }</style>${svg}`);
  await page.waitForTimeout(500);
  const count = differences(painted, await ofScreenshot(page));
  t.diagnostic(`${count} of ${painted.length} samples differ`);
  assert.ok(count < MOST_DIFFERENCES);
});

test("a window shows what the page does", async (t) => {
  const { painted } = await onThePage(t);
  const env = { ...process.env, BEVY_ASSET_ROOT: join(ROOT, "lab/web/test/scene"), WAYLAND_DISPLAY: "" };
  const window = spawn(example("scene_window"), { env, stdio: "ignore" });
  t.after(() => window.kill("SIGKILL"));
  let count = Infinity;
  for (const started = Date.now(); count >= MOST_DIFFERENCES && Date.now() - started < PATIENCE; await setTimeout(500)) {
    const resized = spawnSync("xdotool", `search --onlyvisible --name ^Scene$ windowsize ${WIDTH} ${HEIGHT}`.split(" "));
    if (resized.status === 0) count = differences(painted, ofWindow());
  }
  t.diagnostic(`${count} of ${painted.length} samples differ`);
  assert.ok(count < MOST_DIFFERENCES);
});
