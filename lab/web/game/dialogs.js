// The menu, and what is offered after a crash.

import { element } from "../shared/element.js";

const menu = element("menu", HTMLDialogElement);
const crash = element("crash", HTMLDialogElement);

export const isDialogOpen = () => menu.open || crash.open;

/**
 * @param {{ opened(): void, closed(): void, restart(): void, mute(): void, replay(): string, reload(): void }} game
 */
export function listenToDialogs(game) {
  /** @type {(id: string, act: () => void) => void} */
  const onChoice = (id, act) =>
    element(id, HTMLElement).addEventListener("click", () => {
      menu.close();
      act();
    });
  onChoice("open-menu", () => {
    menu.showModal();
    game.opened();
  });
  onChoice("continue", () => {});
  onChoice("restart", game.restart);
  onChoice("play-again", game.restart);
  onChoice("mute", game.mute);
  onChoice("save", () => offer(document.createElement("a"), "replay", game.replay()).click());
  onChoice("fullscreen", () => (document.fullscreenElement ? document : null)?.exitFullscreen() ?? document.documentElement.requestFullscreen());
  element("fullscreen", HTMLElement).hidden = !document.fullscreenEnabled;
  menu.addEventListener("close", () => {
    // Or Space would open it again.
    element("open-menu", HTMLElement).blur();
    game.closed();
  });
  crash.addEventListener("close", game.reload);
}

/**
 * @param {string} why
 * @param {import("./types.js").Crash} [record] missing if the program cannot even give that
 */
export function showCrash(why, record) {
  element("why", HTMLElement).textContent = why;
  element("send", HTMLElement).hidden = !record;
  if (record) offer(element("crash-replay", HTMLAnchorElement), `crash-at-tick-${record.tick}`, record.replay);
  menu.close();
  crash.showModal();
  // The player may still be pressing Space, which must not press a button.
  crash.focus();
}

/** @type {(link: HTMLAnchorElement, name: string, text: string) => HTMLAnchorElement} */
function offer(link, name, text) {
  return Object.assign(link, { download: `${name}.toml`, href: URL.createObjectURL(new Blob([text], { type: "application/toml" })) });
}
