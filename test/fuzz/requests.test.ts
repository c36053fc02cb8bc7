import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import * as z from "zod";
import { GAMES } from "../../src/games/index.js";
import { deskChangesSchema } from "../../src/table/desk-changes.js";
import { STATUS } from "../../src/web/routes/problems.js";
import { watch } from "../support/feed.js";
import {
  adventureOf,
  chanceFor,
  fitting,
  garbled,
  junk,
  mutated,
  ODD_WORDS,
  oneIn,
  PLAIN_STORY,
  TIMES,
} from "../support/fuzz.js";
import { serveApart } from "../support/process.js";
import { KEY } from "../support/server.js";

/** Ten thousand in all. Only a refused request counts, or a socket's message, since a mutation may happen to be sound. */
const SHARE = (10_000 * TIMES) / GAMES.length;
const NARRATOR = { authorization: `Bearer ${KEY}` };
const schemaOf = (schema) => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
const DESK = schemaOf(deskChangesSchema);

/** A table in mid-play, with a seat taken and every kind of screen open. */
async function inPlay(server, game, chance) {
  let table = (await server.post("/api/tables", { game: adventureOf(game), seed: "fuzz" })).body;
  const api = `/api/tables/${table.id}`;
  const joined = await server.post(`${table.links.join}/seats`, { name: "Ada" });
  const [, seat] = /data-seat="(\w+)"/.exec((await server.get(table.links.join)).text) ?? [];
  const { link } =
    joined.status === 201 ? joined.body : (await server.post(`${table.links.join}/seats`, { seat })).body;
  expect(link).toMatch(/^\/seat\//);
  const playOn = async () => {
    table = (await server.get(api)).body;
    const move = table.over ? "undo" : "commands";
    const command = table.over ? undefined : chance.pick(table.moves).command;
    const played = await server.post(`${api}/${move}`, { revision: table.revision, command });
    expect(played.status, played.text).toBe(200);
    return played.body;
  };
  for (let moves = 0; moves < 8; moves++) table = await playOn();
  const feeds = [table.links.feed, `${link}/feed`, `${table.links.join}/feed`, `${table.links.console}/feed`];
  for (const feed of feeds) await watch(server, feed, NARRATOR);
  return { table, api, seat: link, feeds, playOn, exported: (await server.get(`${api}/export`)).body };
}

function repacked(chance, base64) {
  return gzipSync(JSON.stringify(mutated(chance, JSON.parse(gunzipSync(Buffer.from(base64, "base64")))))).toString(
    "base64",
  );
}

/** Most faults are put deep in a step or a story, where the outer checks do not see them. */
function spoiltExport(chance, exported) {
  if (oneIn(chance, 3)) return mutated(chance, exported);
  if (oneIn(chance, 4)) return { ...exported, stories: exported.stories.map((story) => repacked(chance, story)) };
  const at = Math.max(0, exported.recent.length - chance.between(1, 2));
  const step = exported.recent[at];
  const spoilt = oneIn(chance, 4) ? mutated(chance, step) : { ...step, state: mutated(chance, step.state) };
  return { ...exported, recent: exported.recent.with(at, spoilt) };
}

/** Makers of bad requests, each as often as it should come up. */
function requestsFor(game, chance, { api, seat, exported }) {
  const [commands, setups] = [schemaOf(game.rules.schemas.command), schemaOf(game.rules.schemas.setup)];
  const odd = (schema) => fitting(chance, schema, () => chance.pick(ODD_WORDS));
  const move = ({ revision, moves }) => ({
    revision,
    command: moves.length > 0 && oneIn(chance, 2) ? chance.pick(moves).command : odd(commands),
  });
  const twice = (value) => mutated(chance, mutated(chance, value));
  const posts = ({ links }) => [
    ...["commands", "undo", "redo", "desk", "picture"].flatMap((route) => [`${api}/${route}`, `${seat}/${route}`]),
    ...["/api/tables", "/api/tables/import", `${links.join}/seats`],
  ];
  const pages = ({ links, game: id }) => [
    ...[`${api}/log?for=players`, seat, links.join, `${links.handout}/picture/1`, `/games/${id}?party=1`],
    ...["print/scene", "look-up?asked=1&asked=2"].map((page) => `${links.console}/${page}`),
    ...["/pictures/1", "/styles/1.css", "/scripts/1.js", "/fonts/1", "/?key=1&key=2"],
  ];
  const inPath = ["%", "%00", "%ff", "%2e%2e%2f", "/", "?", "[a]", "__proto__", "constructor"];
  const headers = ["authorization", "cookie", "origin", "content-encoding", "content-type", "range"];
  const makers = [
    [30, (table) => [`${api}/commands`, { ...move(table), command: twice(move(table).command) }]],
    [6, (table) => [`${api}/commands`, twice(move(table))]],
    [8, (table) => [`${seat}/commands`, { ...move(table), revision: chance.between(0, 9) }]],
    [8, () => [`${api}/desk`, twice({ ...odd(DESK), revoke: undefined, free: undefined })]],
    [6, (table) => ["/api/tables", { game: table.game, setup: twice(odd(setups)) }]],
    [2, (table) => ["/api/tables", twice({ game: table.game, seed: "1", follows: table.id })]],
    [2, () => ["/api/tables/import", spoiltExport(chance, exported)]],
    [1, () => ["/api/games", { name: junk(chance), from: junk(chance) }]],
    [8, (table) => [chance.pick(posts(table)), junk(chance)]],
    [
      8,
      (table) => [
        chance.pick(posts(table)),
        Buffer.from(garbled(chance, JSON.stringify(move(table))), chance.pick(["utf8", "utf16le", "latin1"])),
      ],
    ],
    [
      1,
      (table) => [
        chance.pick(posts(table)),
        Buffer.from(`{"revision":${table.revision},"command":${"[".repeat(20_000)}${"]".repeat(20_000)}}`),
      ],
    ],
    [5, (table) => [`/${garbled(chance, chance.pick(pages(table)).slice(1), inPath)}`, undefined, "GET"]],
    [
      3,
      (table) => [
        chance.pick(posts(table)),
        {},
        chance.pick(["PUT", "DELETE", "POST"]),
        { [chance.pick(headers)]: garbled(chance, "a=%; b", inPath) },
      ],
    ],
  ].flatMap(([often, make]) => Array(often).fill(make));
  return (table) => chance.pick(makers)(table);
}

/** A hand-made opening of a feed, often spoilt, and then bytes that are no frames. The server must end the line. */
async function babble(server, chance, feed) {
  const { hostname, port, host } = new URL(server.origin);
  const opening = `GET ${feed} HTTP/1.1\r\nHost: ${host}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n\r\n`;
  const socket = connect(Number(port), hostname).on("error", () => undefined);
  let heard = "";
  socket.on("data", (data) => (heard += data));
  socket.write(oneIn(chance, 2) ? opening : garbled(chance, opening));
  socket.end(Buffer.from(Array.from({ length: 40 }, () => chance.between(0, 255))));
  await new Promise((resolve) => socket.on("close", resolve));
  expect(heard).not.toMatch(/^HTTP\/1.1 5/);
}

/** A mutation that was taken has made a table like any other. */
async function mustPlay(server, { id, links, revision, moves }, what) {
  const api = `/api/tables/${id}`;
  const answers = [await server.get(links.console), await server.get(links.handout), await server.get(`${api}/log`)];
  answers.push(
    await server.post(`${api}/undo`, { revision }),
    await server.post(`${api}/redo`, { revision: revision + 1 }),
  );
  const now = (await server.get(api)).body;
  answers.push(await server.post(`${api}/commands`, { revision: now.revision, command: moves[0]?.command }));
  expect
    .soft(
      answers.filter(({ status }) => status >= 500),
      `${what}\n${server.output.stderr.slice(-1000)}`,
    )
    .toEqual([]);
}

async function pester(server, game) {
  const chance = chanceFor(game.id);
  const play = await inPlay(server, game, chance);
  const nextRequest = requestsFor(game, chance, play);
  const folder = join(server.dataFolder, "tables");
  const onDisk = () => `${readdirSync(folder)} ${readFileSync(join(folder, play.table.id, "table.json"))}`;
  const shown = async () => (await server.get(play.api)).body;

  for (let sent = 0; sent < SHARE; ) {
    let table = await play.playOn();
    let saved = onDisk();
    for (let count = 0; count < 100; count++) {
      const [path, body, method = "POST", headers] = nextRequest(table);
      const answer = await server.send(method, path, body, headers);
      const what = `${method} ${path} ${JSON.stringify(body)?.slice(0, 300)}: ${answer.text.slice(0, 300)}`;
      expect.soft(answer.status, `${what}\n${server.output.stderr.slice(-1000)}`).toBeLessThan(500);
      if (answer.status >= 400) {
        if (method !== "GET") expect.soft(STATUS[answer.body.error.code], what).toBe(answer.status);
        expect(onDisk() === saved, what).toBe(true);
        sent++;
      } else {
        if (answer.status === 201 && answer.body.links) await mustPlay(server, answer.body, what);
        [table, saved] = [await shown(), onDisk()];
      }
    }

    const feed = await watch(server, chance.pick(play.feeds), NARRATOR);
    const command = { revision: table.revision, command: table.moves[0]?.command };
    for (let count = 0; count < 60; count++, sent++)
      feed.socket.send(garbled(chance, JSON.stringify(command)).slice(0, 200), { binary: oneIn(chance, 2) });
    await feed.take();
    feed.socket.send("x".repeat(2000));
    await once(feed.socket, "close");
    for (let count = 0; count < 3; count++, sent++) await babble(server, chance, play.feeds[0]);
    expect(onDisk() === saved).toBe(true);
    expect(await shown()).toEqual(table);
  }
}

it("refuses malformed input by name in every game, and leaves the table as it was", {
  timeout: 300_000 * Math.ceil(TIMES),
}, async () => {
  const server = await serveApart(["--stories", PLAIN_STORY]);
  for (const game of GAMES) await pester(server, game);
  // A screen that cannot be drawn is no 500, and is only told of here.
  expect(server.output.stderr).toBe("");
});
