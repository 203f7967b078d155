// @ts-check
// An old tablet: the processor slowed four times, with 18 sets on the table.
import { setTimeout as sleep } from "node:timers/promises";
import { archive, crowdedGame, playedGame, versus } from "../../tests/browser/support/engine.js";
import { action, centre, importFile, inHand, onTable, open, pointer, rushThroughGame } from "../../tests/browser/support/player.js";
import { quantile, report } from "./report.js";
import { onTablet } from "./session.js";

/** @typedef {import("./session.js").Page} Page */

/** A frame is late when it misses a refresh of a 60 Hz screen. */
const LATE_MS = 25;
const MOVES = 20;

/** @param {Page} page */
async function slowDown(page) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * @param {Page} page
 * @param {string} label
 */
async function dragFrames(page, label) {
  const touch = await pointer(page, "touch");
  await touch.lift(inHand(page));
  const frames = page.evaluate(async () => {
    const times = [];
    while (times.length <= 600) times.push(await new Promise(requestAnimationFrame));
    return times;
  });
  let isOver = false;
  frames.then(() => (isOver = true));
  for (let step = 0; !isOver; step++) await touch.move({ x: 680 + 400 * Math.cos(step / 20), y: 320 + 250 * Math.sin(step / 13) });
  await touch.touch("touchCancel", []);
  const times = await frames;
  report(`late frames in a drag${label}`, times.slice(1).filter((time, index) => time - times[index] > LATE_MS).length / 6, "%", 5);
}

/**
 * The milliseconds from lifting the finger until the frame that shows the result has been painted.
 * @param {Page} page
 * @param {() => Promise<unknown>} release
 * @returns {Promise<number>}
 */
async function timeToPaint(page, release) {
  const timer = await page.evaluateHandle(() => ({
    time: new Promise((resolve) => {
      /** @param {Event} event */
      function afterPaint(event) {
        // A message sent during a frame arrives as soon as that frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - event.timeStamp);
        requestAnimationFrame(() => port2.postMessage(null));
      }
      addEventListener("pointerup", afterPaint, { once: true });
    }),
  }));
  // Nothing else is asked of the page meanwhile, since that would run on the same slowed thread.
  await sleep(200);
  await release();
  await sleep(500);
  return timer.evaluate(({ time }) => time);
}

/**
 * @param {Page} page
 * @param {string} label
 */
async function responses(page, label) {
  const touch = await pointer(page, "touch");
  /** @type {number[][]} */
  const [taps, drops] = [[], []];
  const reset = await centre(action(page, "reset"));
  for (let move = 0; move < MOVES; move++) {
    for (const target of [inHand(page).nth(move % 9), onTable(page).nth(2 * move)]) {
      await touch.down(await centre(target));
      taps.push(await timeToPaint(page, touch.up));
    }
    await touch.lift(onTable(page).nth(move));
    await touch.move(await centre(onTable(page).last()));
    drops.push(await timeToPaint(page, touch.up));
    await touch.tap(reset);
    await sleep(500);
  }
  for (const [name, times] of Object.entries({ tap: taps, drop: drops })) {
    report(`${name} to paint${label}, median`, quantile(times, 0.5), "ms");
    report(`${name} to paint${label}, 95th percentile`, quantile(times, 0.95), "ms", 100);
    report(`${name} to paint${label}, slowest of ${times.length}`, quantile(times, 1), "ms");
  }
}

/**
 * @param {Page} page
 * @param {string} address
 * @param {string} ready A selector for what shows that the screen can be used.
 */
async function openingTime(page, address, ready) {
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    await page.goto("about:blank");
    await page.goto(address, { waitUntil: "commit" });
    times.push(await page.evaluate(async (ready) => {
      while (!document.querySelector(ready)) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now();
    }, ready));
  }
  return quantile(times, 0.5);
}

for (const finished of [0, 1000]) {
  await onTablet(async (page, url) => {
    const [game, label] = [playedGame(), finished ? ", with 1,000 finished games" : ""];
    await open(page, url, { address: "#/games" });
    await importFile(page, archive([crowdedGame(), ...Array.from({ length: finished }, (_, index) => ({ ...game, id: `G${index}` }))]));
    await page.locator(".toast").waitFor();
    await slowDown(page);
    if (finished) report(`records${label}`, await openingTime(page, `${url}#/records`, ".stat"), "ms");
    if (finished) report(`saved games${label}`, await openingTime(page, `${url}#/games`, ".saved"), "ms");
    report(`repeat visit to home${label}`, await openingTime(page, url, "[data-action=continue]"), "ms", 1000);
    report(`repeat visit to the game${label}`, await openingTime(page, `${url}#/game/TEST`, "[data-action=reveal]"), "ms", 1000);
    await action(page, "reveal").tap();
    await page.waitForTimeout(1500);
    await dragFrames(page, label);
    await responses(page, label);
  });
}

await onTablet(async (page, url) => {
  await page.addInitScript(() => {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const instantiate = Reflect.get(WebAssembly, name);
      Reflect.set(WebAssembly, name, async (/** @type {unknown[]} */ ...parameters) => {
        const loaded = await instantiate(...parameters);
        // The part that loads later has no memory of its own.
        const { memory } = loaded.instance.exports;
        if (memory) Reflect.set(window, "wasmMemory", memory);
        return loaded;
      });
    }
  });
  await open(page, url, { games: [playedGame({ players: versus("casual"), turns: 0 })] });
  const browser = await page.context().newCDPSession(page);
  const used = [];
  for (let game = 1; game <= 20; game++) {
    await rushThroughGame(page);
    await action(page, "rematch").click();
    await action(page, "hint").waitFor();
    await browser.send("HeapProfiler.collectGarbage");
    const bytes = (await browser.send("Runtime.getHeapUsage")).usedSize + Number(await page.evaluate("wasmMemory.buffer.byteLength"));
    used.push(bytes / 1e6);
    if (game % 5 === 0) report(`memory after ${game} games, with ${(await browser.send("Memory.getDOMCounters")).nodes} nodes`, bytes / 1e6, "MB");
  }
  report("growth from game 5 to game 20", used[19] - used[4], "MB", 1);
});
