// The address follows the game, and the lab follows the address.

import { say, wake } from "./dom.js";
import { leadToLesson } from "./lesson.js";

// Safari refuses more than 100 changes of address in 30 seconds.
const PAUSE = 400;
// Browsers refuse much longer addresses. A longer game is kept in the history entry alone.
const LONGEST_ADDRESS = 60_000;
const ENTRY_ON_SHOW = "lab entry on show";

/** The name of this entry in the browser's history. */
let entry = "";
let latest = "";
/** @type {string | undefined} */
let arrived;
let timer = 0;

export function listenForAddresses() {
  arrive(history.state?.entry ?? reloadedEntry());
  addEventListener("popstate", () => {
    arrive(history.state?.entry);
    wake();
  });
}

export function arrival() {
  const link = arrived;
  arrived = undefined;
  return link;
}

/**
 * @param {string} link a query and a fragment
 * @param {boolean} isAnotherGame
 */
export function follow(link, isAnotherGame) {
  if (isAnotherGame) {
    catchUp();
    inDrafts((drafts) => drafts.removeItem(entry));
    [entry, latest] = [newEntry(), link];
    store("pushState");
    leadToLesson(link);
  } else {
    latest = link;
    timer ||= setTimeout(catchUp, PAUSE);
  }
  keepDraft();
}

/** The whole link to the moment on show. */
export function linkToNow() {
  return new URL(latest, location.href).href;
}

/** @param {string | null | undefined} known the entry's name, if the lab has been here before */
function arrive(known) {
  entry = known ?? newEntry();
  const draft = inDrafts((drafts) => drafts.getItem(entry));
  latest = arrived = draft ?? history.state?.link ?? location.search + location.hash;
  keepDraft();
  catchUp();
}

const newEntry = () => `lab ${Math.random()}`;

/** Chromium drops the entry's state if the address changes after a reload has begun. */
function reloadedEntry() {
  const [load] = performance.getEntriesByType("navigation");
  const isReload = load instanceof PerformanceNavigationTiming && load.type === "reload";
  return isReload ? inDrafts((drafts) => drafts.getItem(ENTRY_ON_SHOW)) : undefined;
}

/**
 * A draft is an entry's newest link, written with no pause. Once a reload or Back has begun, it is
 * too late to bring the address up to date.
 */
function keepDraft() {
  inDrafts((drafts) => {
    drafts.removeItem(entry); // so that a link too long to store leaves no older one
    drafts.setItem(ENTRY_ON_SHOW, entry);
    drafts.setItem(entry, latest);
  });
}

/**
 * @template T
 * @param {(drafts: Storage) => T} use
 */
function inDrafts(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined; // storage is forbidden or full, and the address alone keeps the game
  }
}

function catchUp() {
  clearTimeout(timer);
  timer = 0;
  leadToLesson(latest);
  if (latest !== history.state?.link) store("replaceState");
}

/** @param {"pushState" | "replaceState"} how */
function store(how) {
  try {
    history[how]({ entry, link: latest }, "", latest.length <= LONGEST_ADDRESS ? latest : "?link=2");
  } catch {
    say("The browser would not keep this game. Download it from Replays before you leave.");
  }
}
