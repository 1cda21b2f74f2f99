// Every page, on a phone and on a laptop, light and dark.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { bookPages, home, newTab } from "./harness.js";

/** Runs in the page. Names whatever leaves the window, or must be scrolled sideways. */
function cutOff() {
  const isCut = (it) => {
    if (it.closest("svg *, .said, thead") || !it.checkVisibility({ visibilityProperty: true })) return false;
    const scrolls = getComputedStyle(it).overflowX !== "visible" && it.scrollWidth > it.clientWidth + 1;
    return scrolls || it.getBoundingClientRect().right > document.documentElement.clientWidth + 1;
  };
  return [...document.querySelectorAll("main *")].filter(isCut).map((it) => it.outerHTML.slice(0, 100));
}

/** Runs in the page. */
async function violations([context, options]) {
  const found = (await window.axe.run(context, { resultTypes: ["violations"], iframes: false, ...options })).violations;
  return found.map((it) => `${it.id}: ${it.nodes[0].html.slice(0, 100)} ${it.nodes[0].any[0]?.message ?? ""}`);
}

async function faultsOn(page, address) {
  await page.goto(home + address);
  await page.evaluate(axe.source);
  // Show all that a reader can open.
  await page.evaluate(() => {
    document.querySelectorAll("details").forEach((it) => (it.open = true));
    document.querySelectorAll(".question li:first-child button, .steps :last-child").forEach((it) => it.click());
  });
  await page.addStyleTag({ content: "* { transition: none !important }" });

  const faults = [];
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await page.evaluate((isWide) => {
      const toggle = document.getElementById("mdbook-sidebar-toggle-anchor");
      if (toggle && toggle.checked !== isWide) toggle.click();
    }, width === 1280);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      if (address !== "404.html") await page.waitForSelector(colorScheme === "dark" ? "html.navy" : "html.light");
      // A theme changes only colours.
      const options = colorScheme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
      // Code has the same colours at both widths, and takes most of the time.
      const context = { exclude: width === 390 ? [] : ["pre"] };
      const found = [...(await page.evaluate(cutOff)), ...(await page.evaluate(violations, [context, options]))];
      faults.push(...found.map((it) => `${address} ${width} ${colorScheme}: ${it}`));
    }
  }
  return faults;
}

test("nothing is cut off, and axe-core finds nothing", async (t) => {
  const waiting = [...bookPages(), "404.html"].filter((it) => it.includes(process.env.ONLY_PAGES ?? ""));
  const faults = [];
  const work = async (page) => {
    while (waiting.length > 0) faults.push(...(await faultsOn(page, waiting.pop())));
  };
  await Promise.all([work(await newTab(t)), work(await newTab(t))]);
  assert.ok(faults.length === 0, faults.join("\n"));
});
