// The page's link leads to the lesson of the open game.

import { element } from "../shared/element.js";

const link = element("lessons", HTMLAnchorElement);
const folders = new URLSearchParams(link.dataset.folders);

/** @param {string} address a query and a fragment, as the lab writes them */
export function leadToLesson(address) {
  const { search, hash } = new URL(address, location.href);
  const replay = new URLSearchParams(hash.slice(1)).get("replay") ?? "";
  const game = /^game = "(.*)"/m.exec(replay)?.[1] ?? new URLSearchParams(search).get("game");
  const folder = folders.get(game ?? "");
  link.href = folder ? `../${folder}/index.html` : "../";
  link.textContent = folder ? "Its lesson" : "The lessons";
}
