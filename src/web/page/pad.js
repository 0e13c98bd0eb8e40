// The digits, and the tools beside them.

import { LARGEST, digitsUpTo } from "./cells.js";
import { find, make } from "./dom.js";

/** @import { Game } from "./game.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Mode } from "./types.js" */

/** A key that is held for this many milliseconds locks its digit. */
const LONG_PRESS = 500;

/** @type {Mode[]} Each of these has a key with its name for an id. */
const MODES_WITH_KEYS = ["notes", "corners", "colour"];

export class Pad {
  #pad = find("pad", HTMLElement);
  #keys;

  /** @param {Game} game */
  constructor({ pen, selection }) {
    this.#keys = digitsUpTo(LARGEST).map((digit) => makeKey(digit, pen));
    find("digits", HTMLElement).append(...this.#keys);

    for (const mode of MODES_WITH_KEYS) {
      find(mode, HTMLElement).onclick = () => pen.toggleMode(mode);
    }
    find("erase", HTMLElement).onclick = () => pen.erase();
    find("select", HTMLElement).onclick = () => selection.toggleAdding();

    // A click leaves the focus where it was, so that Space still changes the mode afterwards.
    this.#pad.onmousedown = (event) => event.preventDefault();
    this.#pad.oncontextmenu = (event) => event.preventDefault();
  }

  /** @param {Game} game */
  draw({ contents, screen, selection, pen, size, sync }) {
    this.#pad.dataset.mode = pen.modeInEffect;

    for (const mode of MODES_WITH_KEYS) {
      find(mode, HTMLElement).ariaPressed = String(pen.mode === mode);
    }
    find("select", HTMLElement).ariaPressed = String(selection.isAdding);

    // A move that is still on its way can be undone too.
    find("undo", HTMLElement).ariaDisabled = String(!screen.play?.canUndo && sync === "saved");
    find("redo", HTMLElement).ariaDisabled = String(!screen.play?.canRedo);

    this.#keys.forEach((key, index) => {
      const digit = index + 1;
      const placed = contents?.filter((parts) => parts.digit === String(digit) && !parts.isInConflict) ?? [];

      key.hidden = digit > size;
      key.ariaDisabled = String(placed.length >= size && pen.mode !== "colour");
      key.ariaPressed = pen.locked === digit ? "true" : null;
    });
  }
}

/**
 * @param {number} digit
 * @param {Pen} pen
 */
function makeKey(digit, pen) {
  const key = make("button", { className: `colour-${digit}` }, String(digit));
  let alarm = 0;
  let hasLocked = false;

  key.onpointerdown = () => {
    hasLocked = false;
    alarm = setTimeout(() => {
      hasLocked = true;
      pen.lock(digit);
    }, LONG_PRESS);
  };
  key.onpointerup = key.onpointerleave = key.onpointercancel = () => clearTimeout(alarm);

  // Letting go of a long press is a click too.
  key.onclick = (click) => {
    if (!hasLocked || click.detail === 0) {
      pen.press(digit);
    }
  };

  return key;
}
