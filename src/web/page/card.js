// The card that holds a hint, a question, a cover or a finish.

import { find, make } from "./dom.js";
import { say } from "./words.js";

/** @import { Button, Card } from "./protocol.js" */

/** In milliseconds, and in pixels. */
const DOUBLE_TAP_TIME = 400;
const DOUBLE_TAP_REACH = 24;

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
  document.body.classList.toggle("has-card", Boolean(card));
  element.hidden = !card;

  if (!card) {
    element.replaceChildren();
    if (hadFocus) {
      find("grid", HTMLElement).focus();
    }
    return;
  }

  const buttons = card.buttons.map((button) => makeButton(button, onPress));
  element.replaceChildren(makeProse(card), make("footer", {}, ...buttons));

  // A question has no main button, so a stray Enter never answers it.
  const main = buttons.find((button) => button.className === "main");
  (main ?? element).focus();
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
  const buttons = label ? [{ label, intent: null, role: "main", game: null }] : [];

  return { label: "", heading, text, lesson: null, buttons };
}

/** @param {Card} card */
function makeProse({ label, heading, text, lesson }) {
  const title = make("h2", {}, heading, make("small", {}, label));
  const prose = make("div", { className: "prose" }, title, ...paragraphs(text));

  if (lesson) {
    prose.append(make("details", {}, make("summary", {}, say("page-how-it-works")), ...paragraphs(lesson)));
  }
  return prose;
}

/** @param {string} text */
function paragraphs(text) {
  return text.split("\n").map((line) => make("p", {}, line));
}

/**
 * @param {Button} button
 * @param {(button: Button) => void} onPress
 */
function makeButton(button, onPress) {
  /** @param {MouseEvent} press */
  const onclick = (press) => {
    ignoreSecondTap(press);
    onPress(button);
  };

  const element = make("button", { className: button.role, onclick }, button.label);
  element.toggleAttribute("data-confirm", button.role === "confirm");

  return element;
}

/**
 * The pad can come back under a finger, where the second half of a double tap would enter a digit.
 * @param {MouseEvent} press
 */
function ignoreSecondTap(press) {
  /** @param {MouseEvent} tap */
  const ignoreIfNear = (tap) => {
    if (Math.hypot(tap.x - press.x, tap.y - press.y) < DOUBLE_TAP_REACH) {
      tap.stopPropagation();
    }
  };

  const pad = find("pad", HTMLElement);
  pad.addEventListener("click", ignoreIfNear, true);
  setTimeout(() => pad.removeEventListener("click", ignoreIfNear, true), DOUBLE_TAP_TIME);
}
