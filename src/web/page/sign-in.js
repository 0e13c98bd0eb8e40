// Getting a session, through either door. The message of each error here is for the player.

import { authorise, isActivity } from "./discord.js";
import { recall, remember } from "./storage.js";

const FORBIDDEN = 403;

/** @returns {Promise<string>} */
export async function signIn() {
  // Whoever opens an Activity next in this browser may be someone else, so nothing is stored.
  if (isActivity) {
    const { application } = await ask("api/application");
    const { session } = await ask("api/sign-in", await authorise(application));
    return session;
  }

  const ticket = location.hash.slice(1);
  if (ticket) {
    const { session } = await ask("api/sign-in", { ticket });
    dropTicket();

    // This tab keeps its own session, and new tabs start with the latest.
    remember("sessionStorage", "session", session);
    remember("localStorage", "session", session);
    return session;
  }

  const session = storedSession();
  if (!session) {
    throw new Error("Use /grid in Discord for a link to your game.");
  }
  return session;
}

/** Whether loading the page again could get further than it did. */
export function isWorthReloading() {
  return !isActivity && Boolean(location.hash || storedSession());
}

/** @param {string} session */
export function forgetSession(session) {
  for (const shelf of /** @type {const} */ (["sessionStorage", "localStorage"])) {
    if (recall(shelf, "session") === session) {
      remember(shelf, "session", "");
    }
  }
}

function storedSession() {
  return recall("sessionStorage", "session") || recall("localStorage", "session");
}

function dropTicket() {
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * @param {string} route
 * @param {object} [proof]
 */
async function ask(route, proof) {
  const headers = { "content-type": "application/json" };
  const request = proof && { method: "POST", headers, body: JSON.stringify(proof) };

  let response;
  let answer;
  try {
    response = await fetch(route, request);
    answer = await response.json();
  } catch {
    throw new Error("Nonet cannot be reached just now.");
  }

  // After any other failure the ticket is still good, and a reload tries it again.
  if (response.status === FORBIDDEN && location.hash) {
    dropTicket();
  }
  if (!response.ok) {
    throw new Error(answer.error);
  }
  return answer;
}
