// Drives WebKitGTK by WebDriver and Firefox by WebDriver BiDi, as far as playing a game needs.
//
// Each driver has `open(url)`, `evaluate(expression)`, `perform(actions)` and `close()`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

/** The limit is only there so that a failure ends. */
const LONGEST_WAIT_MS = 60_000;

/** These keep Firefox from going online of its own accord. Loopback never goes through a proxy. */
const FIREFOX_SETTINGS = {
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": 1,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": 1,
  "network.proxy.failover_direct": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/** Tries something until it succeeds with a value that is truthy. */
export async function until(attempt) {
  const deadline = Date.now() + LONGEST_WAIT_MS;

  for (;;) {
    const [outcome] = await Promise.allSettled([attempt()]);
    if (outcome.value) {
      return outcome.value;
    }
    if (Date.now() > deadline) {
      throw outcome.reason ?? new Error(`This never came true: ${attempt}`);
    }

    await sleep(50);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");

  const { port } = server.address();
  server.close();

  return port;
}

/** Starts a program, and returns what stops it together with all that it has started. */
function start(program, args) {
  const child = spawn(program, args, { detached: true, stdio: "ignore" });

  return async () => {
    process.kill(-child.pid);
    await once(child, "exit");
  };
}

export async function webkit() {
  const port = await freePort();
  const stop = start("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]);

  async function call(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();

    if (!response.ok) {
      throw new Error(value.message);
    }
    return value;
  }

  const { sessionId } = await until(() => call("session", { capabilities: {} }));
  const session = `session/${sessionId}`;

  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (actions) => call(`${session}/actions`, { actions }),
    close: stop,
  };
}

export async function firefox() {
  const port = await freePort();
  const profile = mkdtempSync(join(tmpdir(), "nonet-firefox-"));

  const settings = Object.entries(FIREFOX_SETTINGS).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, "user.js"), settings.join("\n"));

  const stop = start("firefox-esr", ["--headless", "--profile", profile, `--remote-debugging-port=${port}`]);
  const socket = await until(async () => {
    const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(opening, "open");

    return opening;
  });

  // No event is subscribed to, so each message is the answer to the one call under way.
  async function call(method, params) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, message } = JSON.parse((await once(socket, "message"))[0]);

    if (!result) {
      throw new Error(message);
    }
    return result;
  }

  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });

  return {
    open: (url) => call("browsingContext.navigate", { context, url, wait: "interactive" }),
    perform: (actions) => call("input.performActions", { context, actions }),

    async evaluate(expression) {
      const { result } = await call("script.evaluate", { target: { context }, expression, awaitPromise: false });

      return result?.value;
    },

    async close() {
      socket.terminate();
      await stop();
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
