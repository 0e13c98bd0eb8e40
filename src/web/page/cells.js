// Where cells are, and what they are called. Rows and columns count from 0 here.
//
// Which cells make a house is the server's to say, and comes with each grid.

/** @import { Cage, Grid } from "./protocol.js" */

/** How the server writes a cell that has no digit. */
export const BLANK = ".";

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);

/** @param {number} cell */
export const columnOf = (cell) => cell % 9;


/** @param {number} cell */
export function nameOf(cell) {
  return `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
}

/**
 * @param {number} cell
 * @param {Cage[]} cages
 */
export function cageOf(cell, cages) {
  return cages.find((cage) => cage.cells.includes(cell));
}

/**
 * The cells that share a house or a cage with `cell`.
 * @param {number} cell
 * @param {Grid} grid
 */
export function surroundingsOf(cell, { houses, cages }) {
  const groups = [...Object.values(houses).flat(), ...cages.map((cage) => cage.cells)];

  return new Set(groups.filter((cells) => cells.includes(cell)).flat());
}
