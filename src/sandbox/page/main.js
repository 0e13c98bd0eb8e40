// Keeps the page in step with the sandbox.

import { Composer } from "./composer.js";
import { find } from "./dom.js";
import { showMessages } from "./messages.js";

const OFFLINE = "The demo has stopped. Start it again with “nonet demo”.";
const NEW_MESSAGE = [4, 5];

const users = find("user", HTMLSelectElement);
const problem = find("problem", HTMLElement);
const composer = new Composer(send, complain);
let waiting = new AbortController();

/** @param {string} [text] */
function complain(text = "") {
  problem.textContent = text;
  problem.hidden = !text;
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Outcome>}
 */
async function post(path, body) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const read = (/** @type {Response} */ response) => (response.ok ? response.json() : { error: "That is too long to send." });
  const outcome = await fetch(path, request).then(read, () => ({ error: OFFLINE }));
  complain(outcome.error);
  return outcome;
}

/** @type {Send} */
async function send(act) {
  const outcome = await post(`act?user=${Math.max(users.selectedIndex, 0)}`, act);
  if (NEW_MESSAGE.includes(outcome.callback ?? 0)) find("scroller", HTMLElement).scrollTop = 0;
  return outcome;
}

/** @param {Chat} chat */
async function show(chat) {
  if (users.length === 0) users.append(...chat.users.map(({ name }) => new Option(name)));
  const date = new Date(chat.now).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
  find("date", HTMLElement).textContent = date;
  composer.update(chat, chat.users[users.selectedIndex]);
  await showMessages(chat, send);
}

async function follow() {
  let has = "";
  for (;;) {
    const { signal } = (waiting = new AbortController());
    try {
      /** @type {Chat} */
      const chat = await (await fetch(`chat?user=${Math.max(users.selectedIndex, 0)}${has}`, { signal })).json();
      if (problem.textContent === OFFLINE) complain();
      await show(chat);
      has = signal.aborted ? "" : `&has=${chat.version}`;
    } catch {
      has = "";
      if (signal.aborted) continue;
      complain(OFFLINE);
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }
}

users.onchange = () => waiting.abort();
find("next-day", HTMLElement).onclick = () => post("next-day", {});
follow();
