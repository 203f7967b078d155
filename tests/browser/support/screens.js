// Every screen and state, for the tests that look at all of them.
import { crowdedGame, people, playedGame, versus } from "./engine.js";
import { action, bareFelt, followHints, inHand, onTable, positionLink } from "./player.js";

const click = (...names) => async (page) => {
  for (const name of names) await action(page, name).click();
};

export function screens() {
  const middle = playedGame({ id: "MID", players: people(3), turns: 13, seed: 4 });
  const finished = playedGame({ id: "OVER", players: [{ name: "Anna" }, { name: "Casual", computer: "casual" }] });
  const all = [middle, finished, { ...middle, id: "BAD", deck: "Ro" }];
  return {
    home: { games: all, address: "#/" },
    firstVisit: {},
    setup: { address: "#/new", prepare: async (page) => (await click("add-player")(page), page.locator("summary").first().click()) },
    deal: { games: [playedGame({ turns: 0 })] },
    crowded: { games: [crowdedGame()], prepare: click("reveal") },
    building: {
      games: [middle],
      async prepare(page) {
        await click("reveal")(page);
        for (const target of [inHand(page), bareFelt(page), inHand(page), onTable(page)]) await target.first().click();
        await click("end-turn")(page);
        await inHand(page).last().click();
      },
    },
    hint: { games: [middle], prepare: async (page) => (await click("reveal", "hint")(page), page.locator(".pointed").waitFor().then(() => click("hint", "hint")(page))) },
    drew: { games: [middle], prepare: async (page) => (await click("reveal")(page), followHints(page)) },
    lens: { games: [middle], prepare: async (page) => (await click("reveal")(page), page.locator("[data-line=G]").click()) },
    tracker: { games: [middle], prepare: click("reveal", "tracker") },
    replay: { games: [playedGame({ players: versus("strong"), turns: 5, seed: 5 })], settings: { speed: "slow" }, prepare: click("pause", "step") },
    log: { games: [middle], prepare: click("log") },
    menu: { games: [middle], prepare: click("menu") },
    standIn: { games: [middle], prepare: (page) => click("menu")(page).then(() => page.locator("[name=kind]").last().selectOption({ index: 4 })) },
    settings: { prepare: click("settings") },
    keys: { prepare: click("settings", "keys") },
    result: { games: [finished] },
    review: { games: [finished], address: "#/review/OVER/14", prepare: (page) => page.locator(".chart").waitFor() },
    summary: { games: [finished], address: "#/review/OVER/1", prepare: click("summary") },
    rules: { address: "#/rules" },
    games: { games: all, address: "#/games" },
    bin: { games: [finished, { ...finished, id: "GONE" }], address: "#/games", prepare: click("delete") },
    records: { games: all, address: "#/records" },
    puzzles: { address: "#/puzzles" },
    puzzle: { address: "#/puzzle/3/LOOK", prepare: (page) => page.locator("[data-goal]").waitFor() },
    tutorial: { address: "#/tutorial/5" },
    solved: { address: "#/tutorial/4", prepare: followHints },
    tutorialEnd: { address: "#/tutorial/7" },
    helper: { address: `#/helper/${encodeURIComponent("Ro Rq Rd / Gx Bx Px Rx / Yo Yq | Rc Rs Yo")}` },
    badLink: { address: positionLink("Ro Rq | Zz") },
  };
}
