import { expect, test } from "./support/fixtures.js";
import { playedGame, solve, versus } from "./support/engine.js";
import { action, bareFelt, downloaded, faces, importFile, inHand, message, onTable, open, pieces, playTurn, pointer, position } from "./support/player.js";

test("the tutorial is offered once, explains a wrong move and leads to a first game", async ({ page, site }) => {
  await open(page, site.url);
  await action(page, "tutorial").click();
  const { drag } = await pointer(page, "touch");
  for (let step = 1; step <= 6; step++) {
    await expect(page.locator("h1")).toContainText(`${step}/7`);
    if (step === 3) {
      await drag(inHand(page, "Gq"), onTable(page));
      await expect(message(page)).toContainText("same card twice: green square. No harm done");
      await action(page, "undo").click();
    }
    await playTurn(page, drag);
    await action(page, "next").click();
  }
  await action(page, "start").click();
  await expect(page.locator(".seat .name")).toHaveText(["You", "Beginner"]);
  for (const name of ["menu", "home"]) await action(page, name).click();
  await expect(action(page, "continue")).toBeVisible();
  await expect(action(page, "tutorial")).toHaveCount(0);
});

test("a review finds a missed qwirkle, to try again or see solved, and the records agree", async ({ page, site }) => {
  await open(page, site.url, { games: [playedGame({ players: versus("casual") })] });
  await action(page, "review").click();
  await expect(page.locator(".chart")).toBeVisible();
  await action(page, "summary").click();
  await expect(page.getByRole("row", { name: "Qwirkles taken" })).toHaveText(/96$/);
  const found = await page.getByRole("row", { name: "Share found" }).getByRole("cell").first().innerText();
  await action(page, "close").click();
  await action(page, "next-miss").click();
  const [, taken, possible] = (await message(page).innerText()).match(/took (\d) of (\d).*That left \d/);
  expect(Number(taken)).toBeLessThan(Number(possible));
  await action(page, "try-again").click();
  await expect(page.locator("[data-goal]")).toHaveAttribute("data-goal", possible);
  while (await action(page, "next-move").isEnabled()) await action(page, "next-move").click();
  await action(page, "end-turn").click();
  await expect(message(page)).toHaveText("Solved!");
  await page.goto(`${site.url}#/records`);
  await expect(page.locator(".stat .total")).toHaveText(["1 of 1", "–", "9.0", found]);
});

for (const grade of [1, 2, 3, 4]) {
  test(`a grade ${grade} puzzle asks for the maximum, and any solution counts`, async ({ page, site }) => {
    await open(page, site.url, { address: `#/puzzle/${grade}/shared` });
    const goal = Number(await page.locator("[data-goal]").getAttribute("data-goal"));
    const { groups, hand } = await pieces(page);
    expect(solve(groups.map(faces), faces(hand)).filter((set) => set.length === 6)).toHaveLength(goal);
    await playTurn(page, (await pointer(page, "mouse")).drag);
    await expect(message(page)).toHaveText("Solved!");
  });
}

test("the daily puzzle goes by the calendar date, and its streak travels in an export", async ({ browser, site }) => {
  const visit = async (timezoneId, time) => {
    const page = await browser.newPage({ timezoneId, locale: "en" });
    await page.clock.setSystemTime(time);
    await open(page, site.url, { address: "#/puzzles" });
    return page;
  };
  const solveDaily = async (page) => {
    await action(page, "daily").click();
    await page.locator("[data-goal]").waitFor();
    const puzzle = await position(page);
    await playTurn(page, (await pointer(page, "mouse")).drag);
    return puzzle;
  };
  const [east, west] = [await visit("Pacific/Auckland", "2027-03-01T00:30+13:00"), await visit("America/Los_Angeles", "2027-03-01T23:00-08:00")];
  expect(await solveDaily(east)).toBe(await solveDaily(west));
  await east.goto(`${site.url}#/games`);
  const file = await downloaded(east, () => action(east, "export-all").click());
  const nextDay = await visit("Europe/Berlin", "2027-03-02T12:00+01:00");
  await nextDay.goto(`${site.url}#/games`);
  await importFile(nextDay, file);
  await nextDay.locator(".toast").waitFor();
  await nextDay.goto(`${site.url}#/puzzles`);
  await solveDaily(nextDay);
  await expect(message(nextDay)).toContainText("Streak: 2 days.");
  await Promise.all([east, west, nextDay].map((page) => page.close()));
});

test("the helper takes tapped cards, explains impossible ones, shares and shows the best play", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, site.url);
  await action(page, "helper").click();
  const pick = async (cards) => {
    for (const card of cards.split(" ")) await page.locator(`.picker button:has([data-card=${card}])`).click();
  };
  await pick("Ro Rq Bx");
  await expect(page.locator("[data-valid=false]")).toHaveText("not one colour or shape");
  await action(page, "undo").click();
  await pick("Rd Rc");
  await action(page, "to-hand").click();
  await pick("Rs Rx Ro Ro Ro");
  await expect(message(page)).toContainText("only three copies of this card: red circle");
  await page.reload();
  await expect(message(page)).toContainText("Best: 1 qwirkle with 2 cards");
  await action(page, "share").click();
  await expect(page.locator(".toast")).toContainText("Link copied");
  expect(decodeURIComponent(await page.evaluate(() => navigator.clipboard.readText()))).toBe(`${site.url}#/position/Ro Rq Rd Rc | Rs Rx Ro Ro`);

  await page.getByRole("textbox").fill("ro, rq, rd / gx bx px rx|RC rs yo");
  await action(page, "solve").click();
  while (await action(page, "next-move").isEnabled()) await action(page, "next-move").click();
  expect(await position(page)).toBe("Gx Bx Px / Ro Rq Rd Rc Rs Rx | Yo");
  await expect(bareFelt(page)).toBeVisible();
});
