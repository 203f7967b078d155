// The rules of browsers that are not at hand, mocked.
import { expect, test } from "./support/fixtures.js";
import { openingGame, playedGame, qwirkle, versus } from "./support/engine.js";
import { action, inHand, open, privateCards, setVisible } from "./support/player.js";

test.describe("an installed iOS app", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) Safari/605.1.15", hasTouch: true });
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      navigator.standalone = true;
      delete Navigator.prototype.vibrate;
    }));

  test("exports through the share sheet, within the tap, and says when that fails", async ({ page, site }) => {
    await page.addInitScript(() => {
      HTMLAnchorElement.prototype.click = () => console.error("followed a download link");
      window.refusals = [null, "AbortError", "NotAllowedError"];
      navigator.canShare = ({ files }) => files.length === 1;
      navigator.share = async ({ files: [file] }) => {
        const [during, refusal] = [window.event?.type, window.refusals.shift()];
        window.shared = { during, name: file.name, text: await file.text() };
        if (refusal) throw new DOMException("no", refusal);
      };
    });
    await open(page, site.url, { games: [openingGame()], address: "#/games" });
    await action(page, "export-all").click();
    const shared = await (await page.waitForFunction(() => window.shared)).jsonValue();
    expect([shared.during, shared.name, qwirkle(["check", "-"], shared.text)]).toEqual(["click", "qwirkle-rummy.json", expect.stringContaining("Anna 0")]);
    await action(page, "export").click();
    await page.waitForFunction(() => window.shared.name.includes("TEST"));
    await expect(page.locator(".toast")).toHaveCount(0);
    await action(page, "export").click();
    await expect(page.locator(".toast")).toContainText("could not be saved");
  });

  test("offers no vibration switch", async ({ page, site }) => {
    await open(page, site.url);
    await action(page, "settings").click();
    await expect(page.getByRole("switch", { name: /Sounds|Vibration/ })).toHaveAccessibleName("Sounds");
  });
});

test("pass-and-play conceals a hand on blur, before the next paint", async ({ page, site }) => {
  await open(page, site.url, { games: [openingGame()] });
  await action(page, "reveal").click();
  await expect(inHand(page)).toHaveCount(9);
  const shownAtNextPaint = await page.evaluate(() => {
    dispatchEvent(new Event("blur"));
    return new Promise((resolve) => requestAnimationFrame(() => resolve(document.querySelectorAll("[data-zone=hand] [data-card]").length)));
  });
  expect([shownAtNextPaint, await privateCards(page)]).toEqual([0, []]);
});

for (const [state, spent] of [["untouched", 0], ["used up", 100]]) {
  test(`sweeping the review keeps to Safari's limit on history, with that ${state}`, async ({ page, site }) => {
    await open(page, site.url, { games: [playedGame({ players: versus("casual") })], address: "#/review/TEST/1" });
    await page.locator(".chart").waitFor();
    await page.evaluate((spent) => {
      window.writes = Array(spent).fill(performance.now() - 5000);
      window.refused = 0;
      for (const name of ["pushState", "replaceState"]) {
        const write = history[name];
        history[name] = (...args) => {
          if (window.writes.filter((time) => time > performance.now() - 10_000).length >= 100) {
            window.refused++;
            throw new DOMException("too many", "SecurityError");
          }
          window.writes.push(performance.now());
          write.apply(history, args);
        };
      }
      const slider = document.querySelector("input[type=range]");
      for (let step = 0; step < 300; step++) {
        slider.value = 1 + (step % slider.max);
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }, spent);
    await action(page, "next-miss").click();
    const turn = (await page.locator("h1").textContent()).match(/\d+/)[0];
    await action(page, "try-again").click();
    await expect(page.locator("h1")).toContainText(`Turn ${turn}:`);
    await expect(page).toHaveURL(new RegExp(`#/retry/TEST/${turn}$`));
    expect(await page.evaluate(() => window.refused > 0)).toBe(spent > 0);
    await action(page, "back").click();
    await expect(page.locator("h1")).toContainText(`Turn ${turn} of`);
  });
}

test("a wake lock that is denied without a tap, or dropped, is asked for again", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!window.locks.length && !/pointerup|click/.test(window.event?.type)) throw new DOMException("no", "NotAllowedError");
      window.locks.push({ released: false, release() { this.released = true; } });
      return window.locks.at(-1);
    };
  });
  const held = () => page.evaluate(() => window.locks.filter(({ released }) => !released).length);
  await open(page, site.url, { games: [openingGame()] });
  expect(await held()).toBe(0);
  for (const name of ["reveal", "sort-shape"]) await action(page, name).click();
  expect(await held()).toBe(1);
  await setVisible(page, false);
  await page.evaluate(() => window.locks[0].release());
  await setVisible(page, true);
  await expect.poll(held).toBe(1);
});

test("after the background or an interruption, sound gets a new context", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      notes = 0;
      constructor() {
        super();
        window.contexts.push(this);
      }
      createOscillator() {
        this.notes++;
        return super.createOscillator();
      }
    };
  });
  await open(page, site.url, { address: "#/tutorial/1" });
  const interruptions = [
    () => {},
    () => setVisible(page, false).then(() => setVisible(page, true)),
    () => page.evaluate(() => void Object.defineProperty(window.contexts.at(-1), "state", { value: "interrupted" })),
  ];
  for (const [index, interrupt] of interruptions.entries()) {
    await interrupt();
    await inHand(page).first().click();
    await expect.poll(() => page.evaluate(() => window.contexts.map(({ notes }) => notes))).toEqual(Array(index + 1).fill(1));
  }
});

test("links work with what chat apps and mail add to them", async ({ page, site }) => {
  const links = { "#/deal/HELLO.": /HELLO/, "#/puzzle/1/A?utm_source=x": /Puzzle: Easy/, "#/position/Ro%20Rq%20Rd%20%7C%20Rs).": /Practice table/ };
  for (const [link, expected] of Object.entries(links)) {
    await page.goto(site.url + link);
    await expect(page.locator("main")).toContainText(expected);
  }
});

test.describe("with no service worker and a network that fails", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("a first game needs nothing more, and a screen that cannot be fetched says so and comes later", async ({ page, site }) => {
    await open(page, site.url);
    site.fails = () => true;
    await action(page, "puzzles").click();
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    for (const name of ["back", "new-game", "start", "reveal", "menu"]) await action(page, name).click();
    await expect(page.locator(".toast")).toContainText("Check your connection");
    site.fails = () => false;
    for (const name of ["dismiss", "menu", "home", "puzzles"]) await action(page, name).click();
    await expect(action(page, "daily")).toBeVisible();
  });

  test("one language is fetched, and one that cannot be leaves the last in place", async ({ page, site }) => {
    await open(page, site.url, { settings: { language: "fr" } });
    expect(site.sent.filter((name) => name.startsWith("words-"))).toEqual([expect.stringContaining("words-fr")]);
    await action(page, "settings").click();
    await page.locator("[name=language]").waitFor();
    site.fails = () => true;
    await page.locator("[name=language]").selectOption("Deutsch");
    await action(page, "close").click();
    await expect(page.locator(".toast")).toContainText("Cette langue");
  });
});
