// What a digit key does: the mode that it writes in, and the digit that is locked for tapping.

import { erasing, writing } from "./entries.js";
import { say } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Contents, Entry, Mode } from "./types.js" */

/** @type {Mode[]} In the order of their keys, Z to V. */
export const MODES = ["digit", "corners", "notes", "colour"];

export class Pen {
  /** @type {Mode} */
  mode = "digit";

  /** @type {number | null} The digit that every cell takes when it is tapped. */
  locked = null;

  /** @type {number | null} The cell that the locked digit last went to. */
  #lastStamped = null;

  #game;
  #onChange;

  /**
   * @param {Game} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
  }

  /** One digit cannot go in several cells, so there it is a note. */
  get modeInEffect() {
    return this.mode === "digit" && this.#game.selection.cells.length > 1 ? "notes" : this.mode;
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    this.#onChange();
  }

  /** @param {Mode} mode */
  toggleMode(mode) {
    this.setMode(this.mode === mode ? "digit" : mode);
  }

  nextMode() {
    this.setMode(MODES[(MODES.indexOf(this.mode) + 1) % MODES.length]);
  }

  /** @param {number | null} digit */
  lock(digit) {
    this.locked = digit;
    this.#lastStamped = null;
    this.#game.selection.set([]);
  }

  /**
   * A tap on a digit's key.
   * @param {number} digit
   */
  press(digit) {
    if (this.locked === null) {
      this.write(digit);
    } else {
      this.lock(digit === this.locked ? null : digit);
    }
  }

  /**
   * Gives a cell the locked digit.
   * @param {number} cell
   * @param {number} digit
   */
  stamp(cell, digit) {
    this.#lastStamped = cell;
    this.#game.selection.set([cell]);
    this.write(digit);

    const placed = this.#game.contents?.filter((contents) => contents.digit === String(digit)) ?? [];
    if (this.mode === "digit" && placed.length >= this.#game.size) {
      this.lock(null);
    }

    // The lit digits show where the pen is, and a selection would only hide one of them.
    this.#game.selection.set([]);
  }

  /**
   * @param {number} digit
   * @param {Mode} [mode]
   */
  write(digit, mode = this.modeInEffect) {
    const game = this.#game;

    if (digit > game.size) {
      return game.refuse(say("page-no-such-digit", { size: game.size }));
    }

    this.#send((cells, contents) => writing(mode, digit, cells, contents, (cell) => game.mayTakeOut(mode, cell, digit)));
  }

  /** With a locked digit nothing is selected, so this takes the cell that was tapped last. */
  erase() {
    const { selection } = this.#game;

    if (this.#lastStamped !== null && selection.cells.length === 0) {
      selection.set([this.#lastStamped]);
    }

    this.#send((cells, contents) => erasing(this.mode, cells, contents));
  }

  /** @param {(cells: number[], contents: Contents[]) => Entry} choose */
  #send(choose) {
    const { contentsInSight, screen, selection } = this.#game;

    if (!contentsInSight || !screen.play) {
      return;
    }

    if (selection.cells.length > 0) {
      this.#game.send(choose(selection.cells, contentsInSight));
    } else {
      this.#game.refuse(say("page-choose-a-cell"));
    }
  }
}
