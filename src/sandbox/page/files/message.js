// Draws a message, with its files and its controls.

import { menuCommands } from "./commands.js";
import { make } from "./dom.js";
import { openForm } from "./form.js";
import { markdown } from "./markdown.js";

/** A full row of buttons with labels this short is drawn as part of a keypad. */
const KEYS_IN_A_ROW = 5;
const LONGEST_KEY_LABEL = 4;

/** About how long Discord takes to replace a message whose button has been pressed. */
const ROUND_TRIP_MS = 250;

/**
 * @param {Message} message
 * @param {Chat} chat
 * @param {Send} send
 */
export function drawMessage(message, { now, commands }, send) {
  const text = message.is_loading ? "Nonet is thinking…" : message.content;
  const content = make("div", { className: "content" }, ...markdown(text, now));

  const files = message.attachments.map(drawAttachment);
  const embeds = message.embeds.map((embed) => drawEmbed(embed, now));
  const rows = message.components.map((row) => drawRow(row, message.id, send));

  const menu = message.author ? [drawMenu(menuCommands(commands), message.id, send)] : [];

  const parts = [drawByline(message), content, ...files, ...embeds, ...rows, ...menu];
  return make("article", { id: message.id }, ...parts);
}

/**
 * Discord has these commands under Apps, in the menu that a long press on a message opens.
 * @param {string[]} names
 * @param {string} message
 * @param {Send} send
 */
function drawMenu(names, message, send) {
  const buttons = names.map((name) => {
    const onclick = () => send({ kind: "menu", name, message });
    return make("button", { className: "style-2", onclick }, `Apps › ${name}`);
  });

  return make("div", { className: "row" }, ...buttons);
}

/** @param {Message} message */
function drawByline(message) {
  const byline = make("div", { className: "byline" }, make("b", {}, message.author?.name ?? "Nonet"));

  if (message.cause) {
    byline.append(` · ${message.cause}`);
  }
  if (message.direct_to) {
    byline.append(" · direct message");
  }
  if (message.thread) {
    byline.append(` · thread “${message.thread}”`);
  }
  if (message.only_for) {
    byline.append(" · only you can see this");
  }

  return byline;
}

/** @param {Attachment} attachment */
function drawAttachment({ id, filename, description }) {
  const url = `files/${id}/${encodeURIComponent(filename)}`;

  if (/\.(png|jpe?g|webp|gif)$/i.test(filename)) {
    return make("img", { src: url, alt: description ?? "" });
  }

  return make("a", { className: "file", href: url, download: filename }, filename);
}

/**
 * @param {Embed} embed
 * @param {number} now
 */
function drawEmbed(embed, now) {
  return make("div", { className: "content embed" }, ...markdown(embed.description, now));
}

/**
 * @param {Row} row
 * @param {string} messageId
 * @param {Send} send
 */
function drawRow(row, messageId, send) {
  const controls = row.components.map((control) => {
    if (control.url) {
      return drawLink(control);
    }

    const draw = control.options ? drawSelect : drawButton;
    return draw(control, messageId, send);
  });

  const element = make("div", { className: "row" }, ...controls);
  element.classList.toggle("full", controls.length === KEYS_IN_A_ROW);
  element.classList.toggle("keys", isKeypadRow(row));

  return element;
}

/** @param {Control} control */
function drawLink({ url, label }) {
  const properties = { className: "file", href: url, target: "_blank", rel: "noreferrer" };

  return make("a", properties, `${label} ↗`);
}

/** @param {Row} row */
function isKeypadRow(row) {
  const labels = row.components.map((control) => control.label ?? "");
  const areShort = labels.every((label) => label.length <= LONGEST_KEY_LABEL);

  return labels.length === KEYS_IN_A_ROW && areShort;
}

/**
 * @param {Control} control
 * @param {string} messageId
 * @param {Send} send
 */
function drawSelect({ custom_id, options, placeholder }, messageId, send) {
  const entries = (options ?? []).map((option) => {
    const properties = { value: option.value, selected: Boolean(option.default) };
    return make("option", properties, option.label);
  });

  // Without this the first option would look chosen, and could not be picked.
  if (placeholder) {
    entries.unshift(make("option", { selected: true, disabled: true }, placeholder));
  }

  const select = make("select", { ariaLabel: "Choose" }, ...entries);
  select.onchange = () => {
    send({ kind: "press", message: messageId, custom_id, choice: select.value });
  };

  return select;
}

/**
 * @param {Control} control
 * @param {string} messageId
 * @param {Send} send
 */
function drawButton({ custom_id, label, style, disabled }, messageId, send) {
  async function press() {
    const outcome = await send({ kind: "press", message: messageId, custom_id });
    if (outcome.form) {
      openForm(outcome.form, messageId, send);
    }
  }

  const properties = {
    className: `style-${style}`,
    name: custom_id,
    disabled: Boolean(disabled),
    /** @param {MouseEvent} click */
    onclick(click) {
      keepUnderFinger(click, press);
      press();
    },
  };

  return make("button", properties, label ?? "");
}

/**
 * The demo answers far sooner than Discord can. So that the second half of a double tap reaches the
 * same button, as it would there, a stand-in for that button stays a moment where it was tapped.
 * @param {MouseEvent} click
 * @param {() => void} press
 */
function keepUnderFinger(click, press) {
  const isByKeyboard = click.detail === 0;
  if (isByKeyboard) {
    return;
  }

  const ghost = make("div", { className: "ghost", onclick: press });
  ghost.style.translate = `${click.x}px ${click.y}px`;

  document.body.append(ghost);
  setTimeout(() => ghost.remove(), ROUND_TRIP_MS);
}
