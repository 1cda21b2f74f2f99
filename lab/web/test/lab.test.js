// The lab in a real browser.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, assertUTurn, courseReplay, home, newTab, open, scriptOf, settled, type } from "./harness.js";
import { download, inAddress, inReplays, travel } from "./harness.js";

test("a U-turn typed in the page replays in course", async (t) => {
  const page = await newTab(t);
  await open(page, "?game=snake");
  // Frozen, so that the result does not depend on how fast this machine draws.
  await type(page, "Space", "ArrowUp", "ArrowLeft", "Space");
  await page.waitForTimeout(2000);
  await type(page, "Space", ".", ".");
  assertUTurn((await download(page)).path);
});

test("a copied link opens the same moment", async (t) => {
  const page = await newTab(t);
  await open(page, "?mistake=two-quick-keys");
  await type(page, "Space", ".", "ArrowUp", ".", ".", ",", ",");
  await inReplays(page, "l");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await open(page, link);
  // A key starts a new future, which shows the tick that the link opened on.
  await type(page, "ArrowDown", ".");
  const { text } = await download(page);
  assert.match(text, /mistake = "two-quick-keys"/);
  assert.equal(scriptOf(text), "tick down tick");
});

test("an uploaded replay opens at its end, and a bad one changes nothing", async (t) => {
  const page = await newTab(t);
  await open(page, "?game=life");
  const good = readFileSync(join(ROOT, "crates/snake/replays/u-turn.toml"));
  for (const buffer of [good, Buffer.from("<script>throw 1</script>")]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), inReplays(page, "u")]);
    await chooser.setFiles({ name: "mine.toml", mimeType: "text/plain", buffer });
    await page.waitForTimeout(1000);
    assert.equal(scriptOf((await download(page)).text), "up left tick*2");
  }
  await type(page, "Space", "ArrowDown");
  await inAddress(page, /"up left tick\*2 down"/);
});

for (const lesson of readdirSync(join(ROOT, "crates"))) {
  const golden = join(ROOT, "crates", lesson, "replays/golden.toml");
  if (!existsSync(golden)) continue;
  test(`the golden replay of ${lesson} ends as it does natively`, async (t) => {
    const { tick } = JSON.parse(courseReplay(golden, "--json"));
    // Without its [expect], the one in the download can only have been worked out in the page.
    const [replay] = readFileSync(golden, "utf8").split("[expect]");
    const page = await newTab(t);
    await open(page, `?tick=${tick}#replay=${encodeURIComponent(replay)}`);

    const [, inThePage] = (await download(page)).text.split("[expect]\n");
    // A saved replay has seven places of each decimal.
    const rounded = (text) => text.trimEnd().replace(/\d+\.\d+/g, (decimal) => Number(decimal).toFixed(7));
    assert.ok(inThePage.length > 0 && rounded(courseReplay(golden)).endsWith(rounded(inThePage)), inThePage);
  });
}

test("arrows and Space do not scroll, and a hidden tab lets go of its keys", async (t) => {
  const page = await newTab(t);
  await open(page, "?game=catch");
  await page.evaluate(() => {
    addEventListener("keydown", (event) => event.defaultPrevented || (document.title = "scrolled"));
  });
  await type(page, "Space", "ArrowDown");
  await page.keyboard.down("ArrowLeft");
  assert.notEqual(await page.title(), "scrolled");

  await type(page, ".");
  await page.evaluate(() => {
    for (const value of ["hidden", "visible"]) {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  await type(page, ".");
  assert.equal(scriptOf((await download(page)).text), "+left tick -left tick");
});

test("a click after a rest is not lost", async (t) => {
  const page = await newTab(t, { viewport: { width: 1200, height: 720 } });
  await open(page, "?game=snake");
  const { height } = await page.locator("#lab").boundingBox();
  await page.mouse.move(118, height - 42);
  for (const script of [/"tick"/, /"tick\*2"/]) {
    await page.waitForTimeout(3000);
    await page.mouse.down();
    await settled(page);
    await page.mouse.up();
    await inAddress(page, script);
  }
});

test("neither Tab nor a click on the footer takes the keys from the game", async (t) => {
  const page = await newTab(t);
  await open(page, "?game=snake");
  await type(page, "Space", "Tab");
  assert.match(await page.innerText("#note"), /Any key of the game goes back/);
  await type(page, "ArrowUp");
  await page.click("footer span");
  await type(page, "ArrowLeft");
  await inAddress(page, /"up left"/);
});

test("a reload, Back and Forward all return to the game", async (t) => {
  const page = await newTab(t);
  await open(page, "");
  await type(page, "4", "Space", "ArrowUp", ".", ".");
  await inAddress(page, /"up tick\*2"/);
  await page.reload();
  await settled(page);
  await type(page, ".", "Escape", "2", "Space", "ArrowLeft");
  await inAddress(page, /"paddle"\nscript = "left"/);

  for (const go of ["back", "back", "forward"]) await travel(page, go);
  await type(page, "ArrowLeft");
  await inAddress(page, /"snake"\nscript = "up tick\*3 left"/);
});

/** A tab whose address gets to the end of its pause only when the test calls `endThePause`. */
async function tabWithASlowAddress(t) {
  const page = await newTab(t);
  await page.addInitScript(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (action, ...rest) => {
      if (action.name !== "catchUp") return setTimeout(action, ...rest);
      globalThis.endThePause = action;
      return -1;
    };
  });
  return page;
}

test("keys that the address does not show yet are kept through a reload, and through Back", async (t) => {
  const page = await tabWithASlowAddress(t);
  await open(page, "");
  await type(page, "4", "Space", "ArrowUp", ".");
  assert.doesNotMatch(page.url(), /up/);
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => void location.reload())]);
  await settled(page);
  await type(page, "ArrowLeft", ".");
  for (const go of ["back", "forward"]) await travel(page, go);
  await inAddress(page, /"up tick left tick"/);
});

test("the game is kept if the address changes after a reload has begun", async (t) => {
  const page = await tabWithASlowAddress(t);
  await open(page, "?game=snake");
  await type(page, "Space", "ArrowUp", ".");
  const reloadAndChange = () => {
    location.reload();
    globalThis.endThePause();
  };
  await Promise.all([page.waitForEvent("load"), page.evaluate(reloadAndChange)]);
  await settled(page);
  await type(page, ".");
  assert.equal(scriptOf((await download(page)).text), "up tick*2");
});

test("when the graphics are lost the page says so, and its button returns to the game", async (t) => {
  const page = await newTab(t);
  await open(page, "?game=snake");
  await type(page, "Space", "ArrowUp", ".");
  await page.locator("#lab").evaluate((lab) => lab.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await page.waitForSelector("[data-state=failed]");
  assert.match(await page.innerText("#message"), /graphics/);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await settled(page);
  await type(page, ".");
  await inAddress(page, /"up tick\*2"/);
});

test("Upload and Copy link act within the click, and with no clipboard a long link is shown whole", async (t) => {
  const page = await newTab(t, { viewport: { width: 1200, height: 720 } });
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    HTMLInputElement.prototype.click = () => (document.title = `picked during ${window.event?.type}`);
  });
  const script = "up tick left tick down tick right tick ".repeat(100);
  await open(page, `#replay=${encodeURIComponent(`format = 1\ngame = "snake"\nscript = "${script}"`)}`);
  await page.evaluate(() => {
    const { placeButton } = globalThis.labPage;
    globalThis.labPage.placeButton = (action, sides, hasFocus) => {
      globalThis[action] = [...sides];
      placeButton(action, sides, hasFocus);
    };
  });
  await type(page, "Control+s");
  for (const action of ["upload", "share"]) {
    const [left, top, right, bottom] = await page.evaluate((action) => globalThis[action], action);
    await page.mouse.click((left + right) / 2, (top + bottom) / 2);
  }
  assert.equal(await page.title(), "picked during click");
  assert.match(await page.getByLabel("Copy this link").inputValue(), /#replay=.{4000,}&end=1$/);
});

test("without WebGL2 the page says so", async (t) => {
  const page = await newTab(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(`${home}lab/`);
  await page.waitForSelector("[data-state=failed]");
  assert.match(await page.innerText("#message"), /no WebGL2/);
});
