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

/**
 * @param {Shelf} shelf
 * @param {string} key
 */
export function forget(shelf, key) {
  try {
    window[shelf].removeItem(`nonet-${key}`);
  } catch {
    // Then nothing was remembered either.
  }
}

/**
 * The keys that start with `prefix`.
 * @param {Shelf} shelf
 * @param {string} prefix
 */
export function keysFrom(shelf, prefix) {
  try {
    const keys = Object.keys(window[shelf]).map((key) => key.replace("nonet-", ""));

    return keys.filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
