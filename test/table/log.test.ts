import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { logOf } from "../../src/table/log.js";
import { labelsOf } from "../../src/table/undo-labels.js";
import { Refusal } from "../../src/util/refusal.js";
import { playersLogAfter } from "../support/logs.js";
import { serve } from "../support/server.js";

const GAP = /The log is missing (\d+) steps? here/;
const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, place) => `${from + place}`);

/** The numbers that were said, and each gap with its size. */
const outlineOf = (text) =>
  Array.from(text.matchAll(new RegExp(`Word (\\d+)|${GAP.source}`, "g")), ([, word, lost]) => word ?? `${lost} lost`);

/** Step 1 begins the game, and each step from 2 to 34 says its own number. A page holds ten steps. */
async function spokenTable() {
  const server = await serve();
  let table = await server.act(await server.create(), { type: "begin" });
  for (const step of numbers(2, 34)) table = await server.act(table, { type: "say", text: `Word ${step}` });
  const damage = async (page) => {
    const folder = join(server.dataFolder, "tables", table.id);
    await server.stop();
    writeFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.startsWith(`page-${page}-`)),
      ),
      "rot",
    );
    await server.restart();
  };
  const outlines = async () => {
    const paths = [
      `/api/tables/${table.id}/log`,
      `/api/tables/${table.id}/log?for=players`,
      `${table.links.console}/log`,
    ];
    return Promise.all(paths.map(async (path) => outlineOf((await server.get(path).expect(200)).text)));
  };
  return { server, table, damage, outlines };
}

describe("with a page of steps damaged, both downloads and the log page", () => {
  it("keep all the other steps, and say where some are missing", async () => {
    const { damage, outlines } = await spokenTable();
    await damage(1);
    expect(await outlines()).toEqual(Array(3).fill([...numbers(2, 9), "10 lost", ...numbers(20, 34)]));
    await damage(0);
    expect(await outlines()).toEqual(Array(3).fill(["20 lost", ...numbers(20, 34)]));
  });

  it("do so once play has gone on from the middle of that page", async () => {
    let { server, table, damage, outlines } = await spokenTable();
    for (let step = 34; step > 24; step--) table = await server.undo(table);
    await damage(2);
    await server.act(await server.table(table), { type: "say", text: "Word 25" });
    expect(await outlines()).toEqual(Array(3).fill([...numbers(2, 19), "4 lost", "24", "25"]));
  });
});

it("fails the whole log, but not the console's, on a page that cannot be read just now", () => {
  const step = { log: [{ text: "A move" }] };
  const readPage = () => {
    throw new Refusal("storage", "The file is busy.");
  };
  const timeline = { cursor: 10, earliest: 0, sealed: 1, runs: [], recent: [step], current: null };
  const table = { save: { timeline }, store: { readPage } };
  expect(() => logOf(table)).toThrow("The file is busy.");
  expect(logOf(table, 5)).toEqual([step.log]);
  expect(labelsOf(table).undo).toBe("A move");
});

it("withdraws a result's earlier entries, and no others, with steps between", () => {
  const told = (text, more) => ({ log: [{ text, public: text, ...more }] });
  const steps = [
    told("An older result", { result: "1" }),
    told("You fall", { result: "2" }),
    told("A bell rings"),
    told("It hurts", { result: "2" }),
    told("You hold on", { result: "2", withdraws: "2" }),
  ];
  expect(playersLogAfter({}, steps).map(({ text }) => text)).toEqual([
    "An older result",
    "A bell rings",
    "You hold on",
  ]);
});

it("strikes an overruled outcome through in the Narrator's log", async () => {
  const server = await serve();
  let table = await server.act(await server.create(), { type: "begin" });
  table = await server.act(table, { type: "call", difficulty: "impossible", ability: "strength", deed: "Fly" });
  table = await server.act(table, table.moves[0].command);
  await server.act(table, { type: "overrule", outcome: "success" });
  const { text } = await server.get(`/api/tables/${table.id}/log`);
  expect(text).toMatch(/~~Fly: (failure|mishap)[^\n]*~~.*\*Fly: success/s);
});
