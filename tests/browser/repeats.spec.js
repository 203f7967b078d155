// A repeat never presses what took its control's place, and a deliberate quick press still works.
import { expect, test } from "./support/fixtures.js";
import { openingGame, playedGame, versus } from "./support/engine.js";
import { action, bareFelt, buildFromHints, centre, inHand, open, openChair, pointer, privateCards } from "./support/player.js";

test.use({ hasTouch: true });

const KINDS = ["touch", "pen", "mouse"];

/** The events carry their own times, so the taps are a quarter of a second apart however busy the machine is. */
async function doubleTap(page, kind, control, { between = async () => {}, offset = 4 } = {}) {
  await control.click({ trial: true });
  const [browser, at, start] = [await page.context().newCDPSession(page), await centre(control), Date.now() / 1000];
  const tap = async (point, time) => {
    if (kind === "touch") {
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp: time });
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: time + 0.04 });
    } else {
      const mouse = { ...point, button: "left", clickCount: 1, pointerType: kind };
      await browser.send("Input.dispatchMouseEvent", { ...mouse, type: "mousePressed", buttons: 1, timestamp: time });
      await browser.send("Input.dispatchMouseEvent", { ...mouse, type: "mouseReleased", timestamp: time + 0.04 });
    }
  };
  await tap(at, start);
  await between();
  await tap({ x: at.x + offset, y: at.y }, start + 0.25);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
}

const soloGame = { games: [playedGame({ players: versus("strong"), turns: 2 })], settings: { speed: "slow" } };

for (const kind of KINDS) {
  test(`by ${kind}, End turn twice skips no playback, and Tap to finish twice ends no turn`, async ({ page, site }) => {
    await open(page, site.url, soloGame);
    await action(page, "end-turn").waitFor();
    await buildFromHints(page);
    await doubleTap(page, kind, action(page, "end-turn"), { between: () => action(page, "finish-playback").waitFor() });
    await action(page, "finish-playback").click();
    await buildFromHints(page);
    await action(page, "again").click();
    await doubleTap(page, kind, action(page, "finish-playback"), { between: () => action(page, "end-turn").waitFor() });
    expect([await action(page, "end-turn").count(), await action(page, "undo").isEnabled()]).toEqual([1, true]);
  });

  test(`by ${kind}, a double tap seats one computer, deletes one game and leaves a sheet open`, async ({ page, site }) => {
    await open(page, site.url, { games: ["A", "B"].map((id) => playedGame({ id, turns: 3 })), address: "#/new" });
    await openChair(page, "Left");
    await doubleTap(page, kind, page.locator("[data-action=pick-computer]").first());
    expect([await page.locator(".chair .avatar").count(), await page.getByRole("dialog").count()]).toEqual([3, 0]);
    await page.goto(`${site.url}#/games`);
    await doubleTap(page, kind, page.locator("[data-action=delete]").first());
    expect(await page.locator(".saved").count()).toBe(1);
    await action(page, "continue").click();
    await doubleTap(page, kind, action(page, "menu"), { between: () => page.getByRole("dialog").waitFor() });
    expect(await page.getByRole("dialog").count()).toBe(1);
  });
}

test("a double tap on Reveal picks no card", async ({ page, site }) => {
  await open(page, site.url, { games: [openingGame()] });
  await doubleTap(page, "touch", action(page, "reveal"), { between: () => inHand(page).first().waitFor() });
  expect(await page.locator("[aria-pressed=true]").count()).toBe(0);
});

test("a held key ends the turn and no more, and a held Enter deletes without undoing", async ({ page, site }) => {
  await open(page, site.url, { games: [openingGame()] });
  await action(page, "reveal").click();
  await buildFromHints(page);
  const hold = async (key) => {
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await hold("e");
  expect([await page.locator("h1").textContent(), (await privateCards(page)).length]).toEqual(["Anna drew 3 cards", 9]);
  await page.goto(`${site.url}#/games`);
  await action(page, "delete").focus();
  await hold("Enter");
  await expect(action(page, "restore")).toBeFocused();
  expect(await page.locator(".saved").count()).toBe(0);
});

test("quick presses of one control, or of another part of the next, all count", async ({ page, site }) => {
  await open(page, site.url, { games: [openingGame()] });
  await action(page, "reveal").click();
  const touch = await pointer(page, "touch");
  for (const card of ["Gs", "Yx"]) await touch.drag(inHand(page, card), bareFelt(page));
  await doubleTap(page, "touch", action(page, "undo"));
  await expect(inHand(page)).toHaveCount(9);

  await open(page, site.url, { address: "#/tutorial/2" });
  await buildFromHints(page);
  await doubleTap(page, "touch", action(page, "end-turn"), { between: () => action(page, "next").waitFor(), offset: 60 });
  await expect(page.locator("h1")).toContainText("3/7");
});
