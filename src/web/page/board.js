// The board: its cells, its labels, and the overlay on top of them.

import { CellView } from "./cell.js";
import { cageOf, columnOf, digitsUpTo, nameOf, rowOf, sizeOf, surroundingsOf } from "./cells.js";
import { classes, find, make } from "./dom.js";
import { drawCages, drawHouses, drawMarks } from "./overlay.js";
import { drawTeammates } from "./teammates.js";

/** @import { Game } from "./game.js" */
/** @import { Cage, Candidate, Grid } from "./protocol.js" */
/** @import { Contents } from "./types.js" */

export class Board {
  #frame = find("board", HTMLElement);
  #grid = find("grid", HTMLElement);
  #size = 0;

  /** @type {Map<number, CellView>} */
  #cells = new Map();

  /** @type {HTMLElement[]} */
  #rows = [];

  /** What the overlay's cages were last drawn from. */
  #cagesDrawn = "";

  /** @param {Game} game */
  draw(game) {
    const { contents, panel, screen } = game;
    const cages = screen.grid?.cages ?? [];

    this.#frame.className = classes({
      killer: cages.length > 0,
      hinting: panel.marks,
      solved: screen.isSolved,
    });

    if (contents && screen.grid) {
      this.#drawCells(game, contents, screen.grid);
    } else {
      this.#grid.replaceChildren();
    }

    this.#drawCursor(contents ? game.selection.cursor : undefined);
    this.#drawCages(cages);
    drawTeammates(game.teammates);
  }

  /**
   * This measures the cells, so it comes once everything else has its place.
   * @param {Game} game
   */
  drawArrows({ panel }) {
    drawMarks(panel.marks, (candidate) => this.#placeOf(candidate));
  }

  /**
   * Makes the cells, the labels and the lines of a grid whose size is not that of the last.
   * @param {Grid} grid
   */
  #layOut(grid) {
    const { rows } = grid.houses;
    const size = sizeOf(grid);

    this.#size = size;
    this.#cells = new Map(rows.flat().map((cell) => [cell, new CellView(cell, size)]));
    this.#rows = rows.map((cells) => make("div", { role: "row" }, ...cells.map((cell) => this.#viewOf(cell).element)));

    this.#grid.replaceChildren();
    this.#frame.style.setProperty("--size", String(size));
    drawLabels("row-labels", size);
    drawLabels("column-labels", size);
    drawHouses(grid.houses);
  }

  /**
   * @param {Game} game
   * @param {Contents[]} contents
   * @param {Grid} grid
   */
  #drawCells(game, contents, grid) {
    const { selection, pen } = game;
    const { marks } = game.panel;

    if (sizeOf(grid) !== this.#size) {
      this.#layOut(grid);
    }
    if (!this.#grid.hasChildNodes()) {
      this.#grid.append(...this.#rows);
    }

    // More colour would only confuse a hint, or a selection of several cells.
    const focus = selection.cells.length === 1 && !marks ? selection.cursor : undefined;
    const near = focus === undefined || game.has("hide-peers") ? new Set() : surroundingsOf(focus, grid);
    const digit = focus === undefined ? String(pen.locked ?? "") : contents[focus].digit;

    for (const [cell, view] of this.#cells) {
      const light = { isSelected: selection.cells.includes(cell), isNear: near.has(cell), digit };
      view.draw(contents[cell], cageOf(cell, grid.cages), light, marks);
    }
  }

  /** @param {number} [cursor] */
  #drawCursor(cursor) {
    const hasCursor = cursor !== undefined;
    
    if (hasCursor) {
      this.#grid.setAttribute("aria-activedescendant", nameOf(cursor));
    } else {
      this.#grid.removeAttribute("aria-activedescendant");
    }

    lightLabel("row-labels", hasCursor ? rowOf(cursor) : undefined);
    lightLabel("column-labels", hasCursor ? columnOf(cursor) : undefined);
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
    const note = this.#viewOf(cell).notes[digit - 1].getBoundingClientRect();

    return {
      x: (this.#size * (note.left + note.width / 2 - grid.left)) / grid.width,
      y: (this.#size * (note.top + note.height / 2 - grid.top)) / grid.height,
    };
  }

  /** @param {number} cell */
  #viewOf(cell) {
    return /** @type {CellView} */ (this.#cells.get(cell));
  }
}

/**
 * @param {string} id
 * @param {number} size
 */
function drawLabels(id, size) {
  const labels = digitsUpTo(size).map((number) => make("span", {}, String(number)));

  find(id, HTMLElement).replaceChildren(...labels);
}

/**
 * @param {string} id
 * @param {number} [lit] The index of the row or the column.
 */
function lightLabel(id, lit) {
  const labels = [...find(id, HTMLElement).children];

  labels.forEach((label, index) => label.classList.toggle("lit", index === lit));
}
