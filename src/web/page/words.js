// The page's words, which the server has put into `index.html` in the player's language.

import { find } from "./dom.js";

/** @import { Messages } from "./protocol.js" */

/** @type {Record<string, string>} */
const TEMPLATES = JSON.parse(find("words", HTMLScriptElement).text);

const AND = new Intl.ListFormat(say("page-list-locale"));

/**
 * A message of `page.ftl`, with its arguments filled in.
 * @template {keyof Messages} Id
 * @param {Id} id
 * @param {Messages[Id]} rest
 */
export function say(id, ...rest) {
  /** @type {Record<string, string | number>} */
  const values = rest[0] ?? {};

  return TEMPLATES[id].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Lists items as in "a, b and c".
 * @param {string[]} items
 */
export function listOf(items) {
  return AND.format(items);
}

/** Gives the elements of `index.html` their text and their labels. */
export function fillInWords() {
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = TEMPLATES[element.getAttribute("data-say") ?? ""];
  }

  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = TEMPLATES[element.getAttribute("data-label") ?? ""];
  }
}
