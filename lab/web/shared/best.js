// Each game's best score. A browser may refuse to store it, and it then lasts until the page closes.

/**
 * All the pages of one host share its storage, and two students' games may have one name.
 * @param {string} name
 */
const keyOf = (name) => `best score of ${name} in ${location.pathname.replace(/index\.html$/, "")}`;

/** @param {string} name */
export function bestScore(name) {
  try {
    const score = Number(localStorage.getItem(keyOf(name)));
    return Number.isSafeInteger(score) ? Math.max(score, 0) : 0;
  } catch {
    return 0;
  }
}

/**
 * @param {string} name
 * @param {number} score
 */
export function keepBestScore(name, score) {
  try {
    if (score > bestScore(name)) localStorage.setItem(keyOf(name), String(score));
  } catch {
    console.warn("This browser does not store the best score.");
  }
}
