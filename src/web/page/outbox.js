// The moves that the server has not yet acknowledged. They outlive a dropped socket and a closed tab.
//
// Each loading of the page numbers its moves in a stream of its own. The server keeps the last
// number of each stream, so a move that is sent again, by this tab or another, is not made again.

import { forget, keysFrom, recall, remember } from "./storage.js";

/** @import { Intent, MoveId } from "./protocol.js" */
/** @import { Move } from "./types.js" */

export class Outbox {
  /** @type {Move[]} */
  moves = [];

  #stream = crypto.getRandomValues(new Uint32Array(1))[0];
  #lastNumber = 0;

  /** What the keys of this player's streams start with. It is empty until the player is known. */
  #prefix = "";

  /**
   * Takes on the moves that this player's other tabs have left unsent.
   * @param {string} player
   */
  openFor(player) {
    if (this.#prefix) {
      return;
    }
    this.#prefix = `outbox-${player}-`;

    const left = keysFrom("localStorage", this.#prefix).map((key) => read(key));
    const oldestFirst = left.sort((a, b) => a[0].madeAt - b[0].madeAt);

    this.moves = oldestFirst.flat();
  }

  /**
   * @param {Intent} intent
   * @param {number | null} game
   * @param {number} seen
   */
  add(intent, game, seen) {
    this.#lastNumber += 1;
    const move = { stream: this.#stream, number: this.#lastNumber, game, seen, intent, madeAt: Date.now() };

    this.moves.push(move);
    this.#store(this.#stream);

    return move;
  }

  /**
   * Returns the move that has been acknowledged.
   * @param {MoveId} done
   */
  acknowledge({ stream, number }) {
    const acknowledged = this.moves.find((move) => move.stream === stream && move.number === number);
    this.moves = this.moves.filter((move) => move.stream !== stream || move.number > number);

    if (stream === this.#stream) {
      this.#store(stream);
    } else {
      this.#trim(stream, number);
    }

    return acknowledged;
  }

  /** @param {number} stream */
  #store(stream) {
    this.#write(stream, this.moves.filter((move) => move.stream === stream));
  }

  /**
   * The tab whose stream this is may still be open, and may have added to it since it was read.
   * @param {number} stream
   * @param {number} number
   */
  #trim(stream, number) {
    const stored = read(this.#prefix + stream);

    this.#write(stream, stored.filter((move) => move.number > number));
  }

  /**
   * @param {number} stream
   * @param {Move[]} moves
   */
  #write(stream, moves) {
    if (moves.length > 0) {
      remember("localStorage", this.#prefix + stream, JSON.stringify(moves));
    } else {
      forget("localStorage", this.#prefix + stream);
    }
  }
}

/**
 * @param {string} key
 * @returns {Move[]}
 */
function read(key) {
  return JSON.parse(recall("localStorage", key) ?? "[]");
}
