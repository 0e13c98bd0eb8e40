// Whole games on the touch grid, on every size of screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openChat, shareChat } from "./chat.js";
import { DESKTOP, TOUCH_PHONE, deal, openGrid, openKiller } from "./grid.js";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];

const chat = await shareChat();

test("a Hard Killer is played by touch on the smallest phone, and then reviewed", async () => {
  const solution = await deal(chat, "K3-0007");
  const grid = await openGrid(chat, { ...TOUCH_PHONE, viewport: SCREENS[0] });

  await grid.cell("r1c1").tap();
  for (const name of ["Notes", "3", "7", "Notes"]) {
    await grid.button(name).tap();
  }
  await grid.shows("r1c1", "data-notes", "37");

  for (const [cell, digit] of [...solution].entries()) {
    await grid.cells.nth(cell).tap();
    await grid.button(digit).tap();
  }
  await grid.says("Solved");

  await grid.button("Review").tap();
  await grid.says("Key move 1");
});

test("a Mini Killer has six digits and a rule of 21, and the same page then plays a 9x9", async () => {
  const solution = await deal(chat, "MK1-0042");
  const grid = await openGrid(chat, DESKTOP);

  assert.equal(await grid.cells.count(), 36);
  assert.equal(await grid.button("7").isVisible(), false);

  await grid.cell("r1c1").click();
  await grid.type("7");
  await grid.says("from 1 to 6");

  // The arrows wrap round at the Mini's own edge.
  await grid.type("ArrowUp", "ArrowLeft");
  await grid.shows("r6c6", "aria-selected", "true");

  await grid.drag("r1c1", "r1c6");
  await grid.says(/21/);

  for (const [cell, digit] of [...solution].entries()) {
    await grid.cells.nth(cell).click();
    await grid.button(digit).click();
  }
  await grid.says("Solved");

  await grid.button("New puzzle").click();
  await grid.page.getByRole("group", { name: "Classic" }).getByRole("button", { name: "Easy" }).click();
  await grid.cell("r9c9").waitFor();
  assert.equal(await grid.button("9").isVisible(), true);
});

test("a Hard Killer is played by keyboard alone", async () => {
  const solution = await deal(chat, "K3-0008");
  const grid = await openGrid(chat, DESKTOP);

  await grid.type("ArrowRight");
  for (const [cell, digit] of [...solution].entries()) {
    const isBlank = (await grid.cells.nth(cell).getAttribute("data-digit")) === "";
    await grid.type(...(isBlank ? [`Numpad${digit}`] : []), "ArrowRight");

    if (cell % 9 === 8) {
      await grid.type("ArrowDown");
    }
  }

  await grid.says("Solved");
});

test("the board and the pad fit every screen, with keys that a finger can hit", async () => {
  const grid = await openKiller(chat, DESKTOP);

  for (const screen of SCREENS) {
    await grid.page.setViewportSize(screen);

    for (const part of [grid.cell("r1c1"), grid.cell("r9c9"), grid.button("1"), grid.button("More")]) {
      const { x, y, width, height } = await part.boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height);
    }

    const key = await grid.button("5").boundingBox();
    assert.ok(key.width >= 44 && key.height >= 44, `keys are small at ${screen.width}`);
  }
});

test("a hint is drawn on the board, a chain as arrows, and a pause hides it all", async () => {
  await chat.run("/learn", { technique: "XY-Chain" });
  await chat.tap("practise");
  const grid = await openGrid(chat, TOUCH_PHONE);

  await grid.button("Hint").tap();
  await grid.page.locator(".arrow.weak").first().waitFor({ state: "attached" });
  assert.ok((await grid.page.locator(".struck").count()) > 0);

  await grid.button("Pause").tap();
  await grid.says("Paused");
  assert.equal(await grid.page.locator("[role=gridcell], .arrow").count(), 0);
});

test("a cell keeps 20 pixels on the smallest screens, and Pencil in stays in sight on a small phone", async () => {
  const grid = await openKiller(chat, DESKTOP);

  for (const [width, height] of [[360, 280], [320, 180], [412, 380], [480, 270]]) {
    await grid.page.setViewportSize({ width, height });
    assert.ok((await grid.cell("r5c5").boundingBox()).width >= 20, `cells are small at ${width}x${height}`);
    await grid.button("9").click({ trial: true });
  }

  await grid.page.setViewportSize(SCREENS[0]);
  await grid.cell("r9c2").click();
  const { x, width } = await grid.button("Pencil in").boundingBox();
  assert.ok(x + width <= SCREENS[0].width);
});

test("a very first game moves the selection from blank to blank, and finds its way back", async (context) => {
  const own = await openChat();
  context.after(() => own.close());

  const solution = await deal(own, "M1-0894");
  const grid = await openGrid(own, TOUCH_PHONE);
  const selected = grid.frame.locator('[aria-selected="true"][data-digit=""]');

  const first = await selected.getAttribute("data-cell");
  await grid.frame.locator('[aria-selected="false"][data-digit=""]').first().tap();
  await grid.says("Tap the empty cell in the frame");
  await grid.cell(first).tap();

  for (let left = await grid.frame.locator('[data-digit=""]').count(); left > 0; left--) {
    const [, row, , column] = await selected.getAttribute("data-cell");

    await grid.type(solution[6 * (row - 1) + (column - 1)]);
  }

  await grid.says("Solved");
});
