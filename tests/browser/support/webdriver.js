// The little of WebDriver that one test needs, for the browsers that Playwright can only drive in builds of its own.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const findProgram = (...names) =>
  names.map((name) => spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim()).find(Boolean);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a driver and a browser, and gives `use` a function that sends a command to them. */
export async function withBrowser([program, ...args], capabilities, use) {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    for (let tries = 0; tries < 100 && !(await send("/status", undefined, "GET").catch(() => null)); tries++) await sleep(200);
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
    const command = (path, body = {}) => send(`/session/${sessionId}/${path}`, body);
    await use(command).finally(() => send(`/session/${sessionId}`, undefined, "DELETE"));
  } finally {
    process.kill(-driver.pid);
  }
}
