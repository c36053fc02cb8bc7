import { describe, expect, it } from "vitest";
import { fullCatalog } from "../support/every-game.js";
import { narrate, ownPageAt, sit } from "../support/seats.js";
import { serve } from "../support/server.js";

const answer = (typed, place) => ({ type: "answer", answer: `${typed}`, ...(place !== undefined && { place }) });
const SAY = { type: "say", text: "A door slams." };

async function tableOf(game, setup, ...commands) {
  const server = await serve({ catalog: fullCatalog });
  const table = await narrate(server, await server.create({ game, setup }), ...commands);
  return { server, table, act: (...more) => narrate(server, table, ...more) };
}

/** Ada, of Strength 7, has played a 4 of Swords against 16, and turned up a 3 of Swords. */
const inMidChain = () =>
  tableOf(
    "dreamscape",
    { cards: "real", heroes: [{ name: "Ada", abilities: { strength: 7 } }, { name: "Bram" }] },
    { type: "begin" },
    { type: "call", difficulty: "desperate", ability: "strength" },
    { type: "adjust", difficulty: "daunting" },
    { type: "play", card: "4-swords" },
    answer("3-swords"),
  );

/** Three of the Garden's four Movement dice are in. */
const inMidRoll = () =>
  tableOf(
    "fortress-of-terror",
    { dice: "real", doom: 3 },
    { type: "continue" },
    { type: "roll" },
    ...[1, 2, 3].map((die) => answer(die)),
  );

const diceOf = ({ view }) => view.sheet.dice.map(({ value }) => value);

describe("what has been typed in", () => {
  it.each([SAY, { type: "give", name: "rope" }, { type: "adjust", difficulty: "average" }])(
    "stays through a dream's $type",
    async (override) => {
      const { act } = await inMidChain();
      expect((await act(override)).question).toBe("Trump: which card did Ada turn up next?");
      expect((await act(answer("2-moons"))).view.sums[0]).toContain("Strength 7 + 4 Swords + trump 3, 2 = 16");
    },
  );

  it.each([SAY, { type: "adjust", terror: 2 }, { type: "settings", hero: "Ada" }])(
    "stays through the Fortress's $type",
    async (override) => {
      const { act } = await inMidRoll();
      expect(diceOf(await act(override, answer(4), answer(1)))).toEqual([1, 2, 3, 4, 1]);
    },
  );

  it("stays with the same character in the Tomb", async () => {
    const setup = { dice: "real", players: 3, marks: false };
    const { act, table } = await tableOf("dwarven-tomb", setup, { type: "begin" }, { type: "goto", room: "grudges" });
    const { command } = table.moves.findLast((move) => move.command.type === "roll");
    const { question } = await act(command);
    expect((await act(SAY, { type: "mark", who: command.who })).question).toBe(question);
    expect((await act(answer(6))).moves.map((move) => move.command)).not.toContainEqual(command);
  });

  it("is logged with the override, which Undo takes back alone", async () => {
    const { server, act } = await inMidRoll();
    const table = await act({ type: "adjust", terror: 2 });
    expect(await ownPageAt(server, `/api/tables/${table.id}/log`)).toContain("Set Terror to 2");
    expect(table.undo).toBe("Set Terror to 2");
    expect((await server.undo(table)).undo).toBe("Entered 3");
  });

  it.each([
    { type: "decree", outcome: "failure" },
    { type: "wound", damage: 3 },
  ])("never passes to another action after $type, and the log says so", async (override) => {
    const { server, act } = await inMidChain();
    const table = await act(override);
    expect(table.question).toBeNull();
    expect(await ownPageAt(server, table.links.console)).toContain("Set aside what had been typed in: 3 of Swords");
    expect((await server.undo(table)).question).toContain("next");
  });

  it("can be changed in mid-roll, from the question or from Turn a die", async () => {
    const { server, table, act } = await inMidRoll();
    expect((await ownPageAt(server, table.links.console)).match(/id="(retype|correct-typed)-\d"/g)).toHaveLength(6);
    expect((await act(answer(6, 1))).undo).toBe("Changed 2 to 6");
    expect(diceOf(await act(answer(4), answer(1)))).toEqual([1, 6, 3, 4, 1]);
  });

  it("ends a trump chain where it is changed to a card that is not trump", async () => {
    const { act } = await inMidChain();
    const { question, view } = await act(answer("1-swords"), answer("5-moons", 0));
    expect([question, view.sums[0]]).toEqual([null, expect.stringContaining("4 Swords + trump 5 = 16")]);
  });

  it.each([
    [answer(7, 0), 400],
    [answer(1, 4), 422],
  ])("is not changed by %j", async (command, status) => {
    const { server, table } = await inMidRoll();
    await server.post(`/api/tables/${table.id}/commands`, { revision: table.revision, command }).expect(status);
  });
});

describe("a player", () => {
  it("types their own card, and is shown neither the sum nor the target", async () => {
    const { server, table } = await inMidChain();
    const [ada, bram] = [await sit(server, table, { seat: "h1" }), await sit(server, table, { seat: "h2" })];
    expect((await ada.look()).html).toContain("data-pad");
    expect((await ada.look()).html).not.toMatch(/so far|against 16/);
    expect((await bram.look()).html).not.toContain("data-pad");
    await bram.send("commands", { command: answer("2-moons") }).then(({ status }) => expect(status).toBe(422));
    await ada.send("commands", { command: answer("2-moons") }).then(({ status }) => expect(status).toBe(200));
    expect((await server.table(table)).view.sums[0]).toContain("= 16 against 16: success");
  });

  it("cannot type a die that the Narrator has just typed for them", async () => {
    const { server, table, act } = await inMidRoll();
    await server.undo(table);
    const phone = await sit(server, table, { seat: "hero" });
    const { revision } = await phone.look();
    await act(answer(3));
    await phone.post("commands", { revision, command: answer(3) }).expect(409);
  });

  it("types only their own side's die in the Arena", async () => {
    let { server, table, act } = await tableOf("arena", { dice: "real", enemy: "person" });
    const phones = [await sit(server, table, { seat: "arena" }), await sit(server, table, { seat: "enemy" })];
    const whoIsAsked = () => Promise.all(phones.map(async (phone) => (await phone.look()).html.includes("data-pad")));
    table = await act({ type: "ready" }, { type: "ready" });
    const { pieces } = table.view.board;
    const [hero, foe] = [pieces[0].id, pieces.at(-1).id];
    table = await act({ type: "put", piece: hero, to: "d4" }, { type: "put", piece: foe, to: "d5" });
    await act(table.moves.find(({ command }) => command.type === "attack" && command.piece === hero).command);
    expect(await whoIsAsked()).toEqual([true, false]);
    await act(answer(3));
    expect(await whoIsAsked()).toEqual([false, true]);
  });
});
