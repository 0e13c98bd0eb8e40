// Playing by keyboard. `index.html` lists the keys for players.

import { find } from "./dom.js";

/** @import { Game } from "./game.js" */

/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** @param {Game} game */
export function listenToKeyboard(game) {
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) {
      return;
    }

    const command = event.ctrlKey || event.metaKey ? shortcut(event, game) : plainKey(event, game);
    if (command) {
      event.preventDefault();

      // A key that toggles something would flicker for as long as it was held.
      const mayRepeat = event.key in ARROWS || event.ctrlKey || event.metaKey;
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
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Game} game
 */
function plainKey(event, game) {
  const digit = digitOf(event);
  if (digit && digit > game.size) {
    return () => game.refuseDigit();
  }
  if (digit) {
    return () => (isShifted(event) ? game.note(digit) : game.enter(digit));
  }
  if (digit === 0 || ["Backspace", "Delete"].includes(event.key)) {
    return () => game.erase();
  }
  if (event.key in ARROWS) {
    return () => move(event, game);
  }
  if (event.key === "?") {
    return () => find("keys", HTMLDialogElement).showModal();
  }
  if (event.key === "Enter" && !document.activeElement?.matches("button, summary")) {
    return () => /** @type {HTMLElement | null} */ (document.querySelector("#card .main"))?.click();
  }
  if (event.key === "Escape") {
    return () => game.dismiss();
  }

  switch (letterOf(event)) {
    case "n":
      return () => game.toggleNotes();
    case "h":
      return () => game.act("hint");
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Game} game
 */
function move(event, { selection, size }) {
  const cell = selection.beside(...ARROWS[event.key], size);

  if (event.shiftKey) {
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
