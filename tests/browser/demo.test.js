import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { openChat, solve } from "./chat.js";

let chat;
before(async () => (chat = await openChat()));
afterEach(() => assert.deepEqual(chat.problems, []));
after(() => chat.close());

const move = (cell, digit) => `${Math.floor(cell / 9) + 1}${(cell % 9) + 1}${digit}`;

test("a Killer is played to its finish card on the keypad", async () => {
  await chat.act(() => chat.page.getByRole("button", { name: "/play" }).click());
  const board = await chat.last.boundingBox();
  assert.ok(board.y > 0 && board.x + board.width <= 390, "the whole board message fits on a phone");
  await chat.run("/export");
  const solution = solve(await chat.last.locator("pre").first().textContent());
  for (let placed = 0; placed < 81; placed++) await chat.tap(`digit:${solution[(await chat.board()).cursor]}`);
  await chat.page.getByRole("heading", { name: /^Solved in/ }).waitFor();
  await chat.tap("share");
  assert.match(await chat.last.textContent(), /Player 1.* solved Killer · Easy/);
});

test("a classic is played to its finish card with the form and /place", async () => {
  await chat.run("/play", { variant: "Classic", level: "Medium" });
  const { digits } = await chat.board();
  const moves = [...solve(digits)].map((digit, cell) => digits[cell] === "0" && move(cell, digit)).filter(Boolean);
  await chat.tap("type");
  await chat.page.getByLabel("Row, column, digit").fill(moves.slice(1).join("\n"));
  await chat.act(() => chat.page.getByRole("button", { name: "Submit" }).click());
  await chat.run(`/place ${moves[0]}`);
  assert.match(await chat.last.textContent(), /Solved in.*Classic · Medium/);
});

test("what a player types stays text", async () => {
  await chat.run("/play", { id: "<img src=x>**b**" });
  assert.match(await chat.last.textContent(), /<img src=x>\*\*b\*\*/);
  assert.equal(await chat.last.locator(".content img, .content b").count(), 0);
});

test("the box offers commands and suggestions, and a select turns the help's pages", async () => {
  await chat.page.getByLabel("Slash command").fill("/lea");
  assert.equal(await chat.page.locator("#commands button").count(), 2);
  await chat.page.getByRole("button", { name: "/learn" }).click();
  await chat.page.locator("datalist option[value=x-wing]").waitFor({ state: "attached" });
  await chat.run("/help");
  await chat.last.getByRole("combobox").selectOption("Killer rules");
  await chat.page.getByRole("heading", { name: "Killer rules" }).waitFor();
});

test("the admin sets up the daily post, and the next day brings another", async () => {
  await chat.become("Admin");
  await chat.page.getByRole("heading", { name: "Killer rules" }).waitFor({ state: "detached" });
  await chat.run("/admin setup");
  const posts = chat.page.getByRole("heading", { name: /^Daily #/ });
  const number = Number((await posts.textContent()).match(/\d+/));
  await chat.page.getByRole("button", { name: "Next day" }).click();
  await chat.page.getByRole("heading", { name: `Daily #${number + 1}` }).waitFor();
});
