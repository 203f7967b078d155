import { expect, test } from "./support/fixtures.js";
import { openingGame, qwirkle, replay, versus } from "./support/engine.js";
import { action, downloaded, followHints, message, onTable, open, openChair, positionLink, privateCards, rushThroughGame } from "./support/player.js";

const FAST = { speed: "fast" };
const robotStarts = (level) => openingGame({ players: versus(level).reverse() });

async function exported(page) {
  await action(page, "menu").click();
  const { games } = JSON.parse(await downloaded(page, () => action(page, "export").click()));
  await action(page, "close").click();
  return games[0];
}

/** A game's computers roll their dice from the FNV-1a hash of its id. */
const seedOf = (id) => [...Buffer.from(id)].reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);

for (const level of ["expert", "master"]) test(`one person plays a whole game with no hand-over, against the very turns of the command's ${level}`, async ({ page, site }) => {
  await open(page, site.url);
  await action(page, "solo").click();
  await openChair(page, "Top");
  await page.locator("dialog").getByRole("button", { name: new RegExp(`${level}$`, "i") }).click();
  await action(page, "start").click();
  await rushThroughGame(page);
  const game = await exported(page);
  const robots = game.turns.map((_, turn) => turn).filter((turn) => (game.first + turn) % 2 === 1);
  const requests = robots.map((turn) => {
    const turns = game.turns.slice(0, turn);
    return JSON.stringify({ players: 2, first: game.first, turns, hand: replay({ ...game, turns }).hands[1].join(" ") });
  });
  const sets = (turn) => turn.split(" / ").sort();
  const turnsOf = (level) => qwirkle(["bot", "--level", level, "--seed", String(seedOf(game.id))], requests.join("\n")).trim().split("\n").map(sets);
  expect(robots.map((turn) => sets(game.turns[turn]))).toEqual(turnsOf(level));
  expect(turnsOf("strong")).not.toEqual(turnsOf(level));
  expect(new Set(robots.map((turn) => game.makers[turn]))).toEqual(new Set([level]));
});

test("a computer's turn is played out, can be finished with a tap and shown again", async ({ page, site }) => {
  await open(page, site.url, { games: [robotStarts("strong")], settings: { speed: "slow" } });
  for (const start of [() => {}, () => action(page, "again").click()]) {
    await start();
    await action(page, "finish-playback").waitFor();
    await expect(onTable(page)).toHaveCount(0);
    expect((await privateCards(page)).join(" ")).toBe("Bo Bq Bd Yc Os Px Gs Yx Oc");
    await page.locator(".felt").click();
    await expect(page.locator("h1")).toHaveText("Your turn");
    await expect(onTable(page)).toHaveCount(3);
  }
});

test("a seat goes to the computer after a confirmation, and the other hand waits for its reveal", async ({ page, site }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await open(page, site.url, { games: [openingGame()], settings: FAST });
  for (const name of ["reveal", "menu"]) await action(page, name).click();
  const playedBy = page.getByRole("group", { name: "Anna", exact: true }).getByLabel("Played by");
  await playedBy.selectOption("Computer: Casual");
  await expect(action(page, "confirm")).toBeInViewport({ ratio: 1 });
  await action(page, "cancel").click();
  await expect(playedBy.locator(":checked")).toHaveText("Person");
  await playedBy.selectOption("Computer: Casual");
  for (const name of ["confirm", "close"]) await action(page, name).click();
  await expect(action(page, "reveal")).toHaveText("Ben: show my cards");
  expect(await privateCards(page)).toEqual([]);
  await action(page, "log").click();
  await expect(page.locator(".log li").first()).toContainText(/Anna played.*Played by the computer \(Casual\)/);
});

const failures = {
  "cannot start": () => (window.Worker = function () { throw new Error("forbidden"); }),
  "dies without a word": () => (Worker.prototype.postMessage = Worker.prototype.terminate),
};
for (const [failure, script] of Object.entries(failures)) {
  test(`when the worker ${failure}, the game goes on and says that the expert plays as strong`, async ({ page, site }) => {
    await page.addInitScript(script);
    await open(page, site.url, { games: [robotStarts("expert")], settings: FAST });
    await expect(page.locator(".toast")).toContainText("Expert is playing as Strong", { timeout: 40_000 });
    await followHints(page);
    expect((await exported(page)).makers.slice(0, 2)).toEqual(["strong", "person"]);
  });
}

test.describe(() => {
  test.use({ expectedErrors: /built together/ });

  test("a worker that throws is restarted, and the expert stays the expert", async ({ page, site }) => {
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function () {
        Worker.prototype.postMessage = post;
        post.call(this, "nonsense");
      };
      // With no patience running out, only the error event can tell.
      const wait = setTimeout;
      window.setTimeout = (then, milliseconds) => (milliseconds < 5000 ? wait(then, milliseconds) : 0);
    });
    await open(page, site.url, { games: [robotStarts("expert")], settings: FAST });
    await action(page, "end-turn").waitFor();
    expect([(await exported(page)).makers, await page.locator(".toast").count()]).toEqual([["expert"], 0]);
  });
});

test("a hint that takes a while shows that it is working", async ({ page, site }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (data) {
      window.release = () => post.call(this, data);
    };
  });
  await open(page, site.url, { address: positionLink("Ro Rq Rd | Rs Rx") });
  await action(page, "hint").click();
  await expect(message(page)).toHaveText("Looking for a play…");
  await expect(action(page, "hint")).toHaveAttribute("aria-busy", "true");
  await page.waitForFunction(() => window.release);
  await page.evaluate(() => window.release());
  await expect(message(page)).toContainText("You have a play");
});
