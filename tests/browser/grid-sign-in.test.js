// Coming to the touch grid, by a link or as an Activity.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { shareChat } from "./chat.js";
import { DESKTOP, Grid, askForLink, openKiller } from "./grid.js";

const chat = await shareChat();

test("a used link says so, and shows no grid", async () => {
  const link = await askForLink(chat);
  const [first, second] = [new Grid(await chat.newPage(DESKTOP)), new Grid(await chat.newPage(DESKTOP))];

  await first.page.goto(link);
  await first.becomes("saved");
  await second.page.goto(link);

  await second.says("This link has been used");
  assert.equal(await second.cells.count(), 0);
  assert.ok(!first.page.url().includes("#"));
});

test("a name that holds markup stays text", async () => {
  const name = '<img src=x onerror="throw 1"><b>Ann</b>';
  const grid = await openKiller(chat, DESKTOP);
  await grid.page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((frame) => socket.send(JSON.stringify({ ...JSON.parse(frame), name })));
  });
  await grid.page.reload();

  await grid.choose("Settings");

  await grid.says(`Playing as ${name}`);
  assert.equal(await grid.page.locator("img, b").count(), 0);
});

test("as an Activity, the page gets its code from the client that holds it, whatever its origin", async (context) => {
  const link = new URL(await askForLink(chat));
  const client = createServer((_, response) => response.end(discordClient(link.origin)));
  await once(client.listen(0, "127.0.0.1"), "listening");
  context.after(() => client.close().closeAllConnections());

  // The demo is no Activity, so a ticket stands in for the code. `tests/e2e` has the server's side.
  const page = await chat.newPage(DESKTOP);
  const proofs = [];
  await page.route("**/api/sign-in", (route) => {
    proofs.push(route.request().postDataJSON());
    route.continue({ postData: { ticket: link.hash.slice(1) } });
  });
  await page.goto(`http://127.0.0.1:${client.address().port}`);

  await new Grid(page, page.frameLocator("iframe")).becomes("saved");
  assert.deepEqual(proofs, [{ code: "code-for-identify", instance: "i-1" }]);
});

/** A page that holds the grid in a frame, and answers it as Discord's client would. */
function discordClient(origin) {
  return `<!doctype html>
    <script>
      onmessage = ({ data: [opcode, message], source }) => {
        const answer = opcode === 0
          ? { cmd: "DISPATCH", evt: "READY", data: {} }
          : { ...message, data: { code: "code-for-" + message.args.scope } };
        source.postMessage([1, answer], "*");
      };
    </script>
    <iframe src="${origin}/?frame_id=f&instance_id=i-1" width="800" height="600"></iframe>`;
}
