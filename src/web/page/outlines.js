// The outline of a set of cells, as straight runs. Lengths are in cells.

import { LARGEST, columnOf, rowOf } from "./cells.js";

/** @typedef {{x1: number, y1: number, x2: number, y2: number}} Run */

/**
 * Each run goes rightwards or downwards.
 * @param {number[]} cells
 * @param {number} inset How far inside the cells' edges the outline lies.
 * @returns {Run[]}
 */
export function outline(cells, inset) {
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => cells.some((cell) => columnOf(cell) === x && rowOf(cell) === y);

  // Mirroring the grid in its diagonal turns its upright edges into level ones.
  const level = levelRuns(has, inset);
  const upright = levelRuns((x, y) => has(y, x), inset);

  return [...level, ...upright.map(({ x1, y1, x2, y2 }) => ({ x1: y1, y1: x1, x2: y2, y2: x2 }))];
}

/**
 * @param {(x: number, y: number) => boolean} has
 * @param {number} inset
 */
function levelRuns(has, inset) {
  const runs = [];

  for (let row = 0; row < LARGEST; row++) {
    runs.push(...runsAlong(has, inset, { row, outside: row - 1, y: row + inset }));
    runs.push(...runsAlong(has, inset, { row, outside: row + 1, y: row + 1 - inset }));
  }

  return runs;
}

/**
 * The runs along one side of a row. `outside` is the row beyond that side.
 * @param {(x: number, y: number) => boolean} has
 * @param {number} inset
 * @param {{row: number, outside: number, y: number}} side
 */
function runsAlong(has, inset, { row, outside, y }) {
  /** @param {number} x */
  const isEdge = (x) => has(x, row) && !has(x, outside);

  /**
   * A run reaches into the next cell at an inner corner, and stops short at an outer one.
   * @param {number} next
   */
  const overhang = (next) => (has(next, row) ? inset : -inset);

  const runs = [];
  let x1 = 0;

  for (let x = 0; x < LARGEST; x++) {
    if (isEdge(x) && !isEdge(x - 1)) {
      x1 = x - overhang(x - 1);
    }
    if (isEdge(x) && !isEdge(x + 1)) {
      runs.push({ x1, y1: y, x2: x + 1 + overhang(x + 1), y2: y });
    }
  }

  return runs;
}
