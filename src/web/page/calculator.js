// Adds up a selection, and says what the 45 rule makes of it.

import { CELLS, DIGITS, HOUSE_KINDS, nameOf } from "./cells.js";

/** @import { Cage, Contents } from "./types.js" */

const HOUSE_TOTAL = 45;

/** A total over more cells than this tells a player little, and is too long to read. */
const MOST_LEFTOVERS = 5;

const AND = new Intl.ListFormat("en-GB");

/**
 * Some houses of one kind, such as rows 1 and 2.
 * @typedef {{name: string, cells: number[], total: number}} Region
 */

/**
 * Returns nothing if the selection is neither whole houses nor of a known total.
 * @param {number[]} selected
 * @param {Cage[]} cages
 * @param {Contents[]} contents
 */
export function calculate(selected, cages, contents) {
  const { known, total } = addUp(selected, cages, contents);
  const regions = HOUSE_KINDS.flatMap((kind) => regionsNear(selected, kind));

  if (known.length < selected.length) {
    const region = regions.find(({ cells }) => inJustOne(cells, selected).length === 0);
    return region && total > 0 ? `Whole cages and digits make ${total}. ${rule(region, known, total)}` : "";
  }

  /** @param {Region} region */
  const leftoverCount = (region) => inJustOne(region.cells, known).length;
  const [nearest] = regions.filter((region) => leftoverCount(region) > 0).sort((a, b) => leftoverCount(a) - leftoverCount(b));
  const isTelling = nearest && leftoverCount(nearest) <= MOST_LEFTOVERS;

  return `These total ${total}. ${isTelling ? rule(nearest, known, total) : ""}`.trim();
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
 * @param {(typeof HOUSE_KINDS)[number]} kind
 * @returns {Region[]}
 */
function regionsNear(selected, { one, many, houseOf }) {
  /** @param {number} number */
  const countIn = (number) => selected.filter((cell) => houseOf(cell) + 1 === number).length;

  const touched = DIGITS.filter((number) => countIn(number) > 0);
  const covered = DIGITS.filter((number) => countIn(number) === 9);

  return [touched, covered]
    .filter((numbers) => numbers.length > 0)
    .map((numbers) => ({
      name: `${numbers.length > 1 ? many : one} ${AND.format(numbers.map(String))}`,
      cells: CELLS.filter((cell) => numbers.includes(houseOf(cell) + 1)),
      total: HOUSE_TOTAL * numbers.length,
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
  const names =
    leftovers.length > MOST_LEFTOVERS ? `the other ${leftovers.length} cells` : AND.format(leftovers.map(nameOf));

  return known.length > region.cells.length
    ? `Outside ${region.name}, that leaves ${total} − ${region.total} = ${total - region.total} for ${names}.`
    : `In ${region.name}, that leaves ${region.total} − ${total} = ${region.total - total} for ${names}.`;
}

/**
 * The cells that are in one list and not in the other.
 * @param {number[]} some
 * @param {number[]} others
 */
function inJustOne(some, others) {
  return CELLS.filter((cell) => some.includes(cell) !== others.includes(cell));
}
