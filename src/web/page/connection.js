// A WebSocket that notices when it has died, and comes back by itself.

/** @import { PageFrame, ServerFrame } from "./protocol.js" */

/** A socket that has said nothing from one ping to the next is given up. */
const PING_GAP = 10_000;

const SHORTEST_WAIT = 400;
const LONGEST_WAIT = 5000;

/**
 * @typedef {object} Listener
 * @property {() => PageFrame} greeting The first frame to send on each new socket.
 * @property {() => void} onOffline
 * @property {(frame: ServerFrame) => void} onFrame
 */

export class Connection {
  isOnline = false;

  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #hasHeard = false;
  #wait = SHORTEST_WAIT;

  /** The next ping while there is a socket, and otherwise the next attempt. */
  #alarm = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#open();

    addEventListener("offline", () => this.#socket && this.#retry());
  }

  /**
   * While the page is offline, the frame is dropped.
   * @param {PageFrame} frame
   */
  send(frame) {
    if (this.isOnline) {
      this.#socket?.send(JSON.stringify(frame));
    }
  }

  #open() {
    const url = new URL("api/socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");

    const socket = new WebSocket(url);
    socket.onopen = () => socket.send(JSON.stringify(this.#listener.greeting()));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#retry();

    this.#socket = socket;
    this.#expectWord();
  }

  /** @param {ServerFrame} frame */
  #receive(frame) {
    this.#hasHeard = true;

    if (frame.type === "closing" && frame.retry) {
      this.#retry();
    } else if (frame.type === "closing") {
      this.#close();
    } else if (!this.isOnline) {
      this.isOnline = true;
    } else {
      // A server that greets the page and then fails at its first move is not yet well.
      this.#wait = SHORTEST_WAIT;
    }

    this.#listener.onFrame(frame);
  }

  #expectWord() {
    this.#hasHeard = false;

    this.#alarm = setTimeout(() => {
      if (this.#hasHeard) {
        this.send({ type: "ping" });
        this.#expectWord();
      } else {
        this.#retry();
      }
    }, PING_GAP);
  }

  #retry() {
    this.#close();

    // The randomness keeps every page from coming back at once after a restart.
    this.#alarm = setTimeout(() => this.#open(), this.#wait * (0.5 + Math.random() / 2));
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }

  #close() {
    clearTimeout(this.#alarm);

    if (this.#socket) {
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
    }

    this.#socket = null;
    this.isOnline = false;
    this.#listener.onOffline();
  }
}
