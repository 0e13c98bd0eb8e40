// Starts `nonet demo`, and uses its page in headless Chromium at the size of a phone.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const NONET = resolve(process.env.NONET ?? fileURLToPath(new URL("../../target/debug/nonet", import.meta.url)));
const OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

export const solve = (puzzle) => execFileSync(NONET, ["solve"], { input: puzzle }).toString().trim();

export async function openChat(viewport = { width: 390, height: 844 }) {
  const folder = mkdtempSync(join(tmpdir(), "nonet-"));
  const demo = spawn(NONET, ["demo", "--port", "0"], { cwd: folder });
  const problems = [];
  demo.stderr.on("data", (line) => problems.push(String(line)));
  const [url] = String(await once(demo.stdout, "data")).match(/http:\S+/);
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: OFFLINE });
  const page = await browser.newPage({ viewport, deviceScaleFactor: Number(process.env.SCALE ?? 1) });
  page.on("pageerror", (error) => problems.push(error.message));
  page.setDefaultTimeout(20_000);
  await page.goto(url);
  await page.locator("#user option").first().waitFor({ state: "attached" });

  const last = page.locator("article").last();
  const chat = {
    page,
    last,
    problems,
    /** Does something, and waits until the page shows the answer. */
    async act(action) {
      const answered = page.waitForResponse((response) => {
        return response.url().includes("/act") && !response.request().postDataJSON().focused;
      });
      await action();
      const { message } = await (await answered).json();
      if (message?.attachments.length) await page.locator(`[src*="${message.attachments[0].id}"], [href*="${message.attachments[0].id}"]`).waitFor();
      else if (message) await page.locator(`article[id="${message.id}"]`).waitFor();
    },
    async run(command, options = {}) {
      await page.getByLabel("Slash command").fill(command);
      for (const [name, value] of Object.entries(options)) {
        const field = page.locator(`#options [name=${name}]`);
        await ((await field.evaluate((element) => element.tagName)) === "SELECT" ? field.selectOption(value) : field.fill(value));
      }
      await chat.act(() => page.getByRole("button", { name: "Send" }).click());
      await page.locator("#options").waitFor({ state: "hidden" });
    },
    tap: (verb) => chat.act(() => page.locator(`button[name$=":${verb}"]`).last().click()),
    become: (label) => page.getByLabel("Who you are").selectOption(label),
    /** The digits and the cursor, from the alt text of the last picture. */
    async board() {
      const alt = await page.locator("article img").last().getAttribute("alt");
      const [, row, column] = alt.match(/Cursor at r(\d)c(\d)/) ?? [];
      const digits = [...alt.matchAll(/Row \d: (.*)/g)].map((line) => line[1].replaceAll(" ", "")).join("");
      return { digits, cursor: 9 * row + Number(column) - 10 };
    },
    async close() {
      await browser.close();
      demo.kill();
      await once(demo, "exit");
      rmSync(folder, { recursive: true });
    },
  };
  return chat;
}
