// @ts-check
// From a finger's release to the picture, in this build and in the released one, which take turns move by move.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { crowdedGame } from "../../tests/browser/support/engine.js";
import { launchOptions, TABLET } from "../../tests/browser/support/launch.js";
import { action, centre, inHand, onTable, open, pointer } from "../../tests/browser/support/player.js";
import { serve } from "../../tests/browser/support/server.js";
import { quantile, report } from "./report.js";
import { slowDown } from "./session.js";

/** @typedef {import("./session.js").Page} Page */
/** @typedef {{ tap: number[], drop: number[] }} Times */

const ROUNDS = 8;
const MOVES_A_ROUND = 10;
/** @type {(keyof Times)[]} */
const KINDS = ["tap", "drop"];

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
  await sleep(300);
  await release();
  await sleep(500);
  return timer.evaluate(({ time }) => time);
}

/**
 * Selects a hand card, taps it into a set, and drags a table card to another. Both builds make the same moves of that.
 * @param {Page} page
 * @param {Times} times
 */
async function measure(page, times) {
  const [touch, reset] = [await pointer(page, "touch"), await centre(action(page, "reset"))];
  for (let move = 0; move < MOVES_A_ROUND; move++) {
    await touch.down(await centre(inHand(page).nth(move % 9)));
    times.tap.push(await timeToPaint(page, touch.up));
    const takers = page.locator(".accepts [data-card]");
    await touch.down(await centre((await takers.count()) ? takers : page.locator(".grip").nth(move)));
    times.tap.push(await timeToPaint(page, touch.up));
    await touch.lift(onTable(page).nth(move));
    await touch.move(await centre(onTable(page).last()));
    times.drop.push(await timeToPaint(page, touch.up));
    await touch.tap(reset);
    await sleep(600);
  }
}

const folders = ["dist", process.env.RELEASED_BUILD];
if (!folders[1]) throw new Error("RELEASED_BUILD is not set: scripts/bench sets it in a clone with the full history");
const browser = await chromium.launch(launchOptions);
/** @type {Times[]} */
const [now, released] = folders.map(() => ({ tap: [], drop: [] }));
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, folder] of folders.entries()) {
    const [site, page] = await Promise.all([serve({ folder }), browser.newPage({ viewport: TABLET, hasTouch: true, locale: "en", serviceWorkers: "block" })]);
    await open(page, site.url, { games: [crowdedGame()] });
    await action(page, "reveal").tap();
    await sleep(3000);
    await slowDown(page);
    await measure(page, index ? released : now);
    await Promise.all([page.close(), site.stop()]);
  }
}
await browser.close();

for (const kind of KINDS) {
  for (const [name, share] of Object.entries({ median: 0.5, "95th percentile": 0.95 })) {
    const [ours, theirs] = [quantile(now[kind], share), quantile(released[kind], share)];
    const isTarget = share === 0.95;
    report(`${kind} to paint, ${name}`, ours, "ms", isTarget ? 100 : undefined);
    report("  the released build", theirs, "ms");
    report("  share of that", ours / theirs, "", isTarget ? 0.6 : undefined);
  }
}
