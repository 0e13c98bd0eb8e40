// The board: its cells, its labels, and the overlay on top of them.

import { CellView } from "./cell.js";
import { CELLS, DIGITS, cageOf, columnOf, nameOf, rowOf, surroundingsOf } from "./cells.js";
import { classes, find, make } from "./dom.js";
import { drawCages, drawMarks } from "./overlay.js";
import { drawTeammates } from "./teammates.js";

/** @import { Game } from "./game.js" */
/** @import { Cage, Candidate, Grid } from "./protocol.js" */
/** @import { Contents } from "./types.js" */

export class Board {
  #frame = find("board", HTMLElement);
  #grid = find("grid", HTMLElement);
  #cells = CELLS.map((cell) => new CellView(cell));
  #rows = DIGITS.map((_, row) => this.#makeRow(row));
  #rowLabels = makeLabels("row-labels");
  #columnLabels = makeLabels("column-labels");

  /** What the overlay's cages were last drawn from. */
  #cagesDrawn = "";

  /** @param {Game} game */
  draw(game) {
    const { contents, panel, screen } = game;
    const cages = screen.grid?.cages ?? [];

    this.#frame.className = classes({
      empty: !contents,
      killer: cages.length > 0,
      hinting: panel.marks,
      solved: screen.isSolved,
    });

    if (contents && screen.grid) {
      this.#drawCells(game, contents, screen.grid);
    } else {
      this.#grid.replaceChildren();
    }

    this.#drawCursor(game.selection.cursor);
    this.#drawCages(cages);
    drawTeammates(game.teammates);
    drawMarks(panel.marks, (candidate) => this.#placeOf(candidate));
  }

  /**
   * @param {Game} game
   * @param {Contents[]} contents
   * @param {Grid} grid
   */
  #drawCells({ selection, panel: { marks } }, contents, grid) {
    if (!this.#grid.hasChildNodes()) {
      this.#grid.append(...this.#rows);
    }

    // More colour would only confuse a hint, or a selection of several cells.
    const focus = selection.cells.length === 1 && !marks ? selection.cursor : undefined;
    const near = focus === undefined ? new Set() : surroundingsOf(focus, grid);
    const digit = focus === undefined ? "" : contents[focus].digit;

    for (const cell of CELLS) {
      const light = { isSelected: selection.cells.includes(cell), isNear: near.has(cell), digit };
      this.#cells[cell].draw(contents[cell], cageOf(cell, grid.cages), light, marks);
    }
  }

  /** @param {number} [cursor] */
  #drawCursor(cursor) {
    const hasCursor = cursor !== undefined;
    this.#grid.setAttribute("aria-activedescendant", hasCursor ? nameOf(cursor) : "");

    DIGITS.forEach((_, index) => {
      this.#rowLabels[index].classList.toggle("lit", hasCursor && rowOf(cursor) === index);
      this.#columnLabels[index].classList.toggle("lit", hasCursor && columnOf(cursor) === index);
    });
  }

  /** @param {Cage[]} cages */
  #drawCages(cages) {
    const look = JSON.stringify(cages, ["cells", "sum", "missesSum"]);

    if (look !== this.#cagesDrawn) {
      this.#cagesDrawn = look;
      drawCages(cages);
    }
  }

  /**
   * The middle of a candidate, in cells from the grid's corner.
   * @param {Candidate} candidate
   */
  #placeOf({ cell, digit }) {
    const grid = this.#grid.getBoundingClientRect();
    const note = this.#cells[cell].notes[digit - 1].getBoundingClientRect();

    return {
      x: (9 * (note.left + note.width / 2 - grid.left)) / grid.width,
      y: (9 * (note.top + note.height / 2 - grid.top)) / grid.height,
    };
  }

  /** @param {number} row */
  #makeRow(row) {
    const cells = this.#cells.filter((_, cell) => rowOf(cell) === row);

    return make("div", { role: "row" }, ...cells.map((cell) => cell.element));
  }
}

/** @param {string} id */
function makeLabels(id) {
  const labels = DIGITS.map((number) => make("span", {}, String(number)));
  find(id, HTMLElement).append(...labels);

  return labels;
}
