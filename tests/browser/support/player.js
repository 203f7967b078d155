// Plays through the page, by its public hooks.
import { readFileSync } from "node:fs";
import { solve } from "./engine.js";

export const action = (page, name) => page.locator(`[data-action=${name}]:visible`).last();
export const inHand = (page, card) => page.locator(`[data-zone=hand] [data-card${card ? `=${card}` : ""}]`);
export const onTable = (page, card) => page.locator(`[data-zone=table] [data-card${card ? `=${card}` : ""}]`);
export const bareFelt = (page) => page.locator(".felt .place");
export const positionLink = (position) => `#/position/${encodeURIComponent(position)}`;

/**
 * Stores games and settings, and opens `address`.
 * @type {(page: object, url: string, state?: { games?: object[], settings?: object, address?: string }) => Promise<void>}
 */
export async function open(page, url, { games = [], settings, address = games.length ? `#/game/${games[0].id}` : "" } = {}) {
  const items = games.map((game) => [`game:${game.id}`, game]).concat(settings ? [["settings", settings]] : []);
  await page.goto(new URL("/blank", url).href);
  await page.evaluate((items) => {
    for (const [key, value] of items) localStorage.setItem(`qwirkle-rummy:${key}`, JSON.stringify({ version: 1, ...value }));
  }, items);
  await page.goto(url + address);
  await page.locator(".app h1").waitFor();
}

/** Clears localStorage and the journal, which would otherwise bring it all back. */
export async function clearStorage(page) {
  await page.goto(new URL("/blank", page.url()).href);
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((resolve) => (indexedDB.deleteDatabase("qwirkle-rummy").onsuccess = resolve));
  });
}

/** Runs in the page: the pieces of each group and of the hand. */
export function readPieces() {
  const within = (zone) => [...zone.querySelectorAll("[data-card]")].map(({ dataset }) => ({ card: dataset.card, id: dataset.piece }));
  return { groups: [...document.querySelectorAll("[data-group]")].map(within), hand: within(document.querySelector("[data-zone=hand]")) };
}

export const pieces = (page) => page.evaluate(readPieces);

export const faces = (held) => held.map((piece) => piece.card);

export async function position(page) {
  const { groups, hand } = await pieces(page);
  return `${groups.map((group) => faces(group).join(" ")).sort().join(" / ") || "-"} | ${faces(hand).join(" ")}`;
}

/** Where an element is once it has come to rest and is in view. */
export const centre = (locator) =>
  locator.first().evaluate((element) => {
    document.getAnimations().forEach((animation) => animation.finish());
    if (element.closest(".scrolls")) element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });

/** Real input events of one kind: "touch", "pen" or "mouse". */
export async function pointer(page, kind) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  let last;
  const mouse = (type, at, buttons) =>
    browser.send("Input.dispatchMouseEvent", { type, ...(last = at), button: "left", buttons, clickCount: 1, pointerType: kind });
  const input = {
    touch,
    down: (at) => (kind === "touch" ? touch("touchStart", [at]) : mouse("mousePressed", at, 1)),
    move: (at) => (kind === "touch" ? touch("touchMove", [at]) : mouse("mouseMoved", at, 1)),
    up: () => (kind === "touch" ? touch("touchEnd", []) : mouse("mouseReleased", last, 0)),
    wheel: (deltaY) => browser.send("Input.dispatchMouseEvent", { type: "mouseWheel", ...last, deltaX: 0, deltaY }),
    async lift(card) {
      const from = await centre(card);
      await input.down(from);
      await input.move({ x: from.x + 3, y: from.y - 24 });
    },
    async drag(card, target) {
      await input.lift(card);
      await input.move("x" in target ? target : await centre(target));
      await input.up();
    },
    async tap(target) {
      await input.down("x" in target ? target : await centre(target));
      await input.up();
    },
  };
  return input;
}

/** The moves that lead to `layout`: each is a piece and the piece to put it with, or null for a new set. */
export function movesTo(layout, { groups, hand }) {
  const unused = [...groups];
  const spare = [...groups.flat(), ...hand];
  const take = (piece) => spare.splice(spare.indexOf(piece), 1)[0];
  const homes = layout.map((set) => {
    const shared = (group) => group.filter((piece) => set.includes(piece.card));
    const best = unused.sort((a, b) => shared(b).length - shared(a).length)[0];
    return best && shared(best).length ? shared(unused.shift()).map(take) : [];
  });
  return layout.flatMap((set, index) =>
    set.filter((card) => !faces(homes[index]).includes(card)).map((card) => {
      const move = { piece: take(spare.find((piece) => piece.card === card)), to: homes[index][0] ?? null };
      homes[index].push(move.piece);
      return move;
    }));
}

export const pieceAt = (page, { id }) => page.locator(`[data-piece="${id}"]`);

/** Two clicks that are a fifth of a second apart by their time stamps, however busy the machine is. */
export async function doubleClick(page, target) {
  await target.click({ trial: true });
  const [at, browser, now] = [await centre(target), await page.context().newCDPSession(page), Date.now() / 1000];
  for (const [index, type] of ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"].entries()) {
    await browser.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: index < 2 ? 1 : 2, timestamp: now + index * 0.09 });
    await page.waitForTimeout(90);
  }
}

/** Builds a play, the best unless one is `wanted`, with `move(card, target)`, and ends the turn. */
export async function playTurn(page, move, wanted) {
  const now = await pieces(page);
  const layout = wanted ?? solve(now.groups.map(faces), faces(now.hand));
  if (!layout) return action(page, "skip").click();
  for (const { piece, to } of movesTo(layout, now)) await move(pieceAt(page, piece), to ? pieceAt(page, to) : bareFelt(page));
  await action(page, "end-turn").click();
}

/** Waits for the next thing to do: "result", "reveal", "pass", "skip" or "end-turn". */
export const nextStep = (page) =>
  page
    .locator("[data-result], [data-action=reveal], [data-action=pass], [data-action=skip], [data-action=end-turn]")
    .evaluate((element) => element.dataset.action ?? "result");

export async function playGame(page, turn) {
  for (let step = await nextStep(page); step !== "result"; step = await nextStep(page)) {
    await (step === "reveal" || step === "pass" ? action(page, step).click() : turn());
  }
}

/** Presses the hint button until its play is built. It does so within the page, which is many times quicker. */
export const buildFromHints = (page) =>
  page.evaluate(async () => {
    const said = () => document.querySelector(".message").textContent;
    while (!document.querySelector("[data-action=hint-all]:disabled")) {
      const before = said();
      document.querySelector("[data-action=hint]").click();
      for (let waits = 0; waits < 600 && said() === before; waits++) await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });

/** Plays a turn with the moves that the hints make. */
export async function followHints(page) {
  await page.locator("[data-action=skip], [data-action=end-turn]").waitFor();
  if (await action(page, "skip").count()) return action(page, "skip").click();
  await buildFromHints(page);
  await action(page, "end-turn").click();
}

/** Plays a solo game on screen to its end: hints make the person's moves, and the computer's are cut short. */
export const rushThroughGame = (page) =>
  page.evaluate(async () => {
    const selectors = ["[data-action=finish-playback]", ".finish .primary", "[data-action=hint]"];
    while (!document.querySelector("[data-result]")) {
      selectors.map((selector) => document.querySelector(selector)).find(Boolean)?.click();
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  });

export const message = (page) => page.locator(".message");

/** What localStorage holds, but for the time of its last write. */
export const stored = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key !== "qwirkle-rummy:journal")));

/** The text of the file that `press` downloads. */
export async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return readFileSync(await download.path(), "utf8");
}

export const importFile = (page, content) =>
  page.locator("input[type=file]").setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(content) });

export const setVisible = (page, isVisible) =>
  page.evaluate((state) => {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isVisible ? "visible" : "hidden");

/** Face-up cards anywhere but on the table or in a collected qwirkle, visible or not. */
export const privateCards = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("[data-art]")]
      .filter((card) => !card.closest("[data-zone=table], [data-zone=collected], .burst, .result, .lens"))
      .map((card) => card.dataset.art));

/** At set-up. They take the first guest's seat, or else a free one. */
export async function addPerson(page, name) {
  await action(page, "add-person").click();
  await page.getByRole("textbox").fill(name);
  await action(page, "save-person").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Opens the seat on one side of the set-up's table. */
export const openChair = (page, side) => page.getByRole("button", { name: new RegExp(`^${side}:`) }).click();
