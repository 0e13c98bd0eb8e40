// The demo can be played in a real browser. The tests share one chat, and run in order.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, shareChat } from "./chat.js";
import { drawn, solve } from "./nonet.js";

const chat = await shareChat();

/** The moves that finish a grid, each typed as its row, its column and its digit. */
function movesThatSolve(grid) {
  const solution = solve(grid);
  const moves = [];

  for (let cell = 0; cell < 81; cell++) {
    if (grid[cell] === "0") {
      const row = Math.floor(cell / 9) + 1;
      const column = (cell % 9) + 1;
      moves.push(`${row}${column}${solution[cell]}`);
    }
  }

  return moves;
}

/** Fails unless the caption and all of the keys under it can be seen without scrolling. */
async function assertCaptionAndKeysAreInView() {
  const log = await chat.page.locator("#scroller").boundingBox();
  const caption = await chat.lastMessage.locator(".embed").boundingBox();
  const lastKey = await chat.lastMessage.locator("button").last().boundingBox();

  assert.ok(caption.y >= log.y, "the caption is not above the screen");
  assert.ok(lastKey.y + lastKey.height <= log.y + log.height, "the keys are not below it");
  assert.ok(lastKey.x + lastKey.width <= PHONE.width, "the keys are no wider than a phone");
}

test("a newcomer gets from the welcome to a finished Mini, and a double tap starts nothing else", async () => {
  await chat.become("Player 3");
  await chat.clickAndWait(chat.button("Play today's Mini"));
  await chat.button("Play here").dblclick({ delay: 40 });
  await chat.page.getByText("👉").waitFor();

  const start = await chat.grid();
  const solution = solve(start);

  for (let blanks = start.match(/0/g).length; blanks > 0; blanks--) {
    await chat.tap(`digit:${solution[await chat.cursor(6)]}`);
  }

  await chat.page.getByText("Daily streak: 1 day.").waitFor();
  await chat.lastMessage.getByRole("button", { name: "/daily" }).click();
  assert.equal(await chat.commandBox.inputValue(), "/daily ");

  await chat.become("Player 1");
});

test("a refused tap says why between the picture and the keypad", async () => {
  await chat.run("/play", { variant: "Killer" });
  await chat.button("Try a Mini Killer").waitFor();
  await chat.run("/play");

  await chat.tap("erase");

  assert.match(await chat.lastMessage.locator("img + .embed").textContent(), /already empty/);
  await assertCaptionAndKeysAreInView();
});

test("Back is where More was, in every menu", async () => {
  const middleOfLastKey = async () => {
    const key = await chat.lastMessage.locator("button").last().boundingBox();
    return { x: key.x + key.width / 2, y: key.y + key.height / 2 };
  };

  for (const menu of ["more", "sets"]) {
    await chat.tap(menu);
    const back = await middleOfLastKey();
    await chat.tap("back");

    const nameAt = ({ x, y }) => globalThis.document.elementsFromPoint(x, y).find((it) => it.name).name;
    assert.match(await chat.page.evaluate(nameAt, back), /:more$/);
  }
});

test("a Killer is played with notes to its finish card on the keypad", async () => {
  await chat.run("/export");
  const solution = solve(await chat.lastMessage.locator("pre").first().textContent());
  await chat.run("/play");

  for (const verb of ["sets", "pencil", "next-cage", "pencil", "sums", "more", "auto"]) {
    await chat.tap(verb);
    await assertCaptionAndKeysAreInView();
  }

  for (let placed = 0; placed < 81; placed++) {
    await assertCaptionAndKeysAreInView();
    const cursor = await chat.cursor();
    await chat.tap(`digit:${solution[cursor]}`);
  }

  await chat.heading(/^Solved in/).waitFor();

  await chat.tap("share");

  assert.match(await chat.lastMessage.textContent(), /Player 1.* solved Killer · Easy/);
});

test("the review turns its pages in place", async () => {
  await chat.tap("review");
  await chat.tap("key-move");

  assert.match(await chat.lastMessage.textContent(), /Review: Killer.* move 2 of/);
});

test("a classic is played to its finish card with the form and /place", async () => {
  await chat.run("/play", { variant: "Classic", level: "Medium" });
  const [finalMove, ...otherMoves] = movesThatSolve(await chat.grid());

  await chat.tap("type");
  await chat.page.getByLabel("Row, column, digit").fill(otherMoves.join("\n"));
  await chat.clickAndWait(chat.button("Submit"));
  await chat.run(`/place ${finalMove}`);

  assert.match(await chat.lastMessage.textContent(), /Classic · Medium.*Solved in/);
});

test("what a player types stays text", async () => {
  await chat.run("/play", { id: "<img src=x>**b**" });

  assert.match(await chat.lastMessage.textContent(), /<img src=x>\*\*b\*\*/);
  assert.equal(await chat.lastMessage.locator(".content img, .content b").count(), 0);
});

test("the box offers commands, and then an option's suggestions", async () => {
  await chat.commandBox.fill("/lea");

  const offers = chat.page.locator("#commands button");
  assert.equal(await offers.count(), 2, "/leaderboard and /learn are offered");

  await chat.button("/learn").click();
  await chat.page.locator("#options [name=technique]").focus();

  await chat.page.locator("datalist option[value=x-wing]").waitFor({ state: "attached" });
});

test("a select turns the help's pages, which no other user sees", async () => {
  await chat.run("/help");

  await chat.lastMessage.getByRole("combobox").selectOption("Killer rules");
  await chat.heading("Killer rules").waitFor();

  await chat.become("Admin");
  await chat.heading("Killer rules").waitFor({ state: "detached" });
});

test("the admin sets up the daily post, and the next day brings another", async () => {
  await chat.become("Admin");
  await chat.run("/admin setup");
  const title = await chat.heading(/^Daily #/).textContent();
  const number = Number(title.match(/\d+/)[0]);

  await chat.button("Next day").click();

  await chat.heading(`Daily #${number + 1}`).waitFor();
});

test("the next day brings a reminder that is set for a later hour, and a double tap skips no day", async () => {
  const hour = (new Date().getUTCHours() + 6) % 24;
  await chat.run("/settings", { reminder: String(hour) });

  const requests = [];
  chat.page.on("request", (request) => requests.push(request.url()));
  await chat.button("Next day").dblclick();

  await chat.button("Stop reminders").waitFor();
  assert.equal(requests.filter((url) => url.endsWith("/next-day")).length, 1);
});

test("a picture that one player posts leads another to a hint, which they post back", async () => {
  const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

  await chat.become("Player 1");
  await chat.page.locator("#picture").setInputFiles(drawn(puzzle));
  await chat.become("Player 2");

  await chat.clickAndWait(chat.button("Sudoku hint"));
  await chat.clickAndWait(chat.button("Yes, show a hint"));
  assert.equal(await chat.grid(), puzzle.replaceAll(".", "0"));

  await chat.tap("post");
  await chat.become("Player 1");
  await chat.page.getByText(/Player 2.? posted a hint/).waitFor();

  await chat.commandBox.fill("/import");
  await chat.page.locator("#options [name=picture]").setInputFiles(drawn(puzzle));
  await chat.clickAndWait(chat.button("Send"));
  await chat.button("Yes, play").waitFor();
});

test("an admin's command that was typed before becoming the admin gets its options", async () => {
  await chat.become("Player 1");
  await chat.commandBox.fill("/admin reward");
  await chat.become("Admin");

  await chat.page.locator("#options [name=role]").waitFor();
  await chat.commandBox.fill("");
});

test("a streak earns a role, which the page shows, and a challenge has a post", async () => {
  await chat.become("Admin");
  await chat.run("/admin reward", { role: "@Puzzlers", streak: "1" });

  const post = await chat.run("/challenge", { title: "Week <b>1</b>", variant: "Mini" });
  await post.getByText("Week <b>1</b>").waitFor();

  await chat.run("/daily", { variant: "Mini" });
  await chat.tap("start");
  await chat.run(`/place ${solve(await chat.grid())}`);

  await chat.page.locator("#roles").getByText(/@Puzzlers: .*Admin/).waitFor();
});
