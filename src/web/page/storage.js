// What the page remembers across a reload. A browser may forbid that, and the page then forgets.

/** @typedef {"sessionStorage" | "localStorage"} Shelf */

/**
 * @param {Shelf} shelf
 * @param {string} key
 */
export function recall(shelf, key) {
  try {
    return window[shelf].getItem(`nonet-${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @param {string} value
 */
export function remember(shelf, key, value) {
  try {
    window[shelf].setItem(`nonet-${key}`, value);
  } catch {
    // Play goes on from memory.
  }
}
