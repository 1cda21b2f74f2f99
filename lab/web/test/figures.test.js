// The figures of the lessons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { bookPages, home, inAddress, newTab, settled } from "./harness.js";

const LESSON = "crates/state-core/index.html";
const facts = (figure) => figure.locator(".shot:not(.off) .facts").innerText();

test("a lesson has three figures, and is under 300 KB gzipped with all that it fetches", async (t) => {
  const lessons = bookPages().filter((it) => it.startsWith("crates/"));
  assert.equal(lessons.length, 9);
  for (const lesson of lessons) {
    const page = await newTab(t);
    const bodies = [];
    page.on("response", (response) => bodies.push(response.body()));
    await page.goto(home + lesson, { waitUntil: "networkidle" });
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    t.diagnostic(`${lesson}: ${bytes} bytes`);
    assert.ok(bytes < 300_000, lesson);
    assert.ok((await page.locator("figure.film").count()) >= 3, lesson);
  }
});

test("by keyboard: the tick waits for a prediction, which is explained, kept and forgotten", async (t) => {
  const page = await newTab(t);
  await page.goto(home + LESSON);
  const figure = page.locator("#figure-fast-fingers");
  await figure.locator(".next").focus();
  for (let press = 0; press < 4; press += 1) await page.keyboard.press("ArrowRight");
  assert.match(await facts(figure), /right, right, right\s+paddle\s+4/);
  assert.equal(await figure.locator(".said").innerText(), "First choose your prediction above.");

  await page.keyboard.press("Enter");
  assert.equal(await figure.locator(".why:visible").count(), 3);
  await page.keyboard.press("ArrowRight");
  assert.match(await facts(figure), /paddle\s+7 was 4/);
  assert.equal(page.url(), home + LESSON);

  await page.reload();
  assert.match(await page.locator(".predictions").innerText(), /1 of 3 made, 0 right/);
  await page.getByRole("button", { name: "Forget my answers" }).click();
  await page.reload();
  assert.equal(await page.locator(".why:visible").count(), 0);
});

test("by touch: a figure switches to the correct game, and opens its moment in the lab", async (t) => {
  const page = await newTab(t, { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });
  await page.goto(home + LESSON);
  const figure = page.locator("#figure-fast-fingers");
  for (const name of ["Column 7", "tick 1", "Correct"]) await figure.getByRole("button", { name }).tap();
  assert.match(await facts(figure), /paddle\s+5 was 4/);

  await figure.getByRole("link").tap();
  await settled(page);
  assert.match(await inAddress(page, /every-press-moves/), /script = "right right right tick"/);
  assert.match(page.url(), /tick=1/);
});
