// Playing by keyboard. `index.html` lists the keys for players.

import { scrollCard } from "./card.js";
import { find } from "./dom.js";
import { openDialog } from "./menu.js";
import { MODES } from "./pen.js";

/** @import { Game } from "./game.js" */

/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The key of each mode, in turn. */
const MODE_KEYS = ["z", "x", "c", "v"];

/** @param {Game} game */
export function listenToKeyboard(game) {
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) {
      return;
    }

    const hasControl = event.ctrlKey || event.metaKey;
    const command = digitOrArrow(event, game) ?? (hasControl ? shortcut : plainKey)(event, game);

    if (command) {
      event.preventDefault();

      // A key that toggles something would flicker for as long as it was held.
      const mayRepeat = event.key in ARROWS || (hasControl && digitOf(event) === null);
      if (!event.repeat || mayRepeat) {
        command();
      }
    }
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Game} game
 */
function shortcut(event, game) {
  switch (letterOf(event)) {
    case "z":
      return () => game.act(event.shiftKey ? "redo" : "undo");
    case "y":
      return () => game.act("redo");
    case "a":
      return () => game.selection.set(game.screen.grid?.houses.rows.flat() ?? []);
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Game} game
 */
function digitOrArrow(event, game) {
  const digit = digitOf(event);
  const hasControl = event.ctrlKey || event.metaKey;

  if (digit && hasControl) {
    return () => game.pen.write(digit, "notes");
  }
  if (digit && isShifted(event)) {
    return () => game.pen.write(digit, game.has("shift-for-corners") ? "corners" : "notes");
  }
  if (digit) {
    return () => game.pen.write(digit);
  }

  // In a card's text, the arrows are the browser's, and scroll it.
  if (event.key in ARROWS && game.screen.grid && !document.activeElement?.matches(".prose")) {
    return () => move(event, game);
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Game} game
 */
function plainKey(event, game) {
  if (digitOf(event) === 0 || ["Backspace", "Delete"].includes(event.key)) {
    return () => game.pen.erase();
  }
  if (event.key === "?") {
    return () => openDialog("keys");
  }
  if (["PageUp", "PageDown"].includes(event.key) && game.panel.card) {
    return () => scrollCard(event.key === "PageUp" ? -1 : 1);
  }
  if (event.key === " " && !document.activeElement?.matches("button, summary, .prose")) {
    return () => game.pen.nextMode();
  }
  if (event.key === "Enter" && !document.activeElement?.matches("button, summary")) {
    return () => /** @type {HTMLElement | null} */ (document.querySelector("#card .main"))?.click();
  }
  if (event.key === "Escape") {
    return () => game.dismiss();
  }

  const letter = letterOf(event);
  if (MODE_KEYS.includes(letter)) {
    return () => game.pen.setMode(MODES[MODE_KEYS.indexOf(letter)]);
  }

  switch (letter) {
    case "n":
      return () => game.pen.toggleMode("notes");
    case "h":
      return () => game.act(event.shiftKey ? "nudge" : "hint");
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Game} game
 */
function move(event, { selection, size }) {
  const cell = selection.beside(...ARROWS[event.key], size);

  if (event.shiftKey || event.ctrlKey || event.metaKey) {
    selection.add(cell);
  } else {
    selection.set([cell]);
  }
  find("grid", HTMLElement).focus();
}

/**
 * It goes by the key's position, since Shift turns a digit into a different sign on each layout.
 * @param {KeyboardEvent} event
 */
function digitOf({ code }) {
  const match = code.match(/^(?:Digit|Numpad)(\d)$/);

  return match && Number(match[1]);
}

/**
 * Windows hides Shift on the number pad, and reports the key's other meaning, such as End.
 * @param {KeyboardEvent} event
 */
function isShifted(event) {
  const hasOtherMeaning = event.code.startsWith("Numpad") && event.key.length > 1;

  return event.shiftKey || (hasOtherMeaning && event.getModifierState("NumLock"));
}

/**
 * On a layout with no Latin letters, the key's position stands in for its letter.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  const letter = /^[ -~]$/.test(key) ? key : code.replace("Key", "");

  return letter.toLowerCase();
}
