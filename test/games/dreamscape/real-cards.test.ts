import { describe, expect, it } from "vitest";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { runOnce } from "../../../src/simulate/run.js";
import { catalog } from "../../support/catalog.js";
import { Night } from "../../support/night.js";
import { serve } from "../../support/server.js";

const play = (card) => ({ type: "play", card });
const answer = (card) => ({ type: "answer", answer: card });
const FORCE_THE_GRATE = { type: "choose", choice: 0 };

/** Mira has Strength 7, and the grate is daunting: the worked cases. */
async function withRealCards() {
  const server = await serve();
  let table = await server.create({ setup: { cards: "real" } });
  const act = async (...commands) => {
    for (const command of commands) table = await server.act(table, command);
    return table;
  };
  const undo = async () => {
    table = await server.undo(table);
    return table;
  };
  await act({ type: "begin" });
  return { server, act, undo };
}

describe("a real deck", () => {
  it("asks nothing for the deal, a redraw or a healing, and a hand is only a count", async () => {
    const { act } = await withRealCards();
    const table = await act(FORCE_THE_GRATE, play("9-orbs"));
    expect([table.question, table.view.hero.hand, table.view.hero.cards]).toEqual([null, [], 5]);
    expect(table.view.sums).toEqual(["Strength 7 + 9 Orbs = 16 against 16: success"]);
    const healed = await act({ type: "wound", damage: 2 }, play("2-moons"), { type: "heal", cards: 3 });
    expect([healed.question, healed.view.hero.cards]).toEqual([null, 5]);
    expect(healed.view.notes[0]).toBe("Mira draws 1 card, to hold 5.");
  });

  it("asks for each flip of a trump chain, and for no third", async () => {
    const { act } = await withRealCards();
    expect((await act(FORCE_THE_GRATE, play("4-swords"))).question).toBe("Trump: which card did Mira turn up?");
    const second = await act(answer("3-swords"));
    expect([second.question, second.moves.length]).toEqual(["Trump: which card did Mira turn up next?", 82]);
    const { question, view } = await act(answer("2-moons"));
    expect([question, view.sums]).toEqual([null, ["Strength 7 + 4 Swords + trump 3, 2 = 16 against 16: success"]]);
  });

  it("takes back a slip alone, also after a restart", async () => {
    const { server, act, undo } = await withRealCards();
    const slipped = await act(FORCE_THE_GRATE, play("4-swords"), answer("3-swords"), answer("1-moons"));
    expect([slipped.view.outcome, slipped.undo]).toEqual(["failure", "Entered 1 of Moons"]);
    await server.restart();
    expect((await undo()).question).toContain("next");
    expect((await act(answer("2-moons"))).view.sums[0]).toContain("4 Swords + trump 3, 2 = 16");
  });

  it("asks for a wound's payment and its flip: 8 damage, a 3 of Helms and a 5 of Orbs", async () => {
    const { act } = await withRealCards();
    const { view } = await act({ type: "wound", damage: 8 }, play("3-helms"), answer("5-orbs"));
    expect([view.hero.cards, view.prompt.heading]).toEqual([4, null]);
  });

  it("warns of a card that has been seen since the shuffle, and takes it all the same", async () => {
    const { act } = await withRealCards();
    const first = await act(FORCE_THE_GRATE, play("2-orbs"), FORCE_THE_GRATE);
    expect([first.view.prompt.entry.doubtful, first.view.notes.join()]).toEqual([["2-orbs"], ""]);
    const again = await act(play("2-orbs"));
    expect(again.view.notes[0]).toContain("2 of Orbs has been seen since the last shuffle");
    expect(again.view.sums[0]).toContain("2 Orbs = 9");
    expect((await act({ type: "shuffle" }, FORCE_THE_GRATE)).view.prompt.entry.doubtful).toEqual([]);
  });

  it("warns of the same card paid twice in one wound", () => {
    const night = new Night({ cards: "real" }).do({ type: "wound", damage: 12 });
    expect(night.do({ type: "pay", cards: ["5-swords", "5-swords", "2-orbs"] }).notes).toContain(
      "5 of Swords has been seen",
    );
  });

  it("says when the pile has run out, and forgets what was seen before", () => {
    const night = new Night({ cards: "real", length: "book" });
    const tryWith = (card) => night.pick("floor grate").do(play(card));
    // Five cards are in the hand, so 77 redraws empty the pile, and the next one needs a shuffle.
    for (let redraws = 0; redraws < 77; redraws++) tryWith("1-orbs");
    expect(night.notes).not.toContain("run out");
    expect(tryWith("2-orbs").notes).toContain("The pile has run out");
    expect(night.pick("floor grate").view.prompt.entry.doubtful).toEqual(["2-orbs"]);
  });

  it("refuses an answer that is no card, and goes on waiting", async () => {
    const { server, act } = await withRealCards();
    const table = await act(FORCE_THE_GRATE, play("4-swords"));
    const body = { revision: table.revision, command: answer("10-swords") };
    await server.post(`/api/tables/${table.id}/commands`, body).expect(400);
    expect((await server.table(table)).question).toBe(table.question);
  });

  it("can be taken up and put down in mid-fight, and everyone keeps their count", () => {
    const night = new Night({ heroes: 2 })
      .do({ type: "wound", damage: 1 })
      .pay()
      .goto("road", 8)
      .rule("failure")
      .pick("Attack");
    const counts = () => night.state.dream.heroes.map(({ hand }) => hand.length);
    night.do({ type: "cards", where: "real" });
    expect([counts(), night.handout.active.hand, night.deed]).toEqual([[4, 5], [], "Attack the cat"]);
    expect(night.notes).toContain("deal 4 to Mira and 5 to Tobin");
    night.do({ type: "cards", where: "phones" });
    const { hand } = night.hero;
    expect([counts(), night.handout.active.hand, night.view.prompt.cards.length]).toEqual([[4, 5], [], 4]);
    night.do({ type: "cards", where: "tv" });
    expect([night.hero.hand, night.handout.active.hand.length]).toEqual([hand, 4]);
  });

  it("can be simulated", () => {
    const setup = dreamscape.rules.schemas.setup.parse({ cards: "real", length: "short" });
    expect(runOnce(dreamscape, catalog.edition("dreamscape"), setup, "real").outcome).toMatch(/free/);
  });
});
