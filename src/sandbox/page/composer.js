// The slash-command box, which offers whatever commands and options the bot has registered.

import { find, make } from "./dom.js";

const [SUBCOMMAND, INTEGER, BOOLEAN, USER, CHANNEL] = [1, 4, 5, 6, 7];
const SHORTCUTS = ["play", "daily", "hint", "stats", "help"];

export class Composer {
  #input = find("command", HTMLInputElement);
  #list = find("commands", HTMLElement);
  #options = find("options", HTMLElement);
  #shortcuts = find("shortcuts", HTMLElement);
  /** @type {Spec[]} */
  #commands = [];
  /** @type {Spec | undefined} */
  #chosen;
  /** @type {Chat | undefined} */
  #chat;
  #send;
  #complain;

  /**
   * @param {Send} send
   * @param {(problem: string) => void} complain
   */
  constructor(send, complain) {
    this.#send = send;
    this.#complain = complain;
    this.#input.oninput = () => this.#refresh();
    find("composer", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    for (const name of SHORTCUTS) {
      const onclick = () => send({ kind: "command", name, options: {} });
      this.#shortcuts.append(make("button", { type: "button", onclick }, `/${name}`));
    }
  }

  /**
   * @param {Chat} chat
   * @param {User} user
   */
  update(chat, user) {
    this.#chat = chat;
    const allowed = chat.commands.filter((command) => user.is_admin || !command.default_member_permissions);
    this.#commands = allowed.flatMap((command) => {
      const subcommands = (command.options ?? []).filter((option) => option.type === SUBCOMMAND);
      return subcommands.length ? subcommands.map((sub) => ({ ...sub, name: `${command.name} ${sub.name}` })) : [command];
    });
  }

  get #typed() {
    return this.#input.value.trimStart().replace(/^\//, "");
  }

  #refresh() {
    const typed = this.#typed.toLowerCase();
    const chosen = this.#commands.find(({ name }) => `${typed} `.startsWith(`${name} `));
    if (chosen?.name !== this.#chosen?.name) {
      const fields = (chosen?.options ?? []).map((option) => this.#field(option));
      this.#options.replaceChildren(make("p", {}, chosen?.description ?? ""), ...fields);
    }
    this.#chosen = chosen;
    const offered = chosen || !this.#input.value ? [] : this.#commands.filter(({ name }) => name.includes(typed));
    this.#list.replaceChildren(
      ...offered.map(({ name, description }) =>
        make("button", { type: "button", onclick: () => this.#choose(name) }, `/${name}`, make("span", {}, description)),
      ),
    );
    this.#list.hidden = offered.length === 0;
    this.#options.hidden = !chosen;
    this.#shortcuts.hidden = Boolean(this.#input.value);
  }

  /** @param {string} name */
  #choose(name) {
    this.#input.value = `/${name} `;
    this.#refresh();
    const required = this.#options.querySelector("[required]");
    (required instanceof HTMLElement ? required : this.#input).focus();
  }

  /** @param {Spec} option */
  #field(option) {
    const { name, description, required = false } = option;
    const choices = this.#choices(option);
    const properties = { name, title: description, required };
    if (choices) {
      const entries = ["", ...choices.keys()].map((label) => new Option(label));
      return make("label", {}, name, make("select", properties, ...entries));
    }
    const input = make("input", { ...properties, type: option.type === INTEGER ? "number" : "text", placeholder: description });
    const suggestions = make("datalist", { id: `suggestions-${name}` });
    if (option.autocomplete) {
      input.setAttribute("list", suggestions.id);
      input.onfocus = input.oninput = async () => {
        const options = { [name]: input.value };
        const outcome = await this.#send({ kind: "command", name: this.#chosen?.name ?? "", options, focused: name });
        suggestions.replaceChildren(...(outcome.suggestions ?? []).map((choice) => new Option(choice.name, choice.value)));
      };
    }
    return make("label", {}, name, input, suggestions);
  }

  /**
   * What an option can be set to, by label; nothing if it is typed.
   * @param {Spec} option
   * @returns {Map<string, unknown> | undefined}
   */
  #choices({ type, choices }) {
    if (choices?.length) return new Map(choices.map(({ name }) => [name, name]));
    if (type === BOOLEAN) return new Map([["True", true], ["False", false]]);
    if (type === USER) return new Map(this.#chat?.users.map((user) => [user.name, user]));
    if (type === CHANNEL) return new Map([["#sudoku", this.#chat?.channel]]);
    return undefined;
  }

  async #submit() {
    const command = this.#chosen;
    if (!command) {
      const first = this.#list.querySelector("button");
      return first ? first.click() : this.#complain("That is not one of your commands. Type / to see them.");
    }
    const fields = new FormData(find("composer", HTMLFormElement));
    // As in "/place 475", whatever follows the name goes to the option that is required.
    const rest = this.#typed.slice(command.name.length).trim();
    const required = command.options?.find((option) => option.required);
    if (rest && !required) return this.#complain(`Set the options of /${command.name} in the fields above the box.`);
    if (rest && required) fields.set(required.name, rest);
    /** @type {Record<string, unknown>} */
    const options = {};
    for (const option of command.options ?? []) {
      const text = String(fields.get(option.name) ?? "");
      if (text) options[option.name] = this.#choices(option)?.get(text) ?? (option.type === INTEGER ? Number(text) : text);
    }
    const typed = this.#input.value;
    const { error } = await this.#send({ kind: "command", name: command.name, options });
    if (!error && this.#input.value === typed) {
      this.#input.value = "";
      this.#refresh();
    }
  }
}
