import { expect, it } from "vitest";
import { narrate, ownPageAt, pageAt, setDesk, sit } from "../../support/seats.js";
import { serve } from "../../support/server.js";
import { GAME } from "../../support/tomb.js";

async function seated(setup = {}) {
  const server = await serve();
  const table = await server.create({ game: GAME, setup: { names: ["Ida", "Jo"], ...setup } });
  const phone = await sit(server, table, { seat: "p1" });
  const send = async (command) => (await phone.send("commands", { command })).status;
  return { server, table, phone, send };
}

it("lets a phone fill in its own character, and send nothing else that is not a move", async () => {
  const { server, table, send } = await seated();
  expect(await send({ type: "make", who: "p1", name: "Ann", good: ["Yodel"] })).toBe(200);
  expect(await send({ type: "make", who: "p2" })).not.toBe(200);
  await narrate(server, table, { type: "begin" });
  for (const command of [
    { type: "make", who: "p2" },
    { type: "roll", who: "p1", die: 6 },
    { type: "roll", who: "p2" },
    { type: "mark", who: "p1" },
  ])
    expect(await send(command), command.type).not.toBe(200);
  expect(await send({ type: "roll", who: "p1" })).toBe(200);
  expect(await send({ type: "make", who: "p1" })).not.toBe(200);
});

it("takes each phone's real die in one tap, in any order, from pages drawn at the same moment", async () => {
  const { server, table, phone, send } = await seated({ dice: "real" });
  const other = await sit(server, table, { seat: "p2" });
  async function bothTap(type, dice) {
    const pages = [await phone.look(), await other.look()];
    for (const place of [1, 0]) {
      const button = pages[place].commands.findIndex((each) => each.type === type && each.die === dice[place]);
      await [phone, other][place].tap(pages[place], button).expect(200);
    }
    return (await server.table(table)).view.party.map(({ hp }) => hp);
  }
  await narrate(server, table, { type: "begin" }, { type: "settle" }, { type: "monster", challenge: 5 });
  expect(await send({ type: "roll", who: "p2", die: 1 })).not.toBe(200);
  expect(await bothTap("roll", [1, 2])).toEqual([2, 3]);
  await narrate(server, table, { type: "goto", room: "ale-shrine" });
  expect(await bothTap("shrine", [3, 1])).toEqual([5, 4]);
});

it("lets no phone name its die when the laptop rolls", async () => {
  const { server, table, send } = await seated();
  await narrate(server, table, { type: "begin" }, { type: "hurt", who: "p1", amount: 5 });
  await narrate(server, table, { type: "goto", room: "ale-shrine" });
  expect(await send({ type: "shrine", who: "p1", die: 6 })).not.toBe(200);
});

it("takes no form from a phone while the screens are held, or a real die is awaited", async () => {
  const { server, table, send } = await seated({ dice: "real" });
  const make = { type: "make", who: "p1" };
  await narrate(server, table, { type: "begin" }, { type: "hurt", who: "p1", amount: 6 }, { type: "roll", who: "p2" });
  expect(await send(make)).not.toBe(200);
  expect((await narrate(server, table, { type: "answer", answer: "5" })).view.roll.die).toBe(5);
  await setDesk(server, table, { hold: true });
  expect(await send(make)).not.toBe(200);
  await setDesk(server, table, { hold: false });
  expect(await send(make)).toBe(200);
});

it("undoes a roll, and has the same game after a restart", async () => {
  const { server, table } = await seated();
  const before = await narrate(server, table, { type: "begin" });
  const rolled = await server.act(before, { type: "roll", who: "p1" });
  await server.restart();
  expect((await server.table(table)).view).toEqual(rolled.view);
  expect((await server.undo(await server.table(table))).view).toEqual(before.view);
});

it("keeps typed words as text on every page", async () => {
  const typed = `"><zq onfocus='zq'>`;
  const { server, table, phone } = await seated({ names: [typed, "Jo"] });
  const { console: own, handout } = table.links;
  await narrate(
    server,
    table,
    { type: "make", who: "p1", name: typed, title: typed, good: [typed], ability: "borrow" },
    { type: "begin" },
    { type: "settle" },
    { type: "monster", name: typed },
    { type: "special", who: "p1", special: typed, state: "ready" },
    { type: "roll", who: "p1", die: 3 },
  );
  const pages = [own, `${own}/print/sheets`, `${own}/log`, `/games/${GAME}?party=${table.id}`];
  for (const html of await Promise.all([
    ...pages.map((path) => ownPageAt(server, path)),
    pageAt(server, handout),
    pageAt(server, phone.link),
  ])) {
    expect(html).toContain("zq");
    expect(html).not.toMatch(/<zq|onfocus='/);
  }
  expect(await ownPageAt(server, `${own}/book`)).toContain("Mister Pip is a safety officer");
  expect(await ownPageAt(server, `${own}/print/scene`)).not.toContain("Gift Shop");
});
