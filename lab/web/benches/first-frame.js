// Prints the milliseconds from opening a page on the disk to its first drawing: a median of seven.

import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

function noteTheFirstDrawing() {
  for (const { prototype } of [CanvasRenderingContext2D, WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ["fillRect", "drawElements", "drawElementsInstanced", "drawArrays", "scissor"].filter((it) => it in prototype)) {
      const draw = prototype[name];
      prototype[name] = function (...values) {
        globalThis.drawnAt ??= performance.now();
        return draw.apply(this, values);
      };
    }
  }
}

const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args });
const times = [];
while (times.length < 7) {
  const page = await browser.newPage();
  await page.addInitScript(noteTheFirstDrawing);
  await page.goto(pathToFileURL(process.argv[2]).href);
  times.push(await (await page.waitForFunction(() => globalThis.drawnAt)).jsonValue());
  await page.close();
}
await browser.close();
console.log(Math.round(times.sort((a, b) => a - b)[3]));
