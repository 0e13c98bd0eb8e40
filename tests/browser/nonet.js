// Runs the program under test. NONET may name it; otherwise it is the debug build.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const DEBUG_BUILD = fileURLToPath(new URL("../../target/debug/nonet", import.meta.url));
const NONET = resolve(process.env.NONET ?? DEBUG_BUILD);

/** Returns the 81 digits of a puzzle's solution. */
export function solve(puzzle) {
  return execFileSync(NONET, ["solve"], { input: puzzle, encoding: "utf8" }).trim();
}

/** A puzzle's picture, as a file that a page can be given. */
export function drawn(puzzle) {
  const folder = mkdtempSync(join(tmpdir(), "nonet-"));
  const path = join(folder, "board.png");
  execFileSync(NONET, ["render", "--out", path], { input: puzzle });

  const buffer = readFileSync(path);
  rmSync(folder, { recursive: true });

  return { name: "board.png", mimeType: "image/png", buffer };
}

/** Starts `nonet demo` in an empty folder, on any free port. All that it logs is a problem. */
export async function startDemo(onProblem) {
  const folder = mkdtempSync(join(tmpdir(), "nonet-"));
  const demo = spawn(NONET, ["demo", "--port", "0"], { cwd: folder });
  demo.stderr.on("data", (line) => onProblem(String(line)));

  const [greeting] = await once(demo.stdout, "data");
  const [url] = String(greeting).match(/http:\S+/);

  async function stop() {
    demo.kill();
    await once(demo, "exit");
    rmSync(folder, { recursive: true });
  }

  return { url, stop };
}
