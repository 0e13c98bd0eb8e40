// Notes, marks and the tools for them, on the touch grid.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shareChat } from "./chat.js";
import { DESKTOP, TOUCH_PHONE, deal, openGrid, openKiller } from "./grid.js";

const chat = await shareChat();

function placesOf(wanted, solution) {
  return [...solution].flatMap((digit, cell) => (digit === wanted ? [cell] : []));
}

test("keys note, erase, undo and redo, and a conflict is marked", async () => {
  const grid = await openKiller(chat, DESKTOP);

  await grid.type("ArrowRight", "Shift+ArrowRight", "4", "Shift+Digit6");
  await grid.shows("r1c1", "data-notes", "46");
  await grid.shows("r1c2", "data-notes", "46");

  await grid.type("ArrowRight", "5", "ArrowRight", "5");
  await grid.shows("r1c3", "aria-invalid", "true");

  for (const [key, digit] of [["Delete", ""], ["Control+z", "5"], ["Control+Shift+Z", ""]]) {
    await grid.type(key);
    await grid.shows("r1c4", "data-digit", digit);
  }
});

test("the helper crosses a set out, and a selection is added up", async () => {
  const grid = await openKiller(chat, DESKTOP);

  await grid.cell("r1c1").click();
  await grid.button("Set 6+9").click();
  await grid.button("Pencil in").click();
  await grid.shows("r2c1", "data-notes", "78");

  await grid.drag("r9c2", "r9c7");
  await grid.says("These total 31. In row 9, that leaves 45 − 31 = 14 for r9c1, r9c8 and r9c9.");

  await grid.drag("r9c1", "r9c9");
  await grid.says("Whole cages and digits make 31.");
});

test("a note straight after Undo stays", async () => {
  const grid = await openKiller(chat, TOUCH_PHONE);
  await grid.cell("r5c5").tap();

  await grid.type("Shift+Digit1", "Control+z", "Shift+Digit1");
  await grid.becomes("saved");
  await grid.shows("r5c5", "data-notes", "1");

  });

test("corner marks and colours have keys of their own, and outlast a reload", async () => {
  const grid = await openKiller(chat, DESKTOP);
  assert.equal(await grid.button("Corner").isVisible(), false);

  await grid.type("ArrowRight", "Control+ArrowRight", "x", "4", "Space", "7", "Space", "2", "Control+Digit8");
  await grid.becomes("saved");
  await grid.page.reload();

  for (const [attribute, value] of Object.entries({ corner: "4", notes: "78", colour: "2" })) {
    await grid.shows("r1c2", `data-${attribute}`, value);
  }

  await grid.type("Control+a", "v", "Delete");
  await grid.shows("r1c2", "data-colour", "");
  await grid.shows("r1c2", "data-corner", "4");
});

test("a setting is kept with the player, and Select lets a thumb pick separate cells", async () => {
  const first = await openKiller(chat, DESKTOP);
  const grid = await openGrid(chat, TOUCH_PHONE);

  await first.choose("Settings");
  await first.page.getByLabel("Keys for corner marks").check();

  await grid.button("Select").tap();
  await grid.cell("r1c1").tap();
  await grid.cell("r5c5").tap();
  await grid.button("Corner").tap();
  await grid.button("3").tap();
  await grid.shows("r1c1", "data-corner", "3");
  await grid.shows("r5c5", "data-corner", "3");

  await first.page.getByLabel("Keys for corner marks").uncheck();
  await grid.button("Corner").tap();
  await grid.button("Select").tap();
  await grid.button("Select").waitFor({ state: "hidden" });
});

test("a long press locks a digit until the last of it is placed, and a double click finds them all", async () => {
  const solution = await deal(chat, "MK2-0001");
  const grid = await openGrid(chat, DESKTOP);

  await grid.button("4").click({ delay: 700 });
  const places = placesOf("4", solution);
  for (const cell of places) {
    await grid.cells.nth(cell).click();
  }

  await grid.cells.nth(places[0]).dblclick();
  await grid.becomes("saved");
  assert.equal(await grid.page.locator('[data-digit="4"][aria-selected="true"]').count(), 6);
});

test("with a digit locked, Erase takes back the cell that was tapped last", async () => {
  const grid = await openKiller(chat, DESKTOP);

  await grid.button("4").click({ delay: 700 });
  await grid.cells.nth(4).click();
  await grid.shows("r1c5", "data-digit", "4");

  await grid.button("Erase").click();
  await grid.shows("r1c5", "data-digit", "");
});

test("once a digit has unlocked itself, Erase waits for a cell to be chosen", async () => {
  const solution = await deal(chat, "MK2-0002");
  const grid = await openGrid(chat, DESKTOP);

  await grid.button("4").click({ delay: 700 });
  for (const cell of placesOf("4", solution)) {
    await grid.cells.nth(cell).click();
  }
  await grid.button("Erase").click();

  await grid.becomes("saved");
  assert.equal(await grid.page.locator('[role="gridcell"][data-digit="4"]').count(), 6);
});

test("a double tap crosses a set out once, though its answer has made the button anew", async () => {
  const grid = await openKiller(chat, DESKTOP);
  await grid.cell("r1c1").click();

  // With the page's clock stopped, the second tap is as quick as a finger's, however slow the answer.
  await grid.page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await grid.button("Set 6+9").click();
  await grid.page.locator('#sets [aria-pressed="true"]').waitFor();
  await grid.becomes("saved");
  await grid.button("Set 6+9").click();

  await grid.becomes("saved");
  assert.equal(await grid.button("Set 6+9").getAttribute("aria-pressed"), "true");
});

test("Select keeps its key in sight for as long as it is on", async () => {
  const grid = await openKiller(chat, DESKTOP);
  await grid.cell("r1c1").click();

  await grid.type("x");
  await grid.button("Select").click();
  await grid.type("z");

  assert.ok(await grid.button("Select").isVisible());
});
