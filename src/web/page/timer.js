// The timer. The server says where it stands, and the page only counts on from there.

import { find } from "./dom.js";

/** @import { Screen } from "./protocol.js" */

const TICK = 250;

export class Timer {
  #element = find("timer", HTMLElement);
  /** @type {Screen | undefined} */
  #screen;
  #heardAt = 0;

  constructor() {
    setInterval(() => this.#tick(), TICK);
  }

  /** @param {Screen} screen */
  draw(screen) {
    if (screen !== this.#screen) {
      this.#screen = screen;
      this.#heardAt = performance.now();
      this.#tick();
    }
  }

  #tick() {
    const { elapsed = 0, runsFor = 0 } = this.#screen ?? {};
    const since = Math.min(performance.now() - this.#heardAt, runsFor);

    this.#element.textContent = clock(Math.floor((elapsed + since) / 1000));
  }
}

/**
 * Such as 4:05, or 1:04:05.
 * @param {number} seconds
 */
function clock(seconds) {
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;

  /** @param {number} part */
  const padded = (part) => String(part).padStart(2, "0");

  const start = hours > 0 ? `${hours}:${padded(minutes)}` : minutes;
  return `${start}:${padded(seconds % 60)}`;
}
