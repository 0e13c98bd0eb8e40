// Uses the demo's page as a visitor would, in headless Chromium at the size of a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import { startDemo } from "./nonet.js";

export const PHONE = { width: 390, height: 720 };

/** These keep Chromium from going online of its own accord. */
const OFFLINE_FLAGS = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The limit is only there so that a failure ends. */
const LONGEST_WAIT_MS = 20_000;

/** Starts a demo, and opens its page. CHROMIUM may name the browser, and SCALE zoom its pixels. */
export async function openChat(viewport = PHONE) {
  const problems = [];
  const demo = await startDemo((line) => problems.push(line));

  const browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE_FLAGS });
  const page = await newPage(browser, { viewport }, problems);

  // The users are listed once the first chat has arrived.
  await page.goto(demo.url);
  await page.locator("#user option").first().waitFor({ state: "attached" });

  return new Chat({ demo, browser, page, problems });
}

/** Opens one chat for all the tests of a file, which run in order. None may cause a problem. */
export async function shareChat() {
  const chat = await openChat();

  afterEach(async () => {
    await chat.closeOtherPages();
    assert.deepEqual(chat.problems, []);
  });
  after(() => chat.close());

  return chat;
}

async function newPage(browser, device, problems) {
  const deviceScaleFactor = Number(process.env.SCALE ?? 1);
  const context = await browser.newContext({ ...device, deviceScaleFactor });
  const page = await context.newPage();

  page.on("pageerror", (error) => problems.push(error.message));
  page.setDefaultTimeout(LONGEST_WAIT_MS);
  return page;
}

function findChromium() {
  return process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
}

class Chat {
  #demo;
  #browser;

  constructor({ demo, browser, page, problems }) {
    this.#demo = demo;
    this.#browser = browser;
    this.page = page;

    /** Each line that the demo has logged, and each error that the page has thrown. */
    this.problems = problems;
  }

  /** A page on another device, which shares no storage with any other. */
  newPage(device) {
    return newPage(this.#browser, device, this.problems);
  }

  async closeOtherPages() {
    const others = this.#browser.contexts().filter((context) => context !== this.page.context());

    await Promise.all(others.map((context) => context.close()));
  }

  get lastMessage() {
    return this.page.locator("article").last();
  }

  get commandBox() {
    return this.page.getByLabel("Slash command");
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  heading(name) {
    return this.page.getByRole("heading", { name });
  }

  /** Clicks something that the bot will answer, and returns that answer once the page shows it. */
  async clickAndWait(button) {
    // A script taps far faster than a finger, and means no double tap by it.
    await this.page.locator(".ghost").evaluateAll((ghosts) => ghosts.forEach((ghost) => ghost.remove()));

    const answered = this.page.waitForResponse(isAnswerToAct);
    await button.click();

    const response = await answered;
    const { message } = await response.json();
    if (message) {
      await this.page.locator(selectorFor(message)).waitFor();
    }

    return this.page.locator(`article[id="${message?.id}"]`);
  }

  /** Types a command, sets its options in their fields, and sends it. */
  async run(command, options = {}) {
    await this.commandBox.fill(command);
    for (const [name, value] of Object.entries(options)) {
      await this.#setOption(name, value);
    }

    const answer = await this.clickAndWait(this.button("Send"));
    await this.page.locator("#options").waitFor({ state: "hidden" });

    return (await this.waitOutLimit(answer)) ? this.run(command, options) : answer;
  }

  /** A script on a quick machine deals more games a minute than a player may. Says if it had to wait. */
  async waitOutLimit(answer) {
    const [text = ""] = await answer.allInnerTexts();
    const seconds = text.match(/new games a minute\. Try again in (\d+) second/)?.[1];

    if (seconds) {
      await this.page.waitForTimeout(1000 * (Number(seconds) + 1));
    }

    return Boolean(seconds);
  }

  async #setOption(name, value) {
    const field = this.page.locator(`#options [name=${name}]`);
    const isSelect = await field.evaluate((element) => element.tagName === "SELECT");

    if (isSelect) {
      await field.selectOption(value);
    } else {
      await field.fill(value);
    }
  }

  /** Presses the last button whose id ends in `verb`. */
  async tap(verb) {
    await this.clickAndWait(this.page.locator(`button[name$=":${verb}"]`).last());
  }

  async become(userName) {
    await this.page.getByLabel("Who you are").selectOption(userName);
  }

  /** The 81 digits of the last board, with 0 for a blank. */
  async grid() {
    const altText = await this.#boardAltText();
    const rows = [...altText.matchAll(/^\p{L}+ \d: (.*)/gmu)].map(([, digits]) => digits);

    return rows.join("").replaceAll(" ", "");
  }

  /** The index of the cell that a digit would go in. */
  async cursor(size = 9) {
    const altText = await this.#boardAltText();
    const [, row, column] = altText.match(/r(\d)c(\d)/);

    return size * (Number(row) - 1) + (Number(column) - 1);
  }

  #boardAltText() {
    return this.page.locator("article img").last().getAttribute("alt");
  }

  async close() {
    await this.#browser.close();
    await this.#demo.stop();
  }
}

/** A field asks for its suggestions by the same route, and those answers do not count. */
function isAnswerToAct(response) {
  return response.url().includes("/act") && !response.request().postDataJSON().focused;
}

/** An edited message keeps its id, so only a file's id shows that the new version is in. */
function selectorFor(message) {
  const [file] = message.attachments;

  return file ? `[src*="${file.id}"], [href*="${file.id}"]` : `article[id="${message.id}"]`;
}
