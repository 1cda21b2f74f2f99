// The lab on an emulated phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { devices } from "playwright-core";
import { inAddress, newTab, open, scriptOf, settled } from "./harness.js";

const { userAgent } = devices["Pixel 7"];
const PHONE = { userAgent, hasTouch: true, isMobile: true, viewport: { width: 400, height: 800 } };

/**
 * A tap as a finger makes it: after a rest, and lasting several frames.
 * @param {import("playwright-core").Page} page
 * @param {number} x
 * @param {number} y
 */
async function tap(page, x, y) {
  const browser = await page.context().newCDPSession(page);
  await page.waitForTimeout(2000);
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await page.waitForTimeout(150);
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).tap();
  await settled(page);
}

test("the first tap after a pause opens a card, and the next ones play", async (t) => {
  const page = await newTab(t, PHONE);
  await open(page, "");
  await tap(page, 200, 262);
  await page.waitForURL(/game=tictactoe/);
  await tap(page, 200, 290);
  await press(page, "Undo");
  await inAddress(page, /"r1c1 tick undo tick"/);
});

test("a pinch in Life draws nothing where its fingers go", async (t) => {
  const page = await newTab(t, PHONE);
  await open(page, "?game=life");
  const browser = await page.context().newCDPSession(page);
  const fingers = (apart) => [-apart, apart].map((offset, id) => ({ id, x: 200 + offset, y: 330 }));
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(120) });
  for (const apart of [90, 60, 30]) {
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    await settled(page);
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await press(page, "Step");
  const cells = scriptOf(await inAddress(page, /tick/)).match(/r\d+c\d+/g);
  assert.equal(cells.length, 1, "only the cell under the first finger");
});

test("each key on the screen does something, and one runs the clock", async (t) => {
  const page = await newTab(t, PHONE);
  await open(page, "?game=snake");
  assert.deepEqual(await page.locator("#actions button").allInnerTexts(), ["Run", "Back", "Step", "Restart"]);
  await press(page, "Run");
  await inAddress(page, /"tick/);
  await press(page, "Freeze");
  await page.waitForURL(/tick=\d/);
});

test("a setting can be typed", async (t) => {
  const page = await newTab(t, PHONE);
  await open(page, "?game=paddle");
  await tap(page, 160, 25);
  await tap(page, 120, 324);
  await page.waitForSelector("#text:focus");
  await page.keyboard.type("33\n");
  await tap(page, 98, 372);
  await inAddress(page, /width = 33/);
});

test("a box that opens under the finger keeps the focus, and takes the next tap", async (t) => {
  const page = await newTab(t, PHONE);
  await open(page, "?game=paddle");
  await page.evaluate(() => globalThis.labPage.ask("width", "20"));
  const { x, y } = await page.getByRole("button", { name: "Cancel" }).boundingBox();
  await press(page, "Cancel");
  // As the lab does when its frame comes between the finger's lifting and the browser's click.
  await page.locator("#lab").evaluate((lab) => {
    lab.addEventListener("touchend", () => globalThis.labPage.ask("width", "20"));
  });

  const [onCancel, besideTheBox] = [[x + 10, y + 10], [200, 150]];
  for (const place of [onCancel, besideTheBox]) {
    await tap(page, ...place);
    assert.equal(await page.evaluate(() => document.activeElement.id), "text");
    await press(page, "Cancel");
    assert.equal(await page.locator("#ask").isVisible(), false);
  }
});

test("sideways, the keys stand beside the lab and leave it the whole height", async (t) => {
  const page = await newTab(t, { ...PHONE, viewport: { width: 800, height: 360 } });
  await open(page, "?game=catch");
  assert.equal((await page.locator("#lab").boundingBox()).height, 360);
  for (const button of await page.locator("#actions button, #arrows button").all()) {
    const { x, y, width, height } = await button.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 800 && y + height <= 360 && Math.min(width, height) >= 40);
  }
});
