import { expect, test } from "./support/fixtures.js";
import { playedGame, solve } from "./support/engine.js";
import { faces, movesTo, readPieces } from "./support/player.js";
import { findProgram, withBrowser } from "./support/webdriver.js";

const firefox = findProgram("firefox-esr", "firefox");
const engines = {
  Firefox: {
    isInstalled: firefox && findProgram("geckodriver"),
    driver: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
  },
  WebKit: {
    isInstalled: findProgram("WebKitWebDriver") && findProgram("xvfb-run"),
    driver: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1100x24", "WebKitWebDriver"],
    capabilities: {},
  },
};

for (const [name, { isInstalled, driver, capabilities }] of Object.entries(engines)) {
  test(`a short game with drags, a reload and the computer in ${name}`, async ({ site }) => {
    test.skip(!isInstalled && !process.env.CI, `${name} or its driver is not installed`);
    const whole = playedGame({ players: [{ name: "Anna" }, { name: "Ben" }, { name: "Robot", computer: "expert" }] });
    await withBrowser(driver, capabilities, async (command) => {
      const run = (script, ...args) => command("execute/sync", { script: `return (${script})(...arguments)`, args });
      const centre = (selector) => run((selector) => {
        document.getAnimations().forEach((animation) => animation.finish());
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        return { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 40 };
      }, selector);
      const mouse = (...actions) => command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const click = async (action) => mouse(await centre(`[data-action=${action}]`), down, up);
      const next = async () => {
        const look = () => run(() => {
          const found = document.querySelector("[data-result], :is([data-action=reveal], [data-action=pass], [data-action=skip], [data-action=end-turn]):enabled");
          return found && (found.dataset.action ?? "result");
        });
        await expect.poll(look, { timeout: 60_000 }).toBeTruthy();
        return look();
      };
      const watchErrors = () => run(() => {
        window.errors = [];
        addEventListener("error", ({ message }) => window.errors.push(message));
        console.error = (message) => window.errors.push(String(message));
      });

      await command("window/rect", { width: 1200, height: 950 });
      await command("url", { url: new URL("/blank", site.url).href });
      await run((game) => localStorage.setItem("qwirkle-rummy:game:TEST", game), JSON.stringify({ ...whole, version: 1, turns: whole.turns.slice(0, -5) }));
      await command("url", { url: `${site.url}#/game/TEST` });
      let hasReloaded = false;
      for (let step = await next(); step !== "result"; step = await next()) {
        if (step === "end-turn") {
          const now = await run(readPieces);
          for (const { piece, to } of movesTo(solve(now.groups.map(faces), faces(now.hand)), now)) {
            const from = await centre(`[data-piece="${piece.id}"]`);
            await mouse(from, down, { ...from, y: from.y - 20 }, await centre(to ? `[data-piece="${to.id}"]` : ".felt .place"), up);
          }
          if (!hasReloaded) {
            const built = await run(readPieces);
            expect(built.hand.length).toBeLessThan(now.hand.length);
            await command("refresh");
            await click(await next());
            expect([await next(), await run(readPieces)]).toEqual(["end-turn", built]);
            await watchErrors();
            hasReloaded = true;
          }
        }
        await click(step);
      }
      expect(await run(() => window.errors)).toEqual([]);
    });
  });
}
