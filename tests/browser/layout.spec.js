import { expect, test } from "./support/fixtures.js";
import { crowdedGame, people, playedGame, tableGame, widePosition } from "./support/engine.js";
import { DESKTOP, PHONE, TABLET, UPRIGHT } from "./support/launch.js";
import { action, clearStorage, onTable, open, positionLink } from "./support/player.js";
import { screens } from "./support/screens.js";

const size = (width, height) => ({ width, height });
// 590×410 is a tablet at 200% zoom.
const SIZES = [TABLET, UPRIGHT, PHONE, DESKTOP, size(360, 640), size(640, 360), size(844, 390), size(590, 410), size(412, 410), size(280, 653), size(568, 320), size(2560, 1440), size(1440, 2560)];

test.use({ reducedMotion: "reduce" });

/** Runs in the page: everything that is too small, cut off, broken in mid-word or lying on something else. */
function flaws() {
  const all = (selector) => [...(document.querySelector("dialog") ?? document).querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const box = (element) => element.getBoundingClientRect();
  const scrollsAway = (element) => element && (/auto/.test(getComputedStyle(element).overflowY) || scrollsAway(element.parentElement));
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const controls = all("button, select, input, summary");
  const parts = all(".stage button:not(.result *, .more, .all-moves, .headline .six, .open .lines *, .deck *), .felt, .seat, .hand .fan:has(.card), .deck, .stage h1");
  const breaksAWord = (element) =>
    [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).some((node) =>
      [...node.data.matchAll(/\p{L}+/gu)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
      }));
  const found = {
    broken: all("h1, h2, h3, p, span").filter((element) => box(element).width > 1 && breaksAWord(element)),
    "off the podium": all(".stand").filter((stand) => box(stand).top < box(stand.parentElement).top - 2 || box(stand).bottom > innerHeight),
    small: controls.filter((element) => Math.min(box(element).width, box(element).height) < 43.9),
    outside: [...controls, ...all(".card:not(.burst *), .seat, h1")].filter((element) => {
      const { left, right, top, bottom } = box(element);
      return left < -1 || right > innerWidth + 1 || (!scrollsAway(element) && (top < -1 || bottom > innerHeight + 1));
    }),
    overlapping: parts.filter((a, index) => parts.slice(0, index).some((b) => overlap(box(a), box(b)))),
    spilling: all(".button:not(.bare), .seat, .button.tool .label").filter((element) => element.clientWidth > 1).filter((element) => element.scrollWidth > element.clientWidth + 1 || (element.matches(".button") && element.scrollHeight > element.clientHeight + 1)),
  };
  return Object.entries(found).flatMap(([flaw, elements]) => elements.slice(0, 3).map((element) => `${flaw}: ${element.className} ${element.textContent}`));
}

/** Runs in the page: the least that any table card offers to a finger. */
function smallestTarget() {
  const sizes = [...document.querySelectorAll(".felt [data-card]")].map((card) => {
    const { left, right, height } = card.getBoundingClientRect();
    return [Math.min(right, card.nextElementSibling?.getBoundingClientRect().left ?? right) - left, height];
  });
  return [0, 1].map((axis) => Math.min(...sizes.map((size) => size[axis])));
}

const settled = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

for (const language of ["en", "de", "fr", "es"]) {
  test(`every screen fits every size in ${language}`, async ({ page, site }) => {
    const late = playedGame({ players: people(4) });
    const states = { ...screens(), late: { games: [{ ...late, turns: late.turns.slice(0, -1) }] }, over: { games: [late] } };
    for (const [name, screen] of Object.entries(states)) {
      await page.setViewportSize(TABLET);
      await open(page, site.url, { ...screen, settings: { ...screen.settings, language } });
      await screen.prepare?.(page);
      for (const viewport of language === "en" ? SIZES : [TABLET, size(360, 640), size(640, 360)]) {
        await page.setViewportSize(viewport);
        await settled(page);
        expect.soft(await page.evaluate(flaws), `${name} at ${viewport.width}×${viewport.height}`).toEqual([]);
      }
      await clearStorage(page);
    }
  });
}

for (const [viewport, sets, least] of [[TABLET, 18, [36, 44]], [UPRIGHT, 18, [36, 44]], [TABLET, 10, [44, 44]], [UPRIGHT, 10, [44, 44]], [PHONE, 18, [24, 24]], [size(360, 640), 18, [24, 24]], [size(640, 360), 18, [24, 24]]]) {
  test(`${sets} sets at ${viewport.width}×${viewport.height} offer ${least.join("×")} px a card`, async ({ page, site }) => {
    await page.setViewportSize(viewport);
    const game = sets === 18 ? crowdedGame() : tableGame(sets);
    for (const state of [{ address: positionLink(widePosition(sets)) }, { games: [game] }, { games: [tableGame(Math.min(sets, 14))] }]) {
      await open(page, site.url, state);
      if (state.games) await action(page, "reveal").click();
      await settled(page);
      const [width, height] = await page.evaluate(smallestTarget);
      expect(width).toBeGreaterThanOrEqual(least[0]);
      expect(height).toBeGreaterThanOrEqual(least[1]);
      if (least[0] > 24) expect(await page.locator(".felt").evaluate((felt) => felt.scrollHeight - felt.clientHeight)).toBe(0);
    }
  });
}

test("cards beat the slots of six at 6 to 14 sets", async ({ page, site }) => {
  // The widths that a grid of six-card slots gave in a four-player game. Sets of five gain the least.
  for (const [viewport, widths] of [[TABLET, [86, 60, 60]], [UPRIGHT, [74, 66, 51]], [PHONE, [35, 35, 32]]]) {
    await page.setViewportSize(viewport);
    for (const [index, sets] of [6, 10, 14].entries()) {
      await open(page, site.url, { games: [tableGame(sets)] });
      expect((await onTable(page).first().boundingBox()).width, `${sets} sets at ${viewport.width}`).toBeGreaterThan(widths[index]);
      await clearStorage(page);
    }
  }
});

test("on a phone, collected cards use the rail and names their boxes", async ({ page, site }) => {
  const game = playedGame({ players: ["Anna", "Maximilian", "Grandma Jo", "Dev"].map((name) => ({ name })) });
  await open(page, site.url, { games: [{ ...game, turns: game.turns.slice(0, -1) }] });
  await page.setViewportSize(size(844, 390));
  expect((await page.locator(".collected .card").first().boundingBox()).width).toBeGreaterThan(12);
  await page.setViewportSize(PHONE);
  expect(await page.locator(".seat .name").evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length)).toBe(0);
});

test("text follows the browser's font size and still fits, and translation and forced dark mode are declined", async ({ page, site }) => {
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await open(page, site.url, { games: [playedGame({ players: people(4), turns: 12 })], settings: { theme: "light" } });
  await action(page, "reveal").click();
  for (const viewport of [TABLET, UPRIGHT, PHONE, size(844, 390)]) {
    await page.setViewportSize(viewport);
    await settled(page);
    expect.soft(await page.evaluate(flaws), `${viewport.width}×${viewport.height}`).toEqual([]);
    expect(await action(page, "hint").locator(".label").evaluate((label) => parseFloat(getComputedStyle(label).fontSize))).toBeGreaterThan(15.5);
  }
  expect(await page.locator("h1").evaluate((heading) => heading.translate)).toBe(false);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
});
