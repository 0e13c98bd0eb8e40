// The dialog that opens when the bot answers a button with a form.

import { find, make } from "./dom.js";

/** Discord's limit for a field that sets none of its own. */
const DEFAULT_MAX_LENGTH = 4000;

/** Discord's number for the style of a field that takes no line breaks. */
const ONE_LINE = 1;

/**
 * @param {Form} form
 * @param {string} messageId The message whose button opened the form.
 * @param {Send} send
 */
export function openForm(form, messageId, send) {
  const dialog = find("form", HTMLDialogElement);

  const controls = form.components.flatMap((row) => row.components);
  const inputs = controls.map(drawInput);
  const labels = controls.map((control, index) => {
    return make("label", {}, control.label ?? "", inputs[index]);
  });

  function onsubmit() {
    const fields = Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    send({ kind: "submit", message: messageId, custom_id: form.custom_id, fields });
  }

  const title = make("h2", {}, form.title);
  const cancel = make("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const submit = make("button", { className: "style-1" }, "Submit");
  const buttons = make("div", { className: "row" }, cancel, submit);

  // With this method, submitting the form also closes the dialog.
  dialog.replaceChildren(make("form", { method: "dialog", onsubmit }, title, ...labels, buttons));
  dialog.showModal();
}

/** @param {Control} control */
function drawInput(control) {
  const properties = {
    name: control.custom_id,
    value: control.value ?? "",
    placeholder: control.placeholder ?? "",
    maxLength: control.max_length ?? DEFAULT_MAX_LENGTH,
    required: true,
  };

  return control.style === ONE_LINE ? make("input", properties) : make("textarea", { ...properties, rows: 4 });
}
