// Digits, notes and erasures: which one a key makes, and what the grid is likely to be after it.
//
// This is only a guess to draw at once. It knows no rule, and the server's answer replaces it.

import { BLANK } from "./cells.js";

/** @import { Grid, Intent } from "./protocol.js" */
/** @import { Certainty, Contents, Entry } from "./types.js" */

/**
 * @param {Intent} intent
 * @returns {intent is Entry}
 */
export function isEntry(intent) {
  return ["place", "add-note", "remove-note", "erase"].includes(intent.do);
}

/**
 * @param {Grid} grid
 * @param {Entry[]} entries Those that are still on their way.
 * @returns {Contents[]}
 */
export function contentsOf(grid, entries) {
  const notes = grid.notes.split(",");
  const contents = notes.map((_, cell) => ({
    digit: grid.digits[cell].replace(BLANK, ""),
    notes: notes[cell],
    isGiven: grid.givens[cell] !== BLANK,
    isInConflict: grid.conflicts.includes(cell),
    isMistake: grid.mistakes.includes(cell),
  }));

  for (const entry of entries) {
    const cells = entry.do === "place" ? [entry.cell] : entry.cells;

    for (const cell of cells.filter((cell) => !contents[cell].isGiven)) {
      const unjudged = { isInConflict: false, isMistake: false };
      Object.assign(contents[cell], unjudged, changeOf(entry, contents[cell]));
    }
  }

  return contents;
}

/**
 * @param {Entry} entry
 * @param {Contents} before
 */
function changeOf(entry, before) {
  if (entry.do === "erase") {
    return { digit: "", notes: "" };
  }

  const digit = String(entry.digit);
  const others = before.notes.replace(digit, "");

  switch (entry.do) {
    case "place":
      return { digit, notes: "" };
    case "add-note":
      return { notes: [...others, digit].sort().join("") };
    case "remove-note":
      return { notes: others };
  }
}

/**
 * Placing the digit that a cell already holds takes it out again.
 * @param {number} digit
 * @param {number} cell
 * @param {Contents[]} contents
 * @param {Certainty} certainty
 * @returns {Entry}
 */
export function placing(digit, cell, contents, certainty) {
  const isThere = certainty === "sure" && contents[cell].digit === String(digit);

  return isThere ? erasing([cell], contents) : { do: "place", cell, digit };
}

/**
 * Adds the note to each blank, or takes it from them if they all have it.
 * @param {number} digit
 * @param {number[]} selected
 * @param {Contents[]} contents
 * @param {Certainty} certainty
 * @returns {Entry}
 */
export function noting(digit, selected, contents, certainty) {
  const cells = those(selected, (cell) => !contents[cell].digit);
  const isInAll = cells.every((cell) => contents[cell].notes.includes(String(digit)));

  return { do: isInAll && certainty === "sure" ? "remove-note" : "add-note", cells, digit };
}

/**
 * @param {number[]} selected
 * @param {Contents[]} contents
 * @returns {Entry}
 */
export function erasing(selected, contents) {
  return { do: "erase", cells: those(selected, (cell) => !contents[cell].isGiven) };
}

/**
 * The cells that suit an entry. If none does, all are sent, and the server says what is wrong.
 * @param {number[]} cells
 * @param {(cell: number) => boolean} suits
 */
function those(cells, suits) {
  return cells.some(suits) ? cells.filter(suits) : cells;
}
