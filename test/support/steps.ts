import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

/** Plays steps `from` to `to`. Each is a wording of its own on the TV, so no two are alike. */
export async function sayEach(server, table, from, to, word = "Step") {
  const seen = [];
  for (let step = from; step <= to; step++) {
    seen.push(await server.act(seen.at(-1) ?? table, { type: "say", text: `${word} ${step}.` }));
  }
  return seen;
}

export async function undoTimes(server, table, times) {
  return times === 0 ? table : undoTimes(server, await server.undo(table), times - 1);
}

/** The game as it stands, whichever table it is on and however it came there. */
export function gameOf({ over, moves, view }) {
  return { over, moves, view };
}

export function fileOf({ dataFolder }, { id }, name = "table.json") {
  return join(dataFolder, "tables", id, name);
}

export function filesOf(server, table, pattern) {
  const names = readdirSync(fileOf(server, table, "")).filter((name) => pattern.test(name));
  return names.sort().map((name) => fileOf(server, table, name));
}

export function tableFolders({ dataFolder }) {
  return existsSync(join(dataFolder, "tables")) ? readdirSync(join(dataFolder, "tables")) : [];
}

export function send(server, { id, revision }, route, body = {}) {
  return server.post(`/api/tables/${id}/${route}`, { revision, ...body });
}

/** The message of a response that must be a refusal: the user's to mend, and no crash of ours. */
export function refusalIn({ status, body }) {
  expect(body).toMatchObject({ error: { code: expect.any(String), message: expect.any(String) } });
  expect(status).toBeGreaterThanOrEqual(400);
  expect(status).not.toBe(500);
  return body.error.message;
}
