// Uses the touch grid as a player would, having come by the demo's link.

import { solve } from "./nonet.js";

export const TOUCH_PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

/** Asks the chat for a link to the touch grid. */
export async function askForLink(chat) {
  const answer = await chat.run("/grid");

  return answer.getByRole("link").getAttribute("href");
}

/** Starts a puzzle of the bank in chat, leaving any other game, and returns its solution. */
export async function deal(chat, id) {
  const answer = await chat.run("/play", { id });
  if (await answer.locator('button[name$=":confirm"]').count()) {
    await chat.tap("confirm");

    if (await chat.waitOutLimit(chat.lastMessage)) {
      return deal(chat, id);
    }
  }

  const exported = await chat.run("/export");
  return solve(await exported.locator("pre").first().innerText());
}

/** Opens a fresh link on a new device, and waits until the page is in step with the server. */
export async function openGrid(chat, device) {
  const link = await askForLink(chat);
  const grid = new Grid(await chat.newPage(device));

  await grid.page.goto(link);
  await grid.becomes("saved");
  return grid;
}

/** Opens a new game of K3-0042, whose first cage is a 15 in r1c1 and r2c1. */
export async function openKiller(chat, device) {
  await deal(chat, "K1-0001");
  await deal(chat, "K3-0042");

  return openGrid(chat, device);
}

export class Grid {
  /** `frame` is given where the grid is inside another page. */
  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
  }

  get cells() {
    return this.frame.getByRole("gridcell");
  }

  cell(name) {
    return this.frame.locator(`[data-cell="${name}"]`);
  }

  button(name) {
    return this.frame.getByRole("button", { name, exact: true });
  }

  /** Waits until the page is "saved", "saving" or "offline". */
  becomes(state) {
    return this.frame.locator(`[data-sync="${state}"]`).waitFor({ state: "attached" });
  }

  /** Waits until a cell's attribute, such as `data-digit`, has a value. */
  shows(name, attribute, value) {
    return this.frame.locator(`[data-cell="${name}"][${attribute}="${value}"]`).waitFor();
  }

  says(text) {
    return this.frame.getByText(text).first().waitFor();
  }

  async type(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** Drags the mouse through the middles of some cells. */
  async drag(...names) {
    await this.cell(names[0]).hover();
    await this.page.mouse.down();

    for (const name of names.slice(1)) {
      const { x, y, width, height } = await this.cell(name).boundingBox();
      await this.page.mouse.move(x + width / 2, y + height / 2, { steps: 24 });
    }
    await this.page.mouse.up();
  }

  /** Chooses something under More. */
  async choose(name) {
    await this.button("More").click();
    await this.button(name).click();
  }
}
