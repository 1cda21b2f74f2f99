// Serves target/site from a sub-path on loopback, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = join(ROOT, "target/site");
const SUB_PATH = "/some/class/";
export const PATIENCE = 120_000;
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const server = createServer((request, response) => {
  const path = new URL(request.url ?? "", "http://host").pathname.replace(/\/$/, "/index.html");
  const file = join(SITE, path.slice(SUB_PATH.length));
  if (!path.startsWith(SUB_PATH) || !existsSync(file)) {
    return response.writeHead(404, { "Content-Type": "text/html" }).end(readFileSync(join(SITE, "404.html")));
  }
  response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
  response.end(readFileSync(file));
});

/** @type {import("playwright-core").Browser} */
export let browser;
export let home = "";

/** The pages that mdBook made of the course's own text. */
export function bookPages() {
  const isOurs = (name) => name.endsWith(".html") && !/^(api\/|lab\/|snake|404|toc)/.test(name);
  return readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter(isOurs);
}

/** @param {string} name one of those that `test/build-pages` makes */
export const gamePage = (name) => pathToFileURL(join(ROOT, `target/pages/${name}.html`)).href;

/** @param {string} program */
export function onPath(program) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program)).find(existsSync);
}

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  home = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
});

after(async () => {
  await browser.close();
  server.close();
});

/**
 * A tab for one test, which fails if the page throws or asks for anything that the site lacks.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {string} within how each address that it may ask for begins
 */
export async function newTab(test, options = {}, within = home) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport: { width: 960, height: 640 }, permissions, ...options });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("response", (response) => response.status() === 404 && faults.push(`missing ${response.url()}`));
  const isElsewhere = (/** @type {URL} */ url) => !url.href.startsWith(within);
  await context.route(isElsewhere, (route) => {
    faults.push(`fetched ${route.request().url()}`);
    return route.abort();
  });
  test.after(async () => {
    await context.close();
    if (faults.length > 0) throw new Error(faults.join("\n"));
  });
  return page;
}

/**
 * Waits until the lab is running, and has drawn a few frames since the last key.
 * @param {import("playwright-core").Page} page
 */
export async function settled(page) {
  await page.waitForSelector("[data-state=running]");
  for (let frame = 0; frame < 6; frame += 1) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} link
 */
export async function open(page, link) {
  await page.goto(new URL(link, `${home}lab/`).href);
  await settled(page);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string[]} keys
 */
export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

/**
 * Presses Back or Forward, and waits until the lab has followed.
 * @param {import("playwright-core").Page} page
 * @param {"back" | "forward"} go
 */
export async function travel(page, go) {
  const before = await page.evaluate(() => history.state.entry);
  await page.evaluate((go) => history[go](), go);
  await page.waitForFunction((before) => history.state && history.state.entry !== before, before);
  await settled(page);
}

/** @param {string} replay */
export const scriptOf = (replay) => /script = "(.*)"/.exec(replay)?.[1] ?? "";

/**
 * Waits until the address holds a replay that matches, and returns it.
 * @param {import("playwright-core").Page} page
 * @param {RegExp} wanted
 */
export async function inAddress(page, wanted) {
  const replay = async () => new URLSearchParams(await page.evaluate(() => location.hash.slice(1))).get("replay");
  for (const started = Date.now(); Date.now() - started < PATIENCE; await setTimeout(100)) {
    const text = (await replay()) ?? "";
    if (wanted.test(text)) return text;
  }
  throw new Error(`no ${wanted} in the address, which holds:\n${await replay()}`);
}

/**
 * Opens the Replays dialog, and presses one of its keys.
 * @param {import("playwright-core").Page} page
 * @param {string} key
 */
export async function inReplays(page, key) {
  await page.keyboard.press("Control+s");
  await settled(page);
  await page.keyboard.press(key);
  await settled(page);
}

/**
 * Downloads what has been played.
 * @param {import("playwright-core").Page} page
 */
export async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), inReplays(page, "Enter")]);
  await page.keyboard.press("Escape");
  const path = await file.path();
  return { path, text: readFileSync(path, "utf8") };
}

/**
 * What `course replay` prints. It throws unless the command exits with 0.
 * @param {string[]} words
 */
export function courseReplay(...words) {
  const command = ["run", "--quiet", "--package", "course", "--", "replay", ...words];
  return execFileSync("cargo", command, { cwd: ROOT, encoding: "utf8" });
}

/** @param {string} file a replay of Snake */
export function assertUTurn(file) {
  const lines = courseReplay(file, "--trace", "--json").trim().split("\n");
  const directions = lines.slice(0, 3).map((line) => JSON.parse(line).state.direction);
  assert.deepEqual(directions, ["right", "up", "left"]);
}
