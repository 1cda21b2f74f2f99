// The built site as a whole.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { SITE, bookPages, browser, download, home, newTab, settled } from "./harness.js";

test("the lab is at most 6.5 MB gzipped", () => {
  // By `gzip`, as the build and the manual measure it.
  const files = readdirSync(join(SITE, "lab")).map((name) => join(SITE, "lab", name));
  const bytes = execFileSync("gzip", ["--stdout", ...files], { maxBuffer: Infinity }).length;
  assert.ok(bytes <= 6_500_000, `${bytes} bytes`);
});

test("every link within the book leads to a file", () => {
  const pages = [...bookPages(), "lab/index.html"];
  assert.ok(pages.length > 10);
  for (const page of pages) {
    const tags = /<(?:a|img|link|script) [^>]*?(?:href|src)="([^"#?:]+)["#?]/g;
    for (const [, link] of readFileSync(join(SITE, page), "utf8").matchAll(tags)) {
      assert.ok(existsSync(join(SITE, dirname(page), link)), `${page} links to ${link}`);
    }
  }
});

test("a lesson's link opens its replay, and nothing is fetched from elsewhere", async (t) => {
  const page = await newTab(t);
  for (const address of ["", "api/state_core/", "crates/snake/"]) await page.goto(home + address);
  await page.locator('a.try[href*="#replay="]').first().click();
  await settled(page);
  assert.match((await download(page)).text, /game = "snake"\nabout = /);
  await page.getByRole("link", { name: "Its lesson" }).click();
  await page.waitForURL(`${home}crates/snake/index.html`);
});

test("the API docs lead into the course", async (t) => {
  const page = await newTab(t);
  await page.goto(`${home}api/state_core/paddle/struct.Paddle.html`);
  await page.getByRole("link", { name: "the course" }).click();
  await page.waitForURL(`${home}index.html`);
});

test("the 404 page finds the front page from any depth", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  for (const address of ["nothing.html", "crates/snake/no/such/page"]) {
    await page.goto(home + address);
    await page.waitForSelector(`a[href="${home}"]`);
    assert.equal(await page.locator("h1").innerText(), "There is no such page");
  }
});

test("the mistakes page opens each of the twenty in the lab", async (t) => {
  const page = await newTab(t);
  await page.goto(`${home}docs/mistakes.html`);
  const links = await page.locator('table a[href*="#replay="]').all();
  assert.equal(links.length, 20);
  for (const link of links) {
    const replay = new URLSearchParams((await link.getAttribute("href")).split("#")[1]).get("replay");
    assert.ok(replay.includes(`mistake = "${await link.innerText()}"`));
  }
});

test("a search for a usual term finds its explanation first", async (t) => {
  const page = await newTab(t);
  const explanations = {
    invariant: "LAWS.html#the-invariant",
    "fixed timestep": "state-core/index.html#the-tick-fixed-timestep",
    "buffered input": "state-core/index.html#the-wish-buffered-input",
    "pure function": "breaker/index.html#the-pure-function",
  };
  for (const [term, place] of Object.entries(explanations)) {
    await page.goto(`${home}?search=${term}`);
    const first = await page.locator("#mdbook-searchresults a").first().getAttribute("href");
    assert.ok(first.replace(/\?.*#/, "#").endsWith(place), `${term}: ${first}`);
  }
});

test("an exercise's task and the plan are prose", async (t) => {
  const page = await newTab(t);
  await page.goto(`${home}source/crates/snake/exercises/own_snake-rs.html`);
  assert.match(await page.locator("main li").first().innerText(), /^The picture is the board/);
  assert.doesNotMatch(await page.locator("main").innerText(), /\/\/!/);
  await page.goto(`${home}source/crates/mastery/exercises/plan-md.html`);
  assert.equal(await page.locator("main h2").count(), 4);
});

test("a task's page leads to the page that sets it, and to Installing", async (t) => {
  const page = await newTab(t);
  const lessons = {
    "snake/exercises/own_snake-rs": "snake/index",
    "state-core/exercises/write_a_law-rs": "state-core/LAWS",
    "mastery/exercises/plan-md": "mastery/index",
  };
  for (const [task, lesson] of Object.entries(lessons)) {
    await page.goto(`${home}source/crates/${task}.html`);
    const links = await page.locator("main h1 + p a").evaluateAll((all) => all.map((it) => it.href));
    assert.deepEqual(links, [`${home}crates/${lesson}.html`, `${home}docs/installing.html`]);
  }
});
