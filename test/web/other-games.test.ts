import { describe, expect, it } from "vitest";
import { serveBets } from "../support/bets.js";
import { askToJoin, narrate, ownPageAt, pageAt, setDesk, sit } from "../support/seats.js";
import { serve } from "../support/server.js";
import { refusalIn, send } from "../support/steps.js";

const ROLL = { type: "roll" };
const FOUR = { type: "answer", answer: "4" };
const TYPE_A_NAME = '<form id="newcomer"';

async function seated() {
  const { server, table } = await serveBets();
  const [ada, bram] = [await sit(server, table, { name: "Ada" }), await sit(server, table, { name: "Bram" })];
  return { server, table, ada, bram };
}

async function hosted() {
  const all = await seated();
  await setDesk(all.server, all.table, { host: "p1" });
  return all;
}

describe("a newcomer", () => {
  it("adds a seat by typing a name, in mid-game too, until the game has no room", async () => {
    const { server, table, ada } = await seated();
    await ada.tap(await ada.look()).expect(200);
    expect(await pageAt(server, table.links.join)).toContain(TYPE_A_NAME);
    const cleo = await sit(server, table, { name: "Cleo" });
    const page = await cleo.look();
    expect(page.html).toContain("<h1>Cleo</h1>");
    await cleo.tap(page).expect(200);
    expect((await server.table(table)).view.bets).toEqual(["placed", "none", "placed"]);
    await askToJoin(server, table, { seat: "p3" }).expect(422);

    await narrate(server, table, ROLL, FOUR);
    expect(refusalIn(await askToJoin(server, table, { name: "Dov" }))).toMatch(/no room/);
  });

  it.each([
    ["blank", " "],
    ["over 80 characters", "x".repeat(81)],
  ])("is refused with a name that is %s", async (_, name) => {
    const { server, table } = await serveBets();
    expect(refusalIn(await askToJoin(server, table, { name }))).toMatch(/name/);
    expect(await server.table(table)).toEqual(table);
  });

  it("is refused where the game does not allow it", async () => {
    const server = await serve();
    const table = await server.act(await server.create(), { type: "begin" });
    expect(await pageAt(server, table.links.join)).not.toContain(TYPE_A_NAME);
    expect(refusalIn(await askToJoin(server, table, { name: "Cleo" }))).toMatch(/no room/);
    expect(await server.table(table)).toEqual(table);
  });
});

describe("the host's seat", () => {
  it("turns the TV's pages, and changes nothing else on the desk", async () => {
    const { server, table, ada } = await hosted();
    await ada.post("desk", { page: 2 }).expect(200);
    expect(await pageAt(server, table.links.handout)).toContain("Call 2");
    expect((await ada.look()).html).toContain("TV page 2 of 3");
    for (const changes of [{ free: "p2" }, { host: "p2" }, { blackout: true }])
      await ada.post("desk", changes).expect(400);
  });

  it("undoes and redoes, once for a double tap", async () => {
    const { server, table, ada, bram } = await hosted();
    await bram.tap(await bram.look()).expect(200);
    const { revision } = await ada.look();
    await ada.post("undo", { revision }).expect(200);
    await ada.post("undo", { revision }).expect(409);
    expect((await server.table(table)).view.bets).toEqual(["none", "none"]);
    await ada.send("redo");
    expect((await server.table(table)).view.bets).toEqual(["none", "placed"]);
  });

  it("sees only the public wording of what it would undo or redo", async () => {
    const { server, table, ada } = await hosted();
    expect((await narrate(server, table, { type: "sit", name: "Cleo" })).undo).toBe("Cleo sat down, an easy mark");
    expect((await ada.look()).html).toContain("Undo: Cleo sat down</button>");
    await ada.send("undo");
    expect((await ada.look()).html).toContain("Redo: Cleo sat down</button>");
    for (const command of [ROLL, FOUR]) {
      await narrate(server, table, command);
      expect((await ada.look()).html).toContain("Undo: the last card or die typed in</button>");
    }
  });

  it("is the only seat that can", async () => {
    const { server, table, bram } = await hosted();
    expect((await bram.look()).html).not.toContain("data-route");
    const before = await server.table(table);
    for (const route of ["undo", "redo"]) expect((await bram.send(route)).status).toBe(403);
    await bram.post("desk", { page: 2 }).expect(403);
    expect(await server.table(table)).toEqual(before);
  });
});

describe("a real die", () => {
  it("is asked for on the console, across a restart, and a slip is undone alone", async () => {
    const { server, table, ada } = await seated();
    const asked = await narrate(server, table, ROLL);
    expect(asked.question).toBe("What does the die show?");
    expect(asked.moves.map(({ command }) => command.answer)).toEqual(["1", "2", "3", "4", "5", "6"]);
    expect(await ownPageAt(server, table.links.console)).toContain('data-answers="1 2 3 4 5 6"');
    expect((await ada.look()).commands).toEqual([]);
    refusalIn(await send(server, asked, "commands", { command: { type: "answer", answer: "7" } }));

    await server.restart();
    const again = await server.undo(await server.act(asked, { type: "answer", answer: "1" }));
    expect(again).toMatchObject({ question: asked.question, redo: "Entered a 1" });
    expect(await server.act(again, FOUR)).toMatchObject({ question: null, over: true });
    expect(await pageAt(server, table.links.handout)).toContain("The die shows 4.");
  });
});
