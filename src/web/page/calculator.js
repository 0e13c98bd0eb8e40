// Adds up a selection, and says what the 45 rule makes of it.

import { digitsUpTo, nameOf } from "./cells.js";
import { listOf, say } from "./words.js";

/** @import { Cage, Grid } from "./protocol.js" */
/** @import { Contents } from "./types.js" */

/** A total over more cells than this tells a player little, and is too long to read. */
const MOST_LEFTOVERS = 5;

/** For each kind of house, the messages that name one and several. */
const HOUSE_KINDS = /** @type {const} */ ([
  { kind: "rows", one: "page-row", many: "page-rows" },
  { kind: "columns", one: "page-column", many: "page-columns" },
  { kind: "boxes", one: "page-box", many: "page-boxes" },
]);

/**
 * Some houses of one kind, such as rows 1 and 2.
 * @typedef {{name: string, cells: number[], total: number}} Region
 */

/**
 * Returns nothing if the selection is neither whole houses nor of a known total.
 * @param {number[]} selected
 * @param {Grid} grid
 * @param {Contents[]} contents
 */
export function calculate(selected, { houses, cages }, contents) {
  const { known, total } = addUp(selected, cages, contents);
  const regions = HOUSE_KINDS.flatMap((names) => regionsNear(selected, houses[names.kind], names));

  if (known.length < selected.length) {
    const region = regions.find(({ cells }) => inJustOne(cells, selected).length === 0);
    return region && total > 0 ? `${say("page-known-total", { total })} ${rule(region, known, total)}` : "";
  }

  /** @param {Region} region */
  const leftoverCount = (region) => inJustOne(region.cells, known).length;
  const [nearest] = regions.filter((region) => leftoverCount(region) > 0).sort((a, b) => leftoverCount(a) - leftoverCount(b));
  const isTelling = nearest && leftoverCount(nearest) <= MOST_LEFTOVERS;

  return `${say("page-selection-total", { total })} ${isTelling ? rule(nearest, known, total) : ""}`.trim();
}

/**
 * Adds the cages that lie wholly in the selection, and the digits in the rest of it.
 * @param {number[]} selected
 * @param {Cage[]} cages
 * @param {Contents[]} contents
 */
function addUp(selected, cages, contents) {
  const whole = cages.filter(({ sum, cells }) => sum > 0 && cells.every((cell) => selected.includes(cell)));
  const caged = whole.flatMap((cage) => cage.cells);
  const filled = selected.filter((cell) => !caged.includes(cell) && contents[cell].digit);

  const parts = [...whole.map((cage) => cage.sum), ...filled.map((cell) => Number(contents[cell].digit))];
  return { known: [...caged, ...filled], total: parts.reduce((sum, part) => sum + part, 0) };
}

/**
 * The houses of one kind that the selection touches, and those that it covers.
 * @param {number[]} selected
 * @param {number[][]} houses
 * @param {(typeof HOUSE_KINDS)[number]} names
 * @returns {Region[]}
 */
function regionsNear(selected, houses, { one, many }) {
  /** @param {number} cell */
  const isSelected = (cell) => selected.includes(cell);

  // The houses have the same numbers as the digits, which each of them holds once.
  const all = digitsUpTo(houses.length);
  const houseTotal = all.reduce((sum, digit) => sum + digit);

  const touched = all.filter((number) => houses[number - 1].some(isSelected));
  const covered = all.filter((number) => houses[number - 1].every(isSelected));

  return [touched, covered]
    .filter((numbers) => numbers.length > 0)
    .map((numbers) => ({
      name: numbers.length > 1 ? say(many, { numbers: listOf(numbers.map(String)) }) : say(one, { number: numbers[0] }),
      cells: numbers.flatMap((number) => houses[number - 1]),
      total: houseTotal * numbers.length,
    }));
}

/**
 * The known cells lie inside the region, or else cover it and stick out.
 * @param {Region} region
 * @param {number[]} known
 * @param {number} total
 */
function rule(region, known, total) {
  const leftovers = inJustOne(region.cells, known);
  const count = leftovers.length;

  const houses = region.name;
  const cells = count > MOST_LEFTOVERS ? say("page-other-cells", { count }) : listOf(leftovers.map(nameOf));

  /** @type {(larger: number, smaller: number) => string} */
  const difference = (larger, smaller) => `${larger} − ${smaller} = ${larger - smaller}`;

  return known.length > region.cells.length
    ? say("page-left-outside", { houses, working: difference(total, region.total), cells })
    : say("page-left-inside", { houses, working: difference(region.total, total), cells });
}

/**
 * The cells that are in one list and not in the other.
 * @param {number[]} some
 * @param {number[]} others
 */
function inJustOne(some, others) {
  const all = [...some, ...others].sort((a, b) => a - b);

  return all.filter((cell) => some.includes(cell) !== others.includes(cell));
}
