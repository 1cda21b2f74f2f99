// The small page that `course web` makes, opened from the disk as a friend would.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { gamePage, home, newTab, scriptOf, settled } from "./harness.js";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } };

async function opened(t, name, options = {}, prepare = () => {}) {
  const page = await newTab(t, options, gamePage(name));
  await page.addInitScript(prepare);
  await page.goto(gamePage(name));
  await settled(page);
  return page;
}

async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

async function replayOf(page) {
  await page.getByLabel("Menu").first().click();
  return (await downloaded(page, page.locator("#save"))).text;
}

test("it is small, needs no WebGL, waits for a key, and loses none within one frame", async (t) => {
  assert.ok(statSync(new URL(gamePage("two-snakes"))).size < 500_000);
  const page = await opened(t, "two-snakes", {}, () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "2d" ? getContext.call(this, kind) : null;
    };
  });
  assert.equal(await page.title(), "Two snakes");
  await page.waitForTimeout(500);
  await page.evaluate(() => {
    for (const code of ["KeyW", "ArrowDown", "KeyA"]) {
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
    }
  });
  await page.waitForTimeout(400);
  assert.match(scriptOf(await replayOf(page)), /^green\(up\) blue\(down\) green\(left\) tick/);
});

test("each game has a seed of its own", async (t) => {
  const page = await opened(t, "two-snakes");
  const seed = async () => /seed = (\d+)/.exec(await replayOf(page))[1];
  const seeds = [await seed()];
  await page.keyboard.press("r");
  seeds.push(await seed());
  await page.reload();
  await settled(page);
  assert.equal(new Set([...seeds, await seed()]).size, 3);
});

test("a phone gets a button for each key, and all of the page is in sight", async (t) => {
  for (const viewport of [PHONE.viewport, { width: 740, height: 360 }, { width: 320, height: 568 }]) {
    const page = await opened(t, "two-snakes", { ...PHONE, viewport });
    assert.equal(await page.locator("[data-code]:visible").count(), 8);
    for (const part of await page.locator("[data-code], #board").all()) {
      const { x, y, width, height } = await part.boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height && width > 40);
    }
    await page.locator("[data-code=ArrowUp]").tap();
    assert.match(scriptOf(await replayOf(page)), /blue\(up\)/);
  }
});

for (const [key, why] of [["1", "<b>one</b> is too many"], ["2", "never-two"]]) {
  test(`after "${why}", it offers the replay up to that tick, and plays again`, async (t) => {
    const page = await opened(t, "scene");
    await page.keyboard.press(key);
    await page.waitForSelector("#crash[open]");
    assert.ok((await page.locator("#why").textContent()).includes(why));
    const { name, text } = await downloaded(page, page.locator("#crash-replay"));
    assert.deepEqual([name, scriptOf(text)], ["crash-at-tick-1.toml", `+${key} -${key} tick*1`]);

    await page.getByText("Play again").click();
    await settled(page);
    assert.equal(scriptOf(await replayOf(page)), "");
  });
}

test("a tick's sound is played, unless M has muted it", async (t) => {
  const page = await opened(t, "scene", {}, () => {
    globalThis.heard = [];
    AudioBufferSourceNode.prototype.stop = () => {};
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.heard.push(Math.max(...this.buffer.getChannelData(0)));
    };
  });
  for (const key of ["3", "m", "3", "m", "3"]) {
    await page.keyboard.press(key);
    await page.waitForTimeout(700);
  }
  const peaks = await page.evaluate(() => globalThis.heard);
  assert.deepEqual(peaks.map((peak) => peak.toFixed(1)), ["0.1", "0.1"]);
});

test("the site's first screen plays Snake", async (t) => {
  const page = await newTab(t);
  await page.goto(home);
  const game = page.frameLocator("iframe");
  await game.locator("[data-state=running]").waitFor();
  const { y, height } = await game.locator("#board").boundingBox();
  assert.ok(y + height <= page.viewportSize().height, `the game ends at ${y + height}`);
  await game.locator("#board").click();
  await page.keyboard.press("ArrowUp");
  await game.getByText("plays again").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
});
