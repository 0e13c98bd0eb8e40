// In each language a Mini can be played and a Killer's hint read, and nothing overflows a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, shareChat } from "./chat.js";
import { TOUCH_PHONE, openGrid } from "./grid.js";
import { solve } from "./nonet.js";

const NARROWEST = { ...TOUCH_PHONE, viewport: { width: 320, height: 640 } };

/** The longest that the page's guard against double taps may last, in milliseconds. */
const GUARD = 500;

const chat = await shareChat();

/** Starts a puzzle of the bank in chat, leaving any other game. */
async function play(id) {
  const answer = await chat.run("/play", { id });

  if (await answer.locator('button[name$=":confirm"]').count()) {
    await chat.tap("confirm");
  }
}

/** The texts of those of the elements that are cut off, or that stick out of the screen. */
function overflowing(elements) {
  return elements.evaluateAll((all) => {
    const overflows = (element) =>
      element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > globalThis.innerWidth;

    return all.filter((it) => it.checkVisibility() && overflows(it)).map((it) => it.textContent.trim());
  });
}

async function assertKeysFit() {
  assert.deepEqual(await overflowing(chat.lastMessage.locator("button")), []);
}

async function assertPageFits(grid) {
  assert.deepEqual(await overflowing(grid.page.locator("body, button, dialog > div, #card")), []);
}

async function playMiniInChat() {
  await play("M1-0001");

  const start = await chat.grid();
  const solution = solve(start);

  for (let blanks = start.match(/0/g).length; blanks > 0; blanks--) {
    await chat.tap(`digit:${solution[await chat.cursor(6)]}`);
  }

  assert.equal(await chat.grid(), solution);
  await assertKeysFit();
}

async function playMiniOnGrid(grid) {
  await play("M1-0002");
  await grid.cell("r9c9").waitFor({ state: "detached" });
  await grid.page.waitForTimeout(GUARD);

  const start = await chat.grid();
  const solution = solve(start);

  for (const { index } of start.matchAll(/0/g)) {
    await grid.cell(`r${Math.floor(index / 6) + 1}c${(index % 6) + 1}`).tap();
    await grid.page.keyboard.press(solution[index]);
  }

  await grid.page.locator("body.is-over").waitFor();
  await assertPageFits(grid);
}

for (const locale of ["es-ES", "pt-BR", "de", "fr"]) {
  test(`in ${locale}, the keys fit a phone of ${PHONE.width} px and the grid one of 320`, async () => {
    await Promise.all([chat.page.waitForResponse(/locale/), chat.page.locator("#language").selectOption(locale)]);
    await playMiniInChat();

    await play("K3-0042");
    for (const verb of ["sets", "back", "more", "nudge", "hint"]) {
      await chat.tap(verb);
      await assertKeysFit();
    }

    const grid = await openGrid(chat, NARROWEST);
    assert.equal(await grid.page.locator("html").getAttribute("lang"), locale.slice(0, 2));

    await grid.page.locator("#card h2").waitFor();
    await assertPageFits(grid);

    await grid.page.waitForTimeout(GUARD);
    await grid.page.locator("#card button").last().tap();
    await grid.page.locator("#pad").waitFor();
    await assertPageFits(grid);

    for (const dialog of await grid.page.locator("dialog").all()) {
      await dialog.evaluate((it) => it.showModal());
      await assertPageFits(grid);
      await dialog.evaluate((it) => it.close());
    }

    await playMiniOnGrid(grid);
    await chat.closeOtherPages();
  });
}

test("a page that was opened in one language takes up another when its player chooses that", async () => {
  await play("K1-0001");
  const grid = await openGrid(chat, TOUCH_PHONE);

  await chat.run("/settings", { language: "English" });

  await grid.button("Undo").waitFor();
  assert.equal(await grid.page.locator("html").getAttribute("lang"), "en");
});
