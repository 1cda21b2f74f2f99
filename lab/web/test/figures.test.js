// The figures of the lessons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { bookPages, home, inAddress, newTab, settled } from "./harness.js";

const LESSON = "crates/state-core/index.html";
const PHONE = { viewport: { width: 390, height: 640 }, hasTouch: true, isMobile: true };
const facts = (figure) => figure.locator(".shot:not(.off) .facts").innerText();

test("a lesson has three figures, and is under 300 KB gzipped with all that it fetches", async (t) => {
  const lessons = bookPages().filter((it) => /^crates\/.+\//.test(it));
  assert.equal(lessons.length, 11);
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

/** Presses Tab until the focus is on this element. */
async function tabTo(page, element) {
  for (let press = 0; press < 200; press += 1) {
    if (await element.evaluate((it) => it === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab does not reach ${element}`);
}

/** The moment and the replay that a figure's link would open. */
async function linked(figure) {
  const address = new URL(await figure.getByRole("link").evaluate((it) => it.href));
  return [address.searchParams.get("tick"), new URLSearchParams(address.hash.slice(1)).get("replay")];
}

test("by keyboard alone: every figure can be answered, and stepped to its end on each side", async (t) => {
  const page = await newTab(t);
  for (const lesson of bookPages().filter((it) => /^crates\/.+\//.test(it))) {
    await page.goto(home + lesson);
    for (const figure of await page.locator("figure.film").all()) {
      await tabTo(page, figure.locator("[data-right] button"));
      await page.keyboard.press("Space");
      const last = (await figure.locator(".steps button").count()) - 1;
      for (let step = 0; step < last; step += 1) await page.keyboard.press("ArrowRight");
      const shot = figure.locator(".shot:not(.off)");
      assert.equal(await shot.getAttribute("data-step"), `${last}`);
      for (const [side, button] of (await figure.locator(".sides button").all()).entries()) {
        await tabTo(page, button);
        await page.keyboard.press("Enter");
        assert.equal(await shot.getAttribute("data-side"), `${side}`);
      }
      await tabTo(page, figure.getByRole("link"));
    }
    assert.equal(page.url(), home + lesson);
    assert.match(await page.locator(".predictions").innerText(), /(\d+) of \1 made, \1 right/);
  }
});

test("by keyboard alone: Next chooses no prediction, and a wrong one can be tried again", async (t) => {
  const page = await newTab(t);
  await page.goto(home + LESSON);
  const [figure, tally] = [page.locator("#figure-fast-fingers"), page.locator(".predictions")];
  await tabTo(page, figure.locator(".next"));
  for (const key of ["Enter", "Enter", "Space", "ArrowRight"]) await page.keyboard.press(key);
  assert.ok(await figure.locator(".prompt").isVisible());
  assert.match(await facts(figure), /paddle\s+4$/);
  assert.match(await tally.innerText(), /0 of 3 made/);

  for (const key of ["Tab", "Enter", "ArrowRight"]) await page.keyboard.press(key);
  assert.match(await figure.locator(".why:visible").innerText(), /^Not right\. .* Choose again/);
  assert.match(await facts(figure), /wishes\s+none\s+paddle\s+5 was 4/);

  await page.reload();
  assert.match(await tally.innerText(), /1 of 3 made, 0 right/);
  await tabTo(page, figure.getByRole("button", { name: "Column 7" }));
  await page.keyboard.press("Enter");
  assert.equal(await figure.locator(".why:visible").count(), 3);
  assert.match(await tally.innerText(), /1 of 3 made, 1 right/);

  await tabTo(page, tally.getByRole("button", { name: "Forget my answers" }));
  await page.keyboard.press("Enter");
  await page.reload();
  assert.equal(await page.locator(".why:visible").count(), 0);
});

test("on a phone, Next before a prediction shows the question below the top bar", async (t) => {
  const page = await newTab(t, PHONE);
  await page.goto(home + LESSON);
  const figure = page.locator("#figure-quick-tap");
  await figure.locator(".next").evaluate((it) => it.scrollIntoView({ block: "center" }));
  await figure.locator(".next").tap();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const bar = await page.locator("#mdbook-menu-bar").boundingBox();
  const question = await figure.locator(".question").boundingBox();
  assert.ok(question.y >= bar.y + bar.height, `the bar is at ${bar.y}, and the question at ${question.y}`);
  assert.ok(question.y + question.height <= PHONE.viewport.height);
});

test("a changed value keeps its colours when a search's highlights are cleared", async (t) => {
  const page = await newTab(t);
  await page.goto(`${home}${LESSON}?highlight=paddle`);
  const figure = page.locator("#figure-fast-fingers");
  for (const name of ["Column 7", "Next →"]) await figure.getByRole("button", { name }).click();
  await page.locator("main > p mark").first().click();
  await page.locator("mark[data-markjs]").first().waitFor({ state: "detached" });
  const value = figure.locator(".shot:not(.off) .changed > :first-child");
  assert.equal(await value.evaluate((it) => getComputedStyle(it).backgroundColor), "rgb(255, 200, 87)");
});

test("a figure's link names the side and the step that are on show", async (t) => {
  const page = await newTab(t);
  await page.goto(home + LESSON);
  const figure = page.locator("#figure-fast-fingers");
  assert.equal((await linked(figure))[0], "0.0");
  for (const name of ["Column 7", "Next →", "Next →"]) await figure.getByRole("button", { name }).click();
  const [moment, replay] = await linked(figure);
  assert.equal(moment, "0.2");
  assert.match(replay, /mistake = "every-press-moves"/);

  await figure.getByRole("button", { name: "Correct" }).click();
  assert.deepEqual(await linked(figure), [moment, replay.replace(/mistake = .*\n/, "")]);
});

test("by touch: a figure switches to the correct game, and opens that in the lab", async (t) => {
  const page = await newTab(t, PHONE);
  await page.goto(home + LESSON);
  const figure = page.locator("#figure-fast-fingers");
  for (const name of ["Column 7", "tick 1", "Correct"]) await figure.getByRole("button", { name }).tap();
  assert.match(await facts(figure), /paddle\s+5 was 4/);

  await figure.getByRole("link").tap();
  await settled(page);
  assert.doesNotMatch(await inAddress(page, /script = "right right right tick"/), /mistake/);
  assert.match(page.url(), /tick=1/);
});
