// Where cells are, and what they are called. Rows, columns and boxes count from 0 here.

/** @import { Cage } from "./types.js" */

/** How the server writes a cell that has no digit. */
export const BLANK = ".";

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);

/** @param {number} cell */
export const columnOf = (cell) => cell % 9;

/** @param {number} cell */
export const boxOf = (cell) => 3 * Math.floor(rowOf(cell) / 3) + Math.floor(columnOf(cell) / 3);

export const HOUSE_KINDS = [
  { one: "row", many: "rows", houseOf: rowOf },
  { one: "column", many: "columns", houseOf: columnOf },
  { one: "box", many: "boxes", houseOf: boxOf },
];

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
 * @param {Cage[]} cages
 */
export function surroundingsOf(cell, cages) {
  const inHouses = CELLS.filter((other) =>
    HOUSE_KINDS.some(({ houseOf }) => houseOf(other) === houseOf(cell)),
  );

  return new Set([...inHouses, ...(cageOf(cell, cages)?.cells ?? [])]);
}
