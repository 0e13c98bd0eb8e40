// The digits, and the tools beside them.

import { LARGEST, digitsUpTo } from "./cells.js";
import { find, make } from "./dom.js";

/** @import { Game } from "./game.js" */

export class Pad {
  #notes = find("notes", HTMLButtonElement);
  #undo = find("undo", HTMLButtonElement);
  #redo = find("redo", HTMLButtonElement);
  #keys;

  /** @param {Game} game */
  constructor(game) {
    this.#keys = digitsUpTo(LARGEST).map((digit) => make("button", { onclick: () => game.enter(digit) }, String(digit)));
    find("digits", HTMLElement).append(...this.#keys);

    this.#notes.onclick = () => game.toggleNotes();
    find("erase", HTMLButtonElement).onclick = () => game.erase();
  }

  /** @param {Game} game */
  draw({ contents, screen, selection, isNoting, size, sync }) {
    const makesNotes = isNoting || selection.cells.length > 1;
    find("digits", HTMLElement).classList.toggle("noting", makesNotes);
    this.#notes.ariaPressed = String(isNoting);

    // A move that is still on its way can be undone too.
    this.#undo.classList.toggle("spent", !screen.play?.canUndo && sync === "saved");
    this.#redo.classList.toggle("spent", !screen.play?.canRedo);

    for (const key of this.#keys) {
      const placed = contents?.filter(({ digit }) => digit === key.textContent) ?? [];
      
      key.hidden = Number(key.textContent) > size;
      key.classList.toggle("spent", placed.length >= size);
    }
  }
}
