// The card that holds a hint, a question, a cover, a finish or home.

import { find, make } from "./dom.js";
import { say } from "./words.js";

/** @import { Button, Card } from "./protocol.js" */

/** What is showing. Drawing the same card again would fold its lesson and lose the focus. */
let cardDrawn = "null";

/**
 * @param {Card | null | undefined} card
 * @param {(button: Button) => void} onPress
 */
export function drawCard(card, onPress) {
  const look = JSON.stringify(card ?? null);
  if (look === cardDrawn) {
    return;
  }
  cardDrawn = look;

  const element = find("card", HTMLElement);
  const hadFocus = element.contains(document.activeElement);
  const { classList } = document.body;

  classList.toggle("has-card", Boolean(card));
  classList.remove("has-long-card");
  element.hidden = !card;

  if (!card) {
    element.replaceChildren();
    if (hadFocus) {
      find("grid", HTMLElement).focus({ preventScroll: true });
    }
    return;
  }

  /** @param {Button} button */
  const makeButton = ({ label, role, ...rest }) => {
    const made = make("button", { className: role, onclick: () => onPress({ label, role, ...rest }) }, label);
    made.toggleAttribute("data-confirm", role === "confirm");

    return made;
  };

  const prose = makeProse(card);
  prose.append(...card.choices.map(makeButton));
  element.replaceChildren(prose, make("footer", {}, ...card.buttons.map(makeButton)));

  // Where the pad has stayed beside a card, it gives way to one that needs its room.
  classList.toggle("has-long-card", prose.scrollHeight > prose.clientHeight);

  // A question has no main button, so a stray Enter never answers it.
  const main = element.querySelector(".main");
  (main instanceof HTMLElement ? main : element).focus();
}

/**
 * Scrolls a long card by most of its height.
 * @param {1 | -1} direction
 */
export function scrollCard(direction) {
  const prose = document.querySelector("#card .prose");

  prose?.scrollBy(0, direction * 0.8 * prose.clientHeight);
}

/**
 * A card that the page makes up itself. Its one button, if it has any, is for the page to handle.
 * @param {string} heading
 * @param {string} text
 * @param {string} [label]
 * @returns {Card}
 */
export function plainCard(heading, text, label) {
  /** @type {Button[]} */
  const buttons = label ? [{ label, intent: null, dialog: null, role: "main", game: null }] : [];

  return { label: "", heading, text, lesson: null, choices: [], buttons };
}

/** @param {Card} card */
function makeProse({ label, heading, text, lesson }) {
  const title = make("h2", {}, heading, make("small", {}, label));
  const prose = make("div", { className: "prose scrolls", tabIndex: 0 }, title, ...paragraphs(text));

  if (lesson) {
    prose.append(make("details", {}, make("summary", {}, say("page-how-it-works")), ...paragraphs(lesson)));
  }

  return prose;
}

/** @param {string} text */
function paragraphs(text) {
  return text.split("\n").map((line) => make("p", { dir: "auto" }, line));
}
