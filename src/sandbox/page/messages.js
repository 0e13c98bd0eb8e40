// The bot's messages and forms.

import { find, make } from "./dom.js";
import { markdown } from "./markdown.js";

/** @type {Map<string, { json: string, element: HTMLElement }>} */
let shown = new Map();

/**
 * Redraws the messages that have changed, once their pictures are in, so that a board never flickers.
 * @param {Chat} chat
 * @param {Send} send
 */
export async function showMessages(chat, send) {
  const entries = chat.messages.map(async (message) => {
    const json = JSON.stringify(message);
    const old = shown.get(message.id);
    const entry = old?.json === json ? old : { json, element: draw(message, chat.now, send) };
    await Promise.allSettled([...entry.element.querySelectorAll("img")].map((image) => image.decode()));
    return /** @type {const} */ ([message.id, entry]);
  });
  const next = new Map(await Promise.all(entries));
  for (const [id, { element }] of shown) if (!next.has(id)) element.remove();
  const list = find("messages", HTMLElement);
  [...next].forEach(([id, { element }], index) => {
    const old = shown.get(id)?.element;
    if (!old) list.insertBefore(element, list.children[index] ?? null);
    else if (old !== element) replaceKeepingFocus(old, element);
  });
  shown = next;
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} element
 */
function replaceKeepingFocus(old, element) {
  const focused = [...old.querySelectorAll("button")].findIndex((button) => button === document.activeElement);
  old.replaceWith(element);
  element.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}

/**
 * @param {Message} message
 * @param {number} now
 * @param {Send} send
 */
function draw(message, now, send) {
  const notes = [message.cause, message.only_for && "only you can see this"].filter(Boolean);
  const content = message.is_loading ? "Nonet is thinking…" : message.content;
  return make(
    "article",
    { id: message.id },
    make("div", { className: "byline" }, make("b", {}, "Nonet"), ...notes.map((note) => ` · ${note}`)),
    make("div", { className: "content" }, ...markdown(content, now)),
    ...message.attachments.map(({ id, filename, description }) => {
      const url = `files/${id}/${encodeURIComponent(filename)}`;
      return filename.endsWith(".png")
        ? make("img", { src: url, alt: description ?? "" })
        : make("a", { className: "file", href: url, download: filename }, filename);
    }),
    ...message.embeds.map((embed) => make("div", { className: "content embed" }, ...markdown(embed.description, now))),
    ...message.components.map(({ components }) => {
      const areKeys = components.length === 5 && components.every(({ label }) => (label ?? "").length <= 2);
      const controls = components.map((control) => drawControl(control, message.id, send));
      return make("div", { className: areKeys ? "row keys" : "row" }, ...controls);
    }),
  );
}

/**
 * @param {Control} control
 * @param {string} message
 * @param {Send} send
 */
function drawControl({ custom_id, label, style, disabled, options }, message, send) {
  if (options) {
    const choices = options.map((option) => new Option(option.label, option.value, false, option.default));
    const select = make("select", { ariaLabel: "Choose" }, ...choices);
    select.onchange = () => send({ kind: "press", message, custom_id, choice: select.value });
    return select;
  }
  const onclick = async () => {
    const { form } = await send({ kind: "press", message, custom_id });
    if (form) openForm(form, message, send);
  };
  return make("button", { className: `style-${style}`, name: custom_id, disabled: Boolean(disabled), onclick }, label ?? "");
}

/**
 * @param {Form} form
 * @param {string} message
 * @param {Send} send
 */
function openForm({ custom_id, title, components }, message, send) {
  const dialog = find("form", HTMLDialogElement);
  const controls = components.flatMap((row) => row.components);
  const inputs = controls.map(({ custom_id, placeholder, max_length }) =>
    make("textarea", { name: custom_id, placeholder: placeholder ?? "", maxLength: max_length ?? 4000, rows: 4, required: true }),
  );
  const onsubmit = () => {
    const fields = Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    send({ kind: "submit", message, custom_id, fields });
  };
  const cancel = make("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  dialog.replaceChildren(
    make(
      "form",
      { method: "dialog", onsubmit },
      make("h2", {}, title),
      ...inputs.map((input, index) => make("label", {}, controls[index].label ?? "", input)),
      make("div", { className: "row" }, cancel, make("button", { className: "style-1" }, "Submit")),
    ),
  );
  dialog.showModal();
}
