// The touch grid keeps in step with the server: offline, and beside a teammate.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shareChat } from "./chat.js";
import { DESKTOP, Grid, TOUCH_PHONE, openGrid, openKiller } from "./grid.js";

const chat = await shareChat();

test("entries show with no answer from the server, and each is then made once", async () => {
  const grid = await openKiller(chat, DESKTOP);
  const line = { dropsAnswers: false };
  await grid.page.routeWebSocket(/socket/, (socket) => {
    line.socket = socket;
    socket.connectToServer().onMessage((frame) => line.dropsAnswers || socket.send(frame));
  });
  await grid.page.reload();
  await grid.becomes("saved");

  line.dropsAnswers = true;
  await grid.type("ArrowRight", "1", "ArrowRight", "2", "ArrowRight", "3", "Control+z");
  await grid.shows("r1c2", "data-digit", "2");
  await grid.becomes("saving");

  await line.socket.close();
  await grid.becomes("offline");
  await grid.type("ArrowRight", "4");
  await grid.shows("r1c4", "data-digit", "4");

  line.dropsAnswers = false;
  await grid.page.reload();
  await grid.becomes("saved");
  await chat.run("/play");
  assert.equal((await chat.grid()).slice(0, 5), "12040");
});

test("moves that a closed tab never sent are sent at the next visit", async () => {
  const grid = await openKiller(chat, DESKTOP);
  const context = grid.page.context();
  const url = grid.page.url();

  await context.setOffline(true);
  await grid.becomes("offline");
  await grid.type("ArrowRight", "6");
  await grid.page.close();
  await context.setOffline(false);

  const next = new Grid(await context.newPage());
  await next.page.goto(url);
  await next.shows("r1c1", "data-digit", "6");
  await next.becomes("saved");
});

test("a hint can be closed while offline, so that play goes on", async () => {
  const grid = await openKiller(chat, TOUCH_PHONE);
  await grid.button("Hint").tap();
  await grid.button("Apply").waitFor();

  await grid.page.context().setOffline(true);
  await grid.becomes("offline");
  await grid.button("Close").tap();

  await grid.button("9").waitFor();
});

test("at a co-op board, each sees the other's selection and digits", async () => {
  await chat.run("/coop");
  await chat.tap("join");
  const first = await openGrid(chat, DESKTOP);
  await chat.become("Player 2");
  await chat.tap("join");
  const second = await openGrid(chat, TOUCH_PHONE);
  await chat.become("Player 1");

  await second.cell("r5c5").tap();
  await first.page.locator("#teammates").getByText("Player 2").waitFor();

  await second.button("4").tap();
  await first.shows("r5c5", "data-digit", "4");

  // Both have seen the same move. The slower one's key must not take it out again.
  await first.cell("r5c5").click();
  await first.type("4", "ArrowRight", "Shift+Digit9");
  await second.shows("r5c6", "data-notes", "9");
  await second.shows("r5c5", "data-digit", "4");
});
