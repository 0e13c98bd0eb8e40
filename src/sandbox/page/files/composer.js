// The slash-command box, which offers whatever commands and options the bot has registered.

import { commandsFor } from "./commands.js";
import { find, make } from "./dom.js";
import { drawField, readFields } from "./fields.js";

/** These commands have buttons of their own while the box is empty. */
const SHORTCUTS = ["play", "daily", "grid", "hint", "stats", "help"];

export class Composer {
  #form = find("composer", HTMLFormElement);
  #input = find("command", HTMLInputElement);
  #offers = find("commands", HTMLElement);
  #options = find("options", HTMLElement);
  #shortcuts = find("shortcuts", HTMLElement);

  /** @type {Chat | undefined} */
  #chat;

  /**
   * The commands that the present user can run.
   * @type {Spec[]}
   */
  #commands = [];

  /**
   * The command whose whole name is in the box.
   * @type {Spec | undefined}
   */
  #chosen;

  #send;
  #showProblem;

  /**
   * @param {Send} send
   * @param {(problem: string) => void} showProblem
   */
  constructor(send, showProblem) {
    this.#send = send;
    this.#showProblem = showProblem;

    this.#input.oninput = () => this.#refresh();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };

    // As in Discord, a command in a message is put in the box, and is not yet sent.
    find("messages", HTMLElement).addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement && target.className === "command") {
        this.#choose(target.value);
      }
    });

    for (const name of SHORTCUTS) {
      const onclick = () => send({ kind: "command", name, options: {} });
      this.#shortcuts.append(make("button", { type: "button", onclick }, `/${name}`));
    }
  }

  /**
   * Takes in the latest chat, and who is looking at it.
   * @param {Chat} chat
   * @param {User} user
   */
  update(chat, user) {
    this.#chat = chat;
    this.#commands = commandsFor(chat.commands, user);
  }

  /** What is in the box, without its slash. */
  get #typed() {
    return this.#input.value.trimStart().replace(/^\//, "");
  }

  /** Shows what goes with the text in the box: shortcuts, matching commands, or options. */
  #refresh() {
    const typed = this.#typed.toLowerCase();
    const isEmpty = this.#input.value === "";

    // The spaces keep a name from matching the start of a longer word.
    const chosen = this.#commands.find(({ name }) => `${typed} `.startsWith(`${name} `));

    // Drawing the same command's fields again would lose what is in them.
    if (chosen?.name !== this.#chosen?.name) {
      this.#drawOptions(chosen);
    }
    this.#chosen = chosen;

    const isSearching = !isEmpty && !chosen;
    const matches = isSearching ? this.#commands.filter(({ name }) => name.includes(typed)) : [];
    this.#offers.replaceChildren(...matches.map((command) => this.#drawOffer(command)));

    this.#offers.hidden = matches.length === 0;
    this.#options.hidden = !chosen;
    this.#shortcuts.hidden = !isEmpty;
  }

  /** @param {Spec} command */
  #drawOffer({ name, description }) {
    const onclick = () => this.#choose(name);

    return make("button", { type: "button", onclick }, `/${name}`, make("span", {}, description));
  }

  /** @param {Spec | undefined} command */
  #drawOptions(command) {
    const description = make("p", {}, command?.description ?? "");

    const suggest = this.#suggest.bind(this);
    const options = command?.options ?? [];
    const fields = options.map((option) => drawField(option, this.#chat, suggest));

    this.#options.replaceChildren(description, ...fields);
  }

  /**
   * Asks the bot for suggestions for an option of the chosen command.
   * @param {string} option
   * @param {string} typed
   */
  async #suggest(option, typed) {
    const outcome = await this.#send({
      kind: "command",
      name: this.#chosen?.name ?? "",
      options: { [option]: typed },
      focused: option,
    });

    return outcome.suggestions ?? [];
  }

  /**
   * Puts a command in the box, and the focus where the user has to type next.
   * @param {string} name
   */
  #choose(name) {
    this.#input.value = `/${name} `;
    this.#refresh();

    const requiredField = this.#options.querySelector("[required]");
    const next = requiredField instanceof HTMLElement ? requiredField : this.#input;
    next.focus();
  }

  #submit() {
    const firstOffer = this.#offers.querySelector("button");

    if (this.#chosen) {
      this.#run(this.#chosen);
    } else if (firstOffer) {
      firstOffer.click();
    } else {
      this.#showProblem("That is not one of your commands. Type / to see them.");
    }
  }

  /** @param {Spec} command */
  async #run(command) {
    const fields = new FormData(this.#form);

    // As in "/place 475", whatever follows the name goes to the option that is required.
    const argument = this.#typed.slice(command.name.length).trim();
    if (argument) {
      const required = command.options?.find((option) => option.required);
      if (!required) {
        this.#showProblem(`Set the options of /${command.name} in the fields above the box.`);
        return;
      }
      fields.set(required.name, argument);
    }

    const sentText = this.#input.value;
    const options = readFields(command, fields, this.#chat);
    const outcome = await this.#send({ kind: "command", name: command.name, options });

    // The user may have begun another command while the bot was answering.
    const isUntouched = this.#input.value === sentText;
    if (!outcome.error && isUntouched) {
      this.#input.value = "";
      this.#refresh();
    }
  }
}
