// The dialogs: More, the choice of a puzzle, the settings, the rules and the list of keys.
//
// A control in `index.html` says what it does by its data attributes.

import { isActivity } from "./discord.js";
import { find } from "./dom.js";
import { noteChange } from "./guard.js";
import { say } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Verb } from "./protocol.js" */

/** @param {string} id */
export function openDialog(id) {
  const dialog = find(id, HTMLDialogElement);
  dialog.showModal();

  // The focus goes to a dialog's first button, which in a long one is at the bottom.
  dialog.scrollTop = 0;
  noteChange();
}

/** @param {HTMLDialogElement | null} dialog */
function closeDialog(dialog) {
  if (dialog) {
    dialog.close();
    noteChange();
  }
}

export class Menus {
  #game;
  #switches = [...document.querySelectorAll("input")];

  /** @type {Game["settings"] | undefined} */
  #settingsDrawn;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;

    for (const button of document.querySelectorAll("button")) {
      button.addEventListener("click", () => {
        closeDialog(button.closest("dialog"));
        this.#obey(button.dataset);
      });
    }

    for (const input of this.#switches) {
      input.onchange = () => this.#set(input);
    }

    // A click on the backdrop is reported as one on the dialog itself.
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.addEventListener("click", (event) => event.target === dialog && closeDialog(dialog));
    }

    find("home", HTMLElement).onclick = () => game.goHome();

    // An Activity signs in afresh each time, so it has nothing to sign out of.
    find("sign-out", HTMLElement).hidden = isActivity;
    find("sign-out", HTMLElement).onclick = () => game.ask({ type: "sign-out" });
  }

  draw() {
    const { screen, playerName, settings } = this.#game;

    find("mistakes", HTMLElement).textContent = say(screen.play?.showsMistakes ? "page-hide-mistakes" : "page-show-mistakes");
    find("resign", HTMLElement).hidden = !screen.play?.isContest;
    find("pause", HTMLElement).hidden = Boolean(screen.play?.isCoop);
    find("player", HTMLElement).textContent = say("page-playing-as", { name: playerName });

    if (settings !== this.#settingsDrawn) {
      this.#settingsDrawn = settings;

      for (const input of this.#switches) {
        input.checked = input.name === settings.theme || settings.options.includes(input.name);
      }
    }
  }

  /** @param {DOMStringMap} orders */
  #obey({ act, dialog, variant, level }) {
    if (act) {
      this.#game.act(/** @type {Verb} */ (act));
    } else if (variant && level) {
      this.#game.send({ do: "open", deal: { kind: "casual", variant, level } });
    } else if (dialog) {
      openDialog(dialog);
    }
  }

  /** @param {HTMLInputElement} input */
  #set({ name, checked }) {
    // Offline, nothing is set, and the next drawing puts the switch back.
    if (this.#game.sync === "offline") {
      this.#settingsDrawn = undefined;
    }

    if (name === "dark") {
      this.#game.ask({ type: "theme", theme: checked ? "dark" : "light" });
    } else {
      this.#game.ask({ type: "set", option: name, on: checked });
    }
  }
}
