// Which entry a key makes, and what the grid is likely to be after it.
//
// This is only a guess to draw at once. It knows no rule, and the server's answer replaces it.

import { BLANK } from "./cells.js";

/** @import { Grid, Intent } from "./protocol.js" */
/** @import { Contents, Entry, Mode } from "./types.js" */

const ENTRIES = ["place", "add-note", "remove-note", "add-corner", "remove-corner", "colour", "erase"];

/** @type {Mode[]} Erase takes the first of these that any selected cell has. */
const ERASING_ORDER = ["digit", "notes", "corners", "colour"];

/**
 * @param {Intent} intent
 * @returns {intent is Entry}
 */
export function isEntry(intent) {
  return ENTRIES.includes(intent.do);
}

/**
 * @param {Grid} grid
 * @param {Entry[]} entries Those that are still on their way.
 * @returns {Contents[]}
 */
export function contentsOf(grid, entries) {
  const [notes, corners, colours] = [grid.notes, grid.corners, grid.colours].map((list) => list.split(","));
  const contents = notes.map((_, cell) => ({
    digit: grid.digits[cell].replace(BLANK, ""),
    notes: notes[cell],
    corners: corners[cell],
    colour: colours[cell],
    isGiven: grid.givens[cell] !== BLANK,
    isInConflict: grid.conflicts.includes(cell),
    isMistake: grid.mistakes.includes(cell),
  }));

  for (const entry of entries) {
    const cells = entry.do === "place" ? [entry.cell] : entry.cells;

    for (const cell of cells.filter((cell) => entry.do === "colour" || !contents[cell].isGiven)) {
      Object.assign(contents[cell], changeOf(entry, contents[cell]));
    }
  }

  return contents;
}

/**
 * @param {Entry} entry
 * @param {Contents} before
 * @returns {Partial<Contents>}
 */
function changeOf(entry, before) {
  const unjudged = { isInConflict: false, isMistake: false };
  const digit = "digit" in entry ? String(entry.digit ?? "") : "";

  /** @param {string} digits */
  const withDigit = (digits) => [...new Set(digits + digit)].sort().join("");

  switch (entry.do) {
    case "erase":
      return { ...unjudged, digit: "", notes: "" };
    case "place":
      return { ...unjudged, digit, notes: "", corners: "" };
    case "add-note":
      return { notes: withDigit(before.notes) };
    case "remove-note":
      return { notes: before.notes.replace(digit, "") };
    case "add-corner":
      return { corners: withDigit(before.corners) };
    case "remove-corner":
      return { corners: digit ? before.corners.replace(digit, "") : "" };
    case "colour":
      return { colour: digit };
  }
}

/**
 * A key writes its digit in the selected cells, or takes it out if they all have it.
 * @param {Mode} mode
 * @param {number} digit
 * @param {number[]} selected
 * @param {Contents[]} contents
 * @param {(cell: number) => boolean} mayTakeOut
 * @returns {Entry}
 */
export function writing(mode, digit, selected, contents, mayTakeOut) {
  const needsBlank = mode === "notes" || mode === "corners";
  const cells = needsBlank ? those(selected, (cell) => !contents[cell].digit) : selected;

  const isThere = cells.every((cell) => contents[cell][mode].includes(String(digit)) && mayTakeOut(cell));

  switch (mode) {
    case "digit":
      return isThere ? { do: "erase", cells } : { do: "place", cell: cells[0], digit };
    case "notes":
      return { do: isThere ? "remove-note" : "add-note", cells, digit };
    case "corners":
      return { do: isThere ? "remove-corner" : "add-corner", cells, digit };
    case "colour":
      return { do: "colour", cells, digit: isThere ? null : digit };
  }
}

/**
 * Erase takes out one kind of thing at a time, starting with what the mode writes.
 * @param {Mode} mode
 * @param {number[]} selected
 * @param {Contents[]} contents
 * @returns {Entry}
 */
export function erasing(mode, selected, contents) {
  /** @param {Mode} kind */
  const cellsWith = (kind) => {
    return selected.filter((cell) => contents[cell][kind] && !(kind === "digit" && contents[cell].isGiven));
  };

  const kind = [mode, ...ERASING_ORDER].find((kind) => cellsWith(kind).length > 0);

  switch (kind) {
    case "corners":
      return { do: "remove-corner", cells: cellsWith(kind), digit: null };
    case "colour":
      return { do: "colour", cells: cellsWith(kind), digit: null };
    case "digit":
    case "notes":
      return { do: "erase", cells: cellsWith(kind) };
    default:
      return { do: "erase", cells: those(selected, (cell) => !contents[cell].isGiven) };
  }
}

/**
 * The cells that suit an entry. If none does, all are sent, and the server says what is wrong.
 * @param {number[]} cells
 * @param {(cell: number) => boolean} suits
 */
function those(cells, suits) {
  return cells.some(suits) ? cells.filter(suits) : cells;
}
