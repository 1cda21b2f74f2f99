// Slips of the hand in the lab, and the keyboard alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inAddress, newTab, open, scriptOf, settled, type } from "./harness.js";

const WINDOW = { viewport: { width: 1200, height: 720 } };

test("a press and a release within one frame move the slider", async (t) => {
  const page = await newTab(t, WINDOW);
  await open(page, `?tick=0#replay=${encodeURIComponent("format = 1\ngame = 'paddle'\nscript = 'tick*100'")}`);
  const { height } = await page.locator("#lab").boundingBox();
  await page.locator("#lab").evaluate((lab, clientY) => {
    for (const [type, button] of [["pointermove", -1], ["pointerdown", 0], ["pointerup", 0]]) {
      lab.dispatchEvent(new PointerEvent(type, { clientX: 530, clientY, button, pointerType: "pen" }));
    }
  }, height - 42);
  await page.waitForURL(/tick=[45]\d\D/);
});

test("a right click opens no menu over the game, and one beside it lets go of the keys", async (t) => {
  const page = await newTab(t, WINDOW);
  await open(page, "?game=catch");
  await page.evaluate(() => addEventListener("contextmenu", (event) => (globalThis.hasMenu = !event.defaultPrevented)));
  await type(page, "Space");
  await page.keyboard.down("ArrowLeft");
  await page.mouse.click(600, 300, { button: "right" });
  assert.equal(await page.evaluate(() => globalThis.hasMenu), false);

  await type(page, ".");
  await page.click("footer span", { button: "right" });
  await type(page, ".");
  await inAddress(page, /"\+left tick -left tick"/);
});

test("a key with Alt is not the game's", async (t) => {
  const page = await newTab(t);
  await open(page, "?game=paddle");
  await type(page, "Space", "Alt+d", "a", ".");
  assert.equal(scriptOf(await inAddress(page, /tick/)), "left tick");
});

test("Settings opens by a key, and takes a paste", async (t) => {
  const page = await newTab(t);
  await open(page, "?game=paddle");
  await page.evaluate(() => navigator.clipboard.writeText("33"));
  for (const key of ["F9", "Tab", "Tab", "Control+v", "Enter"]) await type(page, key);
  await inAddress(page, /width = 33/);
});

test("within one frame, each key keeps the modifiers that it was pressed with", async (t) => {
  const page = await newTab(t);
  await open(page, "?game=paddle");
  for (const key of ["F9", "Tab", "Tab", "1"]) await type(page, key);
  await page.locator("#lab").evaluate((lab) => {
    const send = (type, key, code, ctrlKey) => lab.dispatchEvent(new KeyboardEvent(type, { key, code, ctrlKey }));
    send("keydown", "Control", "ControlLeft", true);
    for (const type of ["keydown", "keyup"]) send(type, "a", "KeyA", true);
    send("keyup", "Control", "ControlLeft", false);
    for (const type of ["keydown", "keyup"]) send(type, "7", "Digit7", false);
  });
  await settled(page);
  await type(page, "Enter");
  await inAddress(page, /width = 7\b/);
});

test("in Replays, Enter presses the button that has the focus", async (t) => {
  const page = await newTab(t);
  let downloads = 0;
  page.on("download", () => (downloads += 1));
  await open(page, "?game=snake");
  for (const key of ["Control+s", "Tab", "Enter"]) await type(page, key);
  assert.equal(await page.getAttribute("body", "data-dialog"), "");

  // Playwright takes a moment to begin listening, and misses a chooser that opens sooner.
  const chooser = page.waitForEvent("filechooser");
  for (const key of ["Control+s", "Tab", "Tab", "Tab", "Enter"]) await type(page, key);
  await chooser;
  assert.equal(downloads, 0);
});
