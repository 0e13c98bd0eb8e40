// Starts the page: signs in, and then draws every part of it again whenever the game changes.

import { Board } from "./board.js";
import { drawCard, plainCard } from "./card.js";
import { find } from "./dom.js";
import { Game } from "./game.js";
import { Helper } from "./helper.js";
import { listenToKeyboard } from "./keyboard.js";
import { Menus } from "./menu.js";
import { Pad } from "./pad.js";
import { listenToPointer } from "./pointer.js";
import { isWorthReloading, signIn } from "./sign-in.js";
import { Timer } from "./timer.js";
import { fillInWords, say } from "./words.js";

/** @import { Button } from "./protocol.js" */

const SYNC_WORDS = { saved: say("page-saved"), saving: say("page-saving"), offline: say("page-offline") };

const WELCOME = plainCard(say("page-welcome"), say("page-no-game"), say("page-choose-a-puzzle"));

/** @param {string} session */
function play(session) {
  const game = new Game(session, draw);
  const board = new Board();
  const helper = new Helper();
  const pad = new Pad(game);
  const menus = new Menus(game);
  const timer = new Timer();

  listenToKeyboard(game);
  listenToPointer(game.selection);

  function draw() {
    drawStatus(game);
    drawCard(game.screen.wantsChoice ? WELCOME : game.panel.card, press);
    board.draw(game);
    helper.draw(game);
    pad.draw(game);
    menus.draw();
    timer.draw(game.screen);
  }

  /** @param {Button} button */
  function press(button) {
    if (button.intent) {
      game.send(button.intent, button.game ?? undefined);
    } else {
      menus.offerGames();
    }
  }
}

/** @param {Game} game */
function drawStatus({ screen, sync, notice, selection }) {
  document.title = screen.title;
  document.documentElement.dataset.theme = screen.theme;
  document.body.classList.toggle("in-play", Boolean(screen.play && screen.grid));

  find("title", HTMLElement).textContent = screen.title;
  find("sync", HTMLElement).dataset.sync = sync;
  find("sync", HTMLElement).ariaLive = sync === "offline" ? "polite" : "off";
  find("sync", HTMLElement).textContent = SYNC_WORDS[sync];

  // A screen reader reads this out whenever it is set, even to the same words.
  const told = find("notice", HTMLElement);
  const guide = screen.card ? "" : screen.play?.guide?.[selection.cells.length > 0 ? 1 : 0];
  const text = [notice || screen.play?.task, guide].filter(Boolean).join("\n");
  if (told.textContent !== text) {
    told.textContent = text;
  }
}

/** @param {Error} error */
function turnAway({ message }) {
  const label = say(location.hash ? "page-try-again" : "page-back-to-game");
  const card = plainCard(say("page-could-not-sign-in"), message, isWorthReloading() ? label : undefined);

  drawCard(card, () => location.reload());
}

// A new link that is opened in this tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

fillInWords();
signIn().then(play, turnAway);
