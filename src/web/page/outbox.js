// The moves that the server has not yet acknowledged. They outlive a dropped socket and a reload.
//
// Each loading of the page numbers its moves in a stream of its own. The server keeps the last
// number of each stream, so a move that is sent again is not made again.

import { recall, remember } from "./storage.js";

/** @import { Intent, MoveId } from "./protocol.js" */
/** @import { Move } from "./types.js" */

export class Outbox {
  /** @type {Move[]} */
  moves = JSON.parse(recall("sessionStorage", "outbox") ?? "[]");

  #stream = crypto.getRandomValues(new Uint32Array(1))[0];
  #lastNumber = 0;

  /**
   * @param {Intent} intent
   * @param {number | null} game
   * @param {number} seen
   */
  add(intent, game, seen) {
    this.#lastNumber += 1;
    const move = { stream: this.#stream, number: this.#lastNumber, game, seen, intent };

    this.#keep([...this.moves, move]);
    return move;
  }

  /** @param {MoveId} done */
  acknowledge({ stream, number }) {
    this.#keep(this.moves.filter((move) => move.stream !== stream || move.number > number));
  }

  clear() {
    this.#keep([]);
  }

  /** @param {Move[]} moves */
  #keep(moves) {
    this.moves = moves;
    remember("sessionStorage", "outbox", JSON.stringify(moves));
  }
}
