// The page's state, and everything that a player can do to it. It draws nothing itself.

import { plainCard } from "./card.js";
import { sizeOf } from "./cells.js";
import { Connection } from "./connection.js";
import { contentsOf, erasing, isEntry, noting, placing } from "./entries.js";
import { Outbox } from "./outbox.js";
import { Selection } from "./selection.js";
import { forgetSession } from "./sign-in.js";
import { unhurried } from "./teammates.js";
import { say } from "./words.js";

/** @import { GameInPlay, Intent, Screen, ServerFrame, Teammate, Verb } from "./protocol.js" */
/** @import { Certainty, Contents, Entry } from "./types.js" */

/** @type {Screen} What the page shows while it has nothing from the server. */
const BLANK_SCREEN = {
  title: "Nonet",
  game: null,
  revision: 0,
  theme: "",
  elapsed: 0,
  runsFor: 0,
  notice: "",
  play: null,
  grid: null,
  marks: null,
  card: null,
  isSolved: false,
  wantsChoice: false,
};

export class Game {
  /** @type {Screen} The server's last word. */
  screen = BLANK_SCREEN;
  /** @type {GameInPlay[]} */
  gamesInPlay = [];
  /** @type {Teammate[]} */
  teammates = [];
  playerName = "";
  notice = "";
  isNoting = false;
  selection;

  #session;
  #onChange;
  #connection;
  #outbox = new Outbox();
  #tellSelection = unhurried(() => this.#connection.send({ type: "select", cells: this.selection.cells }));

  /** @type {number | null} The game to go back to, if the player does not open another. */
  #gameBeforeOpening = null;

  /**
   * @param {string} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    this.selection = new Selection(() => {
      if (this.screen.play?.isCoop) {
        this.#tellSelection();
      }
      onChange();
    });

    this.#connection = new Connection({
      greeting: () => ({ type: "hello", session, game: this.screen.game }),
      onOnline: () => this.#catchUp(),
      onOffline: onChange,
      onFrame: (frame) => this.#receive(frame),
    });
    document.addEventListener("visibilitychange", () => this.#tellVisibility());
  }

  get sync() {
    if (!this.#connection.isOnline) {
      return "offline";
    }
    return this.#outbox.moves.length > 0 ? "saving" : "saved";
  }

  get size() {
    return sizeOf(this.screen.grid);
  }

  /** What to draw in each cell, if there is a grid. */
  get contents() {
    const { grid } = this.screen;

    return grid && contentsOf(grid, this.#entriesOnTheirWay());
  }

  /** An entry closes a hint, so its marks and its card go as soon as one is made. */
  get panel() {
    const { marks, card } = this.screen;

    return this.#entriesOnTheirWay().length > 0 ? {} : { marks, card };
  }

  /** @param {number} digit */
  enter(digit) {
    const [cell, ...others] = this.selection.cells;

    if (this.isNoting || others.length > 0) {
      this.note(digit);
    } else {
      this.#write((contents, certainty) => placing(digit, cell, contents, certainty));
    }
  }

  /** Says why a key past the grid's last digit does nothing. */
  refuseDigit() {
    this.notice = say("page-no-such-digit", { size: this.size });
    this.#onChange();
  }

  /** @param {number} digit */
  note(digit) {
    this.#write((contents, certainty) => noting(digit, this.selection.cells, contents, certainty));
  }

  erase() {
    this.#write((contents) => erasing(this.selection.cells, contents));
  }

  toggleNotes() {
    this.isNoting = !this.isNoting;
    this.#onChange();
  }

  /** @param {Verb} action */
  act(action) {
    if (this.screen.play) {
      this.send({ do: "act", action, confirmed: false });
    }
  }

  /** Closes the hint or the question that is open, or else lets go of the selection. */
  dismiss() {
    if (this.screen.card && this.screen.grid) {
      this.send({ do: "show" });
    } else {
      this.selection.set([]);
    }
  }

  askForGames() {
    this.#connection.send({ type: "games" });
  }

  /**
   * Only entries can be made offline, since the page cannot show what anything else would do.
   * @param {Intent} intent
   * @param {number | null} [game]
   */
  send(intent, game = this.#gameFor(intent)) {
    this.#gameBeforeOpening = intent.do === "open" ? this.screen.game : null;

    if (this.#connection.isOnline || isEntry(intent)) {
      this.notice = "";
      this.#connection.send({ type: "move", ...this.#outbox.add(intent, game, this.screen.revision) });
    } else {
      this.notice = say("page-needs-connection");
    }

    this.#onChange();
  }

  /** @param {(contents: Contents[], certainty: Certainty) => Entry} choose */
  #write(choose) {
    const { contents } = this;
    if (!contents || !this.screen.play) {
      return;
    }

    if (this.selection.cells.length > 0) {
      const isSure = this.#outbox.moves.every((move) => isEntry(move.intent));
      this.send(choose(contents, isSure ? "sure" : "unsure"));
    } else {
      this.notice = say("page-choose-a-cell");
      this.#onChange();
    }
  }

  /**
   * "Leave this game?" is asked over the game that would be left, which may not be the open one.
   * @param {Intent} intent
   */
  #gameFor(intent) {
    const isSayingNo = intent.do === "show" && this.screen.card;

    return (isSayingNo && this.#gameBeforeOpening) || this.screen.game;
  }

  #entriesOnTheirWay() {
    const { game, play } = this.screen;
    const moves = this.#outbox.moves.filter((move) => play && move.game === game);

    return moves.map((move) => move.intent).filter(isEntry);
  }

  #catchUp() {
    for (const move of this.#outbox.moves) {
      this.#connection.send({ type: "move", ...move });
    }

    // A hidden tab that merely reconnects must not stop the timer of one that is in use.
    if (!document.hidden) {
      this.#tellVisibility();
    }
    this.#tellSelection();
  }

  #tellVisibility() {
    this.#connection.send({ type: "visibility", hidden: document.hidden });
  }

  /** @param {ServerFrame} frame */
  #receive(frame) {
    if ("done" in frame && frame.done) {
      this.#outbox.acknowledge(frame.done);
    }

    switch (frame.type) {
      case "screen":
        this.#greetOrShow(frame);
        break;
      case "timer":
        this.screen = { ...this.screen, elapsed: frame.elapsed, runsFor: frame.runsFor };
        break;
      case "games":
        this.gamesInPlay = frame.games;
        break;
      case "teammates":
        this.teammates = frame.teammates;
        break;
      case "refused":
        this.notice = frame.message;
        break;
      case "closing":
        this.notice = frame.message;
        if (!frame.retry) {
          this.#end(frame.message, frame.signedOut);
        }
    }

    this.#onChange();
  }

  /**
   * Only a socket's first screen has a name. It must not take a player from a cover or a review.
   * @param {Extract<ServerFrame, {type: "screen"}>} frame
   */
  #greetOrShow({ screen, name }) {
    const isReading = this.screen.card && !this.screen.play;
    this.playerName = name ?? this.playerName;

    if (name === undefined || !isReading) {
      this.#show(screen);
    }
  }

  /** @param {Screen} screen */
  #show(screen) {
    const isSameGame = screen.game === this.screen.game;
    this.screen = screen;
    this.notice = screen.notice;

    if (!isSameGame || !screen.play) {
      this.teammates = [];
      this.selection.set([]);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} isSignedOut
   */
  #end(text, isSignedOut) {
    if (isSignedOut) {
      forgetSession(this.#session);
      this.#outbox.clear();
    }

    this.#show({ ...BLANK_SCREEN, card: plainCard(say("page-disconnected"), text) });
  }
}
