import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { itLong } from "../support/long.js";
import { serveApart } from "../support/process.js";
import { scratchFolder } from "../support/server.js";

const KB = 1024;
const MB = 1024 * KB;

/** A server that would die of holding what it is sent here. */
async function capped(args = []) {
  const server = await serveApart(args, ["--max-old-space-size=128"]);
  const { body: table } = await server.post("/api/tables", { game: "dreamscape", seed: "limits" });
  return { server, table, api: `/api/tables/${table.id}` };
}

function mustRefuse({ status, body }, wanted, words) {
  expect([status, body.error?.message]).toEqual([wanted, expect.stringContaining(words)]);
}

describe("with little memory, the server refuses", () => {
  it("whatever is sent past a limit, and takes what is at it", async () => {
    const { server, table, api } = await capped();
    const padded = (start, bytes) => Buffer.from(start.padEnd(bytes));
    const sizes = [
      [`${api}/desk`, "{}", 200 * KB, "200 KB"],
      [`${api}/picture`, "<svg></svg>", 20 * MB, "20 MB"],
    ];
    for (const [path, start, most, words] of sizes) {
      mustRefuse(await server.post(path, padded(start, most + 1)), 413, words);
      expect((await server.post(path, padded(start, most))).status, path).toBeLessThan(300);
    }
    mustRefuse(await server.post("/api/games/upload?name=long.ink", padded("Hello.", 5 * MB + 1)), 413, "5 MB");

    const lengths = [
      [80, (text) => ({ title: text })],
      [500, (text) => ({ whisper: { seat: "h1", text } })],
      [20_000, (text) => ({ note: { text } })],
    ];
    await server.post(`${table.links.join}/seats`, { seat: "h1" });
    for (const [most, change] of lengths) {
      mustRefuse(await server.post(`${api}/desk`, change("x".repeat(most + 1))), 400, `at most ${most} characters`);
      expect((await server.post(`${api}/desk`, change("x".repeat(most)))).status).toBe(200);
    }
  });

  itLong("an import that unpacks to a gigabyte, in a page, a story or an album", async () => {
    const { server, table, api } = await capped();
    const exported = (await server.get(`${api}/export`)).body;
    const swelling = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(MB, " ")))).toString("base64");
    for (const part of ["pages", "stories", "albums"])
      mustRefuse(await server.post("/api/tables/import", { ...exported, [part]: [swelling] }), 413, "32 MB");
    expect((await server.get("/api/tables")).body.map(({ id }) => id)).toEqual([table.id]);
  });

  itLong("an import with more text than any export has", async () => {
    const { server, api } = await capped();
    const exported = (await server.get(`${api}/export`)).body;
    mustRefuse(await server.post("/api/tables/import", { ...exported, seed: "x".repeat(65 * MB) }), 413, "64 MB");
  });

  it("an adventure with too much text, or too many pictures", async () => {
    const stories = scratchFolder();
    for (const [name, file] of [
      ["wordy", "main.ink"],
      ["showy", "cover.png"],
    ]) {
      mkdirSync(join(stories, name));
      writeFileSync(join(stories, name, "main.ink"), "Hello. # IMAGE: cover.png\n-> END\n");
      writeFileSync(join(stories, name, file), "", { flag: "a" });
      truncateSync(join(stories, name, file), 201 * MB);
    }
    const { server } = await capped(["--stories", stories]);
    const refusal = async (game) => (await server.post("/api/tables", { game })).body.error.message;
    await expect.poll(() => refusal("wordy"), { timeout: 50_000 }).toContain("past 5 MB");
    await expect.poll(() => refusal("showy"), { timeout: 50_000 }).toContain("past 200 MB");
  });

  itLong("a move of a story that never ends, and plays on", async () => {
    const { server } = await capped();
    const story = `VAR n = 0\nVAR s = "x"\nHello.\n* [Talk] -> talk\n* [Think] -> think\n* [Swell] -> swell\n* [Stop] -> END
=== talk ===\nAnd on.\n-> talk\n=== think ===\n~ n = n + 1\n-> think\n=== swell ===\n~ s = s + s\n-> swell\n`;
    const { body: game } = await server.post("/api/games/upload?name=endless.ink", Buffer.from(story));
    const { body: table } = await server.post("/api/tables", { game: game.id });
    const choose = (label) => {
      const { command } = table.moves.find((move) => move.label.includes(label));
      return server.post(`/api/tables/${table.id}/commands`, { revision: table.revision, command });
    };
    mustRefuse(await choose("Talk"), 422, "10000 lines");
    mustRefuse(await choose("Think"), 422, "200000 steps");
    expect((await choose("Swell")).status).toBe(422);
    expect((await choose("Stop")).status).toBe(200);
  });
});
