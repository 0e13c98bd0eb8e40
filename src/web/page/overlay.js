// The lines that are drawn over the cells: houses, cages, a hint's frames, and a chain's arrows.
//
// Lengths are in cells.

import { columnOf, rowOf } from "./cells.js";
import { classes, find, shape } from "./dom.js";
import { outline } from "./outlines.js";

/** @import { Run } from "./outlines.js" */
/** @import { Cage, Candidate, Houses, Marks } from "./protocol.js" */
/** @import { Point } from "./types.js" */

const CAGE_INSET = 0.08;
const DASH = 0.1;
const GAP = 0.065;

/** The room that an outline leaves for a sum. */
const SUM_HEIGHT = 0.25;
const SUM_DIGIT_WIDTH = 0.18;

/** An arrow stops this far from the middle of a candidate. */
const ARROW_CLEARANCE = 0.15;

/** How far an arrow bows out, so that it does not run over the candidates in between. */
const ARROW_BOW = 0.22;

/** @param {Houses} houses */
export function drawHouses({ rows, columns, boxes }) {
  const size = rows.length;

  /** @param {number[][]} houses */
  const pathAround = (houses) => {
    const runs = houses.flatMap((cells) => outline(cells, 0));
    const isInside = (/** @type {Run} */ run) => (run.x1 === run.x2 ? run.x1 : run.y1) % size !== 0;

    return runs.filter(isInside).map(({ x1, y1, x2, y2 }) => `M${x1} ${y1}L${x2} ${y2}`).join("");
  };

  find("overlay", SVGElement).setAttribute("viewBox", `0 0 ${size} ${size}`);
  find("cell-lines", SVGElement).setAttribute("d", pathAround([...rows, ...columns]));
  find("box-lines", SVGElement).setAttribute("d", pathAround(boxes));
}

/** @param {Cage[]} cages */
export function drawCages(cages) {
  const groups = cages.map((cage) => {
    const group = shape("g", { class: classes({ [`tint-${cage.tint}`]: true, missed: cage.missesSum }) });
    const runs = outline(cage.cells, CAGE_INSET).map((run) => clearOfSum(run, cage));

    group.append(...runs.map(dashed));
    return group;
  });

  find("cages", SVGElement).replaceChildren(...groups);
}

/**
 * @param {Marks | null | undefined} marks
 * @param {(candidate: Candidate) => Point} placeOf
 */
export function drawMarks(marks, placeOf) {
  const frames = marks?.units.flatMap((unit) => outline(unit, 0)) ?? [];
  const arrows = marks?.arrows ?? [];

  find("marks", SVGElement).replaceChildren(
    ...frames.map((run) => shape("line", { ...run, class: "frame" })),
    ...arrows.map(({ from, to, isStrong }) =>
      shape("path", {
        d: curve(placeOf(from), placeOf(to)),
        class: classes({ arrow: true, weak: !isStrong }),
      }),
    ),
  );
}

/**
 * Shortens the two runs that would start in the corner where the sum is.
 * @param {Run} run
 * @param {Cage} cage
 */
function clearOfSum(run, { cells: [head], sum }) {
  const startsAtSum = run.x1 === columnOf(head) + CAGE_INSET && run.y1 === rowOf(head) + CAGE_INSET;
  if (!startsAtSum || sum === 0) {
    return run;
  }

  const isLevel = run.y1 === run.y2;
  const sumWidth = SUM_DIGIT_WIDTH * String(sum).length;
  return isLevel ? { ...run, x1: run.x1 + sumWidth } : { ...run, y1: run.y1 + SUM_HEIGHT };
}

/**
 * The dashes are stretched to start and end the run, so that every corner is a solid one.
 * @param {Run} run
 */
function dashed(run) {
  const length = run.x2 - run.x1 + run.y2 - run.y1;
  const count = Math.round((length + GAP) / (DASH + GAP));
  const stretch = length / (count * (DASH + GAP) - GAP);

  return shape("line", { ...run, "stroke-dasharray": `${DASH * stretch} ${GAP * stretch}` });
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function curve(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bend = {
    x: (from.x + to.x) / 2 + (ARROW_BOW * (to.y - from.y)) / length,
    y: (from.y + to.y) / 2 - (ARROW_BOW * (to.x - from.x)) / length,
  };

  const start = stepToward(from, bend);
  const end = stepToward(to, bend);
  return `M ${start.x} ${start.y} Q ${bend.x} ${bend.y} ${end.x} ${end.y}`;
}

/**
 * @param {Point} point
 * @param {Point} goal
 */
function stepToward(point, goal) {
  const share = ARROW_CLEARANCE / Math.hypot(goal.x - point.x, goal.y - point.y);

  return { x: point.x + share * (goal.x - point.x), y: point.y + share * (goal.y - point.y) };
}
