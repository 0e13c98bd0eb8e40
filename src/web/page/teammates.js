// The selections of the others at a co-op board, and telling them of this page's.

import { columnOf, rowOf } from "./cells.js";
import { find, shape } from "./dom.js";
import { outline } from "./outlines.js";

/** @import { Teammate } from "./protocol.js" */

/** A drag changes the selection many times a second, and the others need not see each change. */
const TELLING_GAP = 150;

const LONGEST_TAG = 8;

/** Turning the hue by this much for each page keeps any few of them far apart. */
const GOLDEN_ANGLE = 137.5;

/** @param {Teammate[]} teammates */
export function drawTeammates(teammates) {
  const present = teammates.filter(({ cells }) => cells.length > 0);

  find("teammates", SVGElement).replaceChildren(...present.map(drawOne));
}

/** @param {Teammate} teammate */
function drawOne({ id, name, cells }) {
  const group = shape("g", {});
  group.style.setProperty("--hue", String(id * GOLDEN_ANGLE));

  const last = cells[cells.length - 1];
  const tag = shape("text", { x: columnOf(last) + 0.5, y: rowOf(last) + 1.03 });
  tag.textContent = [...name].slice(0, LONGEST_TAG).join("");

  group.append(...outline(cells, 0.04).map((run) => shape("line", run)), tag);
  return group;
}

/**
 * Wraps `tell`, so that a run of calls makes only one, a moment after the first.
 * @param {() => void} tell
 */
export function unhurried(tell) {
  let isWaiting = false;

  return () => {
    if (!isWaiting) {
      isWaiting = true;
      setTimeout(() => {
        isWaiting = false;
        tell();
      }, TELLING_GAP);
    }
  };
}
