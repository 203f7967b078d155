import { expect, test } from "./support/fixtures.js";
import { playedGame, soloGames, versus } from "./support/engine.js";
import { action, addPerson, open } from "./support/player.js";

const steps = (page) => page.locator("[data-action=opponent]");
const chosen = (page) => page.locator("[data-action=opponent][aria-pressed=true]");
const openLadder = (page, site, level, results) =>
  open(page, site.url, { games: soloGames(level, results), settings: { solo: versus(level) }, address: "#/solo" });

test("a newcomer sees every step, and can play the highest", async ({ page, site }) => {
  await open(page, site.url, { address: "#/solo" });
  await expect(steps(page)).toHaveText(["Beginner", "Eager", "Hoarder", "Neat", "Casual", "Strong", "Wary", "Shrewd", "Expert", "Master"]);
  await expect(chosen(page)).toHaveText("Beginner");
  await steps(page).last().click();
  await page.reload();
  await expect(chosen(page)).toHaveText("Master");
  await action(page, "start").click();
  await expect(page.locator(".stage")).toContainText("Master");
});

test("a win marks the step, gives a rating and suggests the next one up", async ({ page, site }) => {
  await openLadder(page, site, "eager", [true]);
  await expect(page.getByRole("button", { name: /^Beaten without help/ })).toHaveText(/Eager$/);
  await expect(action(page, "suggested")).toHaveText("You beat Eager! Step up to Hoarder.");
  const [rating] = (await page.getByText(/^Your rating/).textContent()).match(/\d+/);
  expect(Number(rating)).toBeGreaterThan(500);
  await action(page, "suggested").click();
  await expect(chosen(page)).toHaveText("Hoarder");
  await page.goto(`${site.url}#/records`);
  await expect(page.locator("[data-person=Anna] .stats")).toContainText(`${rating}RatingEagerBest opponent beaten`);
});

test("a guest who takes a name keeps the climb", async ({ page, site }) => {
  const [won] = soloGames("eager", [true]);
  const players = won.players.map((player) => (player.computer ? player : { name: "Player 1" }));
  await open(page, site.url, { games: [{ ...won, players }], settings: { solo: players }, address: "#/solo" });
  await expect(page.getByText(/^Your rating/)).toBeVisible();
  await addPerson(page, "Tom");
  await expect(page.getByRole("button", { name: /^Bottom:.*Tom/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Beaten without help/ })).toHaveText(/Eager$/);
});

test("the result of a win leads one step up, and home agrees", async ({ page, site }) => {
  const [won] = soloGames("eager", [true]);
  await open(page, site.url, { games: [won], settings: { solo: versus("eager") }, address: `#/game/${won.id}` });
  await expect(action(page, "next-step")).toHaveText("Next up: Hoarder");
  await action(page, "next-step").click();
  await expect(chosen(page)).toHaveText("Hoarder");
  await page.goto(`${site.url}#/`);
  await expect(action(page, "solo")).toContainText("Next up: Hoarder");
});

test("a run of losses suggests the step below", async ({ page, site }) => {
  await openLadder(page, site, "casual", [false, false, false]);
  await action(page, "suggested").click();
  await expect(chosen(page)).toHaveText("Neat");
  await expect(page.locator(".beaten")).toHaveCount(0);
});

test("the review's chart shows the chances of winning on request", async ({ page, site }) => {
  await open(page, site.url, { games: [playedGame({ id: "OVER", players: versus("casual") })], address: "#/review/OVER" });
  await action(page, "chart-chances").click();
  await expect(page.locator(".plot")).toHaveAccessibleName(/halfway.*Anna.* \d+%.*Robot.* \d+%/);
  await action(page, "chart-scores").click();
  await expect(page.locator(".plot")).toHaveAccessibleName(/qwirkles over the game/);
});
