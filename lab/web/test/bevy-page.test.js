// The page that `course web --bevy` makes of Two snakes, opened from the disk as a friend would.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PATIENCE, gamePage, newTab, settled } from "./harness.js";

const PAGE = gamePage("two-snakes-on-bevy");

/**
 * Waits until the picture is the one given, or until it is not.
 * @param {import("playwright-core").Page} page
 * @param {Buffer} picture
 * @param {boolean} isSame
 */
async function until(page, picture, isSame) {
  for (const started = Date.now(); Date.now() - started < PATIENCE; await page.waitForTimeout(200)) {
    if ((await page.screenshot()).equals(picture) === isSame) return;
  }
  assert.fail(isSame ? "the picture did not come back" : "the picture did not change");
}

/** @param {import("playwright-core").Page} page */
async function opened(page) {
  await page.goto(PAGE);
  await settled(page);
  await page.waitForTimeout(1500);
  return page.screenshot();
}

test("the page on Bevy waits for a key, and plays", async (t) => {
  const page = await newTab(t, {}, PAGE);
  const start = await opened(page);
  assert.equal(await page.title(), "Two snakes");
  await page.waitForTimeout(1000);
  await until(page, start, true);
  await page.keyboard.press("w");
  await until(page, start, false);
});

test("there, a phone gets a button for each key", async (t) => {
  const page = await newTab(t, { hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } }, PAGE);
  const start = await opened(page);
  assert.equal(await page.locator("button[data-code]:visible").count(), 10);
  const spills = (buttons) => buttons.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent);
  assert.deepEqual(await page.locator("button[data-code]").evaluateAll(spills), []);
  await page.locator("[data-code=ArrowUp]").tap();
  await until(page, start, false);
});
