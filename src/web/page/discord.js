// The Activity's side of the talk with Discord's client, which holds the page in a frame.

import { say } from "./words.js";

const HANDSHAKE = 0;
const MESSAGE = 1;
const CLOSE = 2;

/** Discord's client answers a handshake only once, so there is no second try. */
const HANDSHAKE_PATIENCE = 15_000;

const query = new URLSearchParams(location.search);

export const isActivity = query.has("frame_id");

/**
 * Asks Discord for a code that the server can turn into the player's identity.
 * @param {string} application
 */
export async function authorise(application) {
  const ready = reply((message) => message.evt === "READY", HANDSHAKE_PATIENCE);
  post(HANDSHAKE, { v: 1, encoding: "json", client_id: application, frame_id: query.get("frame_id") });
  await ready;

  // The player may be asked for consent here, and can take as long as they like.
  const nonce = crypto.randomUUID();
  const authorised = reply((message) => message.nonce === nonce);
  post(MESSAGE, {
    cmd: "AUTHORIZE",
    nonce,
    args: {
      client_id: application,
      response_type: "code",
      state: "",
      prompt: "none",
      scope: ["identify"],
    },
  });

  const { code } = await authorised;
  return { code, instance: query.get("instance_id") ?? "" };
}

/**
 * @param {number} opcode
 * @param {object} payload
 */
function post(opcode, payload) {
  client().postMessage([opcode, payload], document.referrer || "*");
}

/** When the Activity is popped out, the client is the window that opened the pop-out. */
function client() {
  return parent.opener ?? parent;
}

/**
 * Waits for the message that `isWanted` picks out, and returns its data.
 * @param {(message: {evt?: string, nonce?: string}) => boolean} isWanted
 * @param {number} [patience]
 * @returns {Promise<{code: string}>}
 */
function reply(isWanted, patience) {
  return new Promise((resolve, reject) => {
    /** @param {string} reason */
    const fail = (reason) => reject(new Error(reason));

    if (patience) {
      setTimeout(() => fail(say("page-discord-silent")), patience);
    }

    // On a phone the client is a local file, so it is known by its window and not by its origin.
    // Nothing that it says is believed: the server asks Discord whose code it is.
    addEventListener("message", ({ source, data }) => {
      if (source !== client() || !Array.isArray(data)) {
        return;
      }

      const [opcode, message] = data;
      if (opcode === CLOSE) {
        fail(say("page-discord-refused"));
      } else if (opcode === MESSAGE && isWanted(message) && message.evt === "ERROR") {
        fail(say("page-needs-permission"));
      } else if (opcode === MESSAGE && isWanted(message)) {
        resolve(message.data);
      }
    });
  });
}
