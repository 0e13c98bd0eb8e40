// What stands between the board and the pad: the selected cage's sets, or the selection's total.

import { calculate } from "./calculator.js";
import { cageOf } from "./cells.js";
import { classes, find, make } from "./dom.js";

/** @import { Game } from "./game.js" */
/** @import { Cage, Intent } from "./types.js" */

export class Helper {
  #total = find("total", HTMLElement);
  #sets = find("sets", HTMLElement);

  /** The cage that the buttons were made for. Making them afresh would lose a tap in progress. */
  #cageDrawn = "";

  /** @param {Game} game */
  draw(game) {
    const { cells } = game.selection;
    const cages = game.screen.grid?.cages ?? [];

    const cage = cageOf(cells[0], cages);
    const isInOneCage = cells.every((cell) => cage?.cells.includes(cell));
    this.#drawSets(game, isInOneCage ? cage : undefined);

    const { contents } = game;
    const hasTotal = contents && cages.length > 0 && cells.length > 1;
    this.#total.textContent = hasTotal ? calculate(cells, cages, contents) : "";
  }

  /**
   * @param {Game} game
   * @param {Cage} [cage]
   */
  #drawSets(game, cage) {
    const look = JSON.stringify(cage ?? null);
    if (look === this.#cageDrawn) {
      return;
    }
    this.#cageDrawn = look;

    // Someone at a keyboard keeps their place among the new buttons.
    const focused = [...this.#sets.children].findIndex((child) => child === document.activeElement);
    const parts = cage?.sets ? partsOf(game, cage, cage.sets.split(" ")) : [];

    this.#sets.replaceChildren(...parts);
    parts[focused]?.focus();
  }
}

/**
 * @param {Game} game
 * @param {Cage} cage
 * @param {string[]} sets
 */
function partsOf(game, { cells, sum, needed }, sets) {
  const [cell] = cells;

  /** @type {(label: string, intent: Intent) => HTMLButtonElement} */
  const button = (label, intent) => make("button", { onclick: () => game.send(intent) }, label);

  const setButtons = sets.map((marked) => {
    const set = marked.replace(/\D/, "");
    const isCrossedOff = marked.endsWith("x");
    const isMisfit = marked.endsWith("?");

    return Object.assign(button(set, { do: "cross-off", cell, set }), {
      className: classes({ set: true, misfit: isMisfit }),
      ariaLabel: `Set ${[...set].join("+")}${isMisfit ? ", which does not fit" : ""}`,
      ariaPressed: String(isCrossedOff),
    });
  });

  const parts = [
    make("strong", {}, `${sum} in ${cells.length}`),
    ...setButtons,
    button("Pencil in", { do: "pencil-in", cell }),
  ];
  if (needed) {
    parts.push(button(`Clear ${[...needed].join(", ")} around`, { do: "clear-around", cell }));
  }

  return parts;
}
