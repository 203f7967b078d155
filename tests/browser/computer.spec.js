import { expect, test } from "./support/fixtures.js";
import { openingGame, playedGame, versus } from "./support/engine.js";
import { action, followHints, inHand, message, nextStep, onTable, open, playGame, pointer, position, positionLink, privateCards } from "./support/player.js";

const FAST = { speed: "fast" };
const robotStarts = (level) => openingGame({ players: versus(level).reverse() });

test("one person plays a whole game against the expert with no hand-over", async ({ page, site }) => {
  await open(page, site.url, { settings: FAST });
  await action(page, "solo").click();
  await page.locator("[name=kind]").last().selectOption("Computer: Expert");
  await action(page, "start").click();
  for (let step = await nextStep(page); step !== "result"; step = await nextStep(page)) {
    expect(["skip", "end-turn"]).toContain(step);
    await followHints(page);
  }
  expect(page.workers().length).toBeGreaterThan(0);
  await expect(page.locator("[data-result]")).toContainText("Expert");
});

test("a computer's turn is played out, can be finished with a tap and shown again", async ({ page, site }) => {
  await open(page, site.url, { games: [robotStarts("strong")], settings: { speed: "slow" } });
  for (const start of [() => {}, () => action(page, "again").click()]) {
    await start();
    await action(page, "finish-playback").waitFor();
    await expect(onTable(page)).toHaveCount(0);
    expect((await privateCards(page)).join(" ")).toBe("Bo Bq Bd Yc Os Px Gs Yx Oc");
    await page.locator(".felt").click();
    await expect(page.locator("h1")).toHaveText("Anna's turn");
    await expect(onTable(page)).toHaveCount(3);
  }
});

test("a seat is handed to the computer mid-game", async ({ page, site }) => {
  await open(page, site.url, { games: [openingGame()], settings: FAST });
  await action(page, "menu").click();
  await page.getByRole("group", { name: "Anna", exact: true }).getByLabel("Played by").selectOption("Computer: Casual");
  await action(page, "close").click();
  await expect(page.locator("h1")).toHaveText("Ben's turn");
  await action(page, "log").click();
  await expect(page.locator(".log li").first()).toContainText(/Anna played.*Played by the computer/);
});

const failures = {
  "cannot start": () => (window.Worker = function () { throw new Error("forbidden"); }),
  dies: () => (Worker.prototype.postMessage = Worker.prototype.terminate),
};
for (const [failure, script] of Object.entries(failures)) {
  test(`the game goes on when the worker ${failure}`, async ({ page, site }) => {
    await page.addInitScript(script);
    const game = playedGame({ players: versus("expert") });
    await open(page, site.url, { games: [{ ...game, turns: game.turns.slice(0, -4) }], settings: FAST });
    await playGame(page, () => followHints(page));
    await expect(page.locator("[data-result]")).toBeVisible();
  });
}

test("a late answer for an old position is dropped", async ({ page, site }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (data) {
      window.held.push(() => post.call(this, data));
    };
    window.release = () => window.held.splice(0).forEach((send) => send());
  });
  await open(page, site.url, { address: positionLink("Ro Rq Rd | Rs Rx") });
  await action(page, "hint").click();
  await expect.poll(() => page.evaluate(() => window.held.length)).toBeGreaterThan(1);
  await (await pointer(page, "mouse")).drag(inHand(page, "Rs"), onTable(page));
  await page.evaluate(() => window.release());
  await page.waitForTimeout(500);
  await expect(message(page)).not.toContainText("You have a play");
  await action(page, "hint").click();
  await page.evaluate(() => window.release());
  await expect(message(page)).toContainText("You could end your turn now");
});

test("hints come in steps, offer the best play, and can be undone", async ({ page, site }) => {
  const start = "Ro Rq Rd / Rx Gx Bx Px | Rc Rs Yo";
  await open(page, site.url, { address: positionLink(start) });
  for (const text of ["You have a play. 1 qwirkle is possible.", "From your hand: red clover.", "Look at: red set.", "Moved: red clover"]) {
    expect(await position(page)).toBe(start);
    await action(page, "hint").click();
    await expect(message(page)).toContainText(text);
  }
  await action(page, "hint-best").click();
  await expect(message(page)).toContainText("From your hand: red star.");
  while (!(await page.locator(".qwirkle").count())) await action(page, "hint").click();
  for (let moves = 0; moves < 3; moves++) await action(page, "undo").click();
  expect(await position(page)).toBe(start);
});

test("a limited player is shown one play and nothing of qwirkles, and the log tells", async ({ page, site }) => {
  await open(page, site.url, { games: [openingGame({ players: [{ name: "Anna", basic_hints: true }, { name: "Ben" }] })] });
  await action(page, "reveal").click();
  await action(page, "hint").click();
  await expect(message(page)).toHaveText("You have a play.");
  await expect(action(page, "hint-best")).toHaveCount(0);
  await followHints(page);
  await action(page, "log").click();
  await expect(page.locator(".log li").first()).toHaveText("1Anna played 3 cards. Took a hint.");
});
