// Where cells are, and what they are called. Rows and columns count from 0 here.
//
// Which cells make a house is the server's to say, and comes with each grid.

/** @import { Cage, Grid } from "./protocol.js" */

/** How the server writes a cell that has no digit. */
export const BLANK = ".";

/** The size of the largest grid. A cell has the same index in any other, whose rows stop short. */
export const LARGEST = 9;

/** @param {number} size */
export const digitsUpTo = (size) => Array.from({ length: size }, (_, index) => index + 1);

/**
 * How many rows the grid has. It has as many columns and digits.
 * @param {Grid | null} grid
 */
export const sizeOf = (grid) => grid?.houses.rows.length ?? LARGEST;

/** @type {(row: number, column: number) => number} */
export const cellAt = (row, column) => LARGEST * row + column;

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / LARGEST);

/** @param {number} cell */
export const columnOf = (cell) => cell % LARGEST;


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
