// The dialogs: More, the choice of a game, and the list of keys.
//
// A button in `index.html` says what it does by its data attributes.

import { find, make } from "./dom.js";
import { say } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { GameInPlay, Verb } from "./protocol.js" */

export class Menus {
  #game;
  #choice = find("choice", HTMLDialogElement);

  /** @type {Game["gamesInPlay"]} */
  #gamesDrawn = [];

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;

    for (const button of document.querySelectorAll("button")) {
      button.addEventListener("click", () => {
        button.closest("dialog")?.close();
        this.#obey(button.dataset);
      });
    }

    // A click on the backdrop is reported as one on the dialog itself.
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.onclick = (event) => event.target === dialog && dialog.close();
    }
  }

  offerGames() {
    this.#game.askForGames();
    this.#choice.showModal();
  }

  draw() {
    const { screen, playerName, gamesInPlay } = this.#game;

    find("mistakes", HTMLElement).textContent = say(screen.play?.showsMistakes ? "page-hide-mistakes" : "page-show-mistakes");
    find("resign", HTMLElement).hidden = !screen.play?.isContest;
    find("pause", HTMLButtonElement).disabled = Boolean(screen.play?.isCoop);
    find("player", HTMLElement).textContent = say("page-playing-as", { name: playerName });

    if (gamesInPlay !== this.#gamesDrawn) {
      this.#gamesDrawn = gamesInPlay;
      find("in-play", HTMLElement).replaceChildren(...gamesInPlay.map((entry) => this.#makeResume(entry)));
    }
  }

  /** @param {DOMStringMap} orders */
  #obey({ act, dialog, daily, variant, level }) {
    if (act) {
      this.#game.act(/** @type {Verb} */ (act));
    } else if (daily) {
      this.#game.send({ do: "daily", variant: daily });
    } else if (variant && level) {
      this.#game.send({ do: "open", deal: { kind: "casual", variant, level } });
    } else if (dialog === "choice") {
      this.offerGames();
    } else if (dialog) {
      find(dialog, HTMLDialogElement).showModal();
    }
  }

  /** @param {GameInPlay} entry */
  #makeResume({ game, title }) {
    const onclick = () => {
      this.#choice.close();
      this.#game.send({ do: "show" }, game);
    };

    return make("button", { onclick }, title);
  }
}
