// The touch grid works in the other two engines. Discord on an iPhone is WebKit.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openChat } from "./chat.js";
import { firefox, until, webkit } from "./drivers.js";
import { askForLink, deal } from "./grid.js";

let chat;

before(async () => {
  chat = await openChat();
});

after(() => chat.close());

/** Clicks the middle of an element with a real pointer, and returns the element's width. */
async function click(driver, selector) {
  const place = await driver.evaluate(`JSON.stringify(document.querySelector('${selector}').getBoundingClientRect())`);
  const { x, y, width, height } = JSON.parse(place);

  const actions = [
    { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await driver.perform([{ type: "pointer", id: "mouse", actions }]);

  return width;
}

function type(driver, keys) {
  const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));

  return driver.perform([{ type: "key", id: "keyboard", actions }]);
}

function appears(driver, selector) {
  return until(() => driver.evaluate(`document.querySelector('${selector}') !== null`));
}

for (const [name, launch, puzzle] of [["WebKitGTK", webkit, "MK1-0001"], ["Firefox", firefox, "MK1-0002"]]) {
  test(`a Mini Killer is played to its finish in ${name}`, async (context) => {
    const solution = await deal(chat, puzzle);
    const driver = await launch();
    context.after(driver.close);

    await driver.open(await askForLink(chat));
    await appears(driver, '[data-sync="saved"]');

    assert.ok((await click(driver, "#r6c6")) >= 20);
    await type(driver, "x2v3z");
    await appears(driver, '#r6c6[data-corner="2"][data-colour="3"]');

    for (const [cell, digit] of [...solution].entries()) {
      await click(driver, `#r${Math.floor(cell / 6) + 1}c${(cell % 6) + 1}`);
      await click(driver, `#digits .colour-${digit}`);
    }

    await until(() => driver.evaluate("document.body.innerText.includes('Solved')"));
  });
}
