// Installs the package in a scratch folder, as a user would, and plays every game from there.
// It takes the `npm pack` tarball, or with --git this checkout's last commit by its git URL. It needs the registry.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

const MOVES = 12;
const KEY = "a-key-for-trying";
const LONGEST_STEP = 300_000;

const { git } = parseArgs({ options: { git: { type: "boolean" } } }).values;
const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "dreamscape-install-"));
// Version managers install under a hidden folder, and people's names have spaces and accents.
const [prefix, home, elsewhere] = [".node versions", "Zoë Marsh", "elsewhere"].map((name) => join(scratch, name));
const installed = join(prefix, "lib", "node_modules", "dreamscape-narrator");
const command = join(prefix, "bin", "dreamscape");
const asUser = {
  cwd: elsewhere,
  env: { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: join(home, "data"), DREAMSCAPE_KEY: KEY },
  stdio: ["ignore", "pipe", "inherit"],
  encoding: "utf8",
  timeout: LONGEST_STEP,
};

const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--loglevel=error"], { ...asUser, cwd, env: process.env }).trim();
const dreamscape = (...args) => execFileSync(command, args, asUser);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => !name.startsWith("node_modules") && statSync(join(folder, name)).isFile())
    .sort();

function install() {
  const from = git ? `git+${pathToFileURL(root).href.replace(/\/$/, "")}` : root;
  const source = git ? from : join(scratch, npm(scratch, "pack", from).split("\n").at(-1));
  // Without --install-links, npm links a global install from git to a clone that it then deletes.
  const flags = ["--global", "--prefix", prefix, "--prefer-offline", "--no-audit", "--no-fund"];
  npm(scratch, "install", ...flags, ...(git ? ["--install-links"] : []), source);
  const isNeeded = /^(package\.json|README\.md|LICENSE|data\/\w+\.yaml)$|^(dist|views|stories|starters|schemas)\//;
  const isLeftover = /\.(ts|js\.map|tgz)$|built-from$/;
  const needless = filesIn(installed).filter((name) => !isNeeded.test(name) || isLeftover.test(name));
  assert.deepEqual(needless, [], "The package holds files that it does not need.");
}

/** Runs the server for as long as `visit` takes, and stops it with Ctrl-C. */
async function serving(visit) {
  const server = spawn(command, ["--port", "0", "--no-open"], asUser);
  const ended = once(server, "exit");
  try {
    let origin;
    for await (const line of createInterface(server.stdout)) {
      origin ??= /http:\/\/[^/]+/.exec(line)?.[0];
      if (line.includes("Ctrl-C")) break;
    }
    assert(origin, "The server did not start.");
    const result = await visit(async (path, body) => {
      const headers = { Authorization: `Bearer ${KEY}` };
      const response = await fetch(origin + path, {
        headers,
        ...(body && { method: "POST", body: JSON.stringify(body) }),
      });
      const text = await response.text();
      assert(response.ok, `${path} gave ${response.status}: ${text}`);
      return path.startsWith("/api/") ? JSON.parse(text) : text;
    });
    server.kill("SIGINT");
    assert.deepEqual(await ended, [0, null]);
    return result;
  } finally {
    server.kill("SIGKILL");
  }
}

/** Fetches a page with its styles, scripts, fonts and pictures. */
async function load(ask, path, seen) {
  if (seen.has(path)) return;
  seen.add(path);
  const parts = /["(](\/(?:styles|scripts|fonts|pictures)\/[\w./-]+)/g;
  for (const [, part] of (await ask(path)).matchAll(parts)) await load(ask, part, seen);
}

async function playEveryGame(ask) {
  const seen = new Set();
  await load(ask, "/", seen);
  const tables = [];
  for (const { id: game } of await ask("/api/games")) {
    let table = await ask("/api/tables", { game, seed: "installed" });
    for (let move = 0; move < MOVES && !table.over; move++) {
      table = await ask(`/api/tables/${table.id}/commands`, {
        revision: table.revision,
        command: table.moves[0].command,
      });
    }
    for (const screen of ["console", "handout", "join"]) await load(ask, table.links[screen], seen);
    console.log(`Played ${game}.`);
    tables.push(table);
  }
  for (const kind of ["styles", "scripts", "fonts", "pictures"]) {
    assert([...seen].join().includes(`/${kind}/`), `No page asked for any ${kind}.`);
  }
  return tables;
}

/** The studio compiles and rehearses on a thread of its own, whose script must have been shipped. */
async function openStudio(ask) {
  const { id, studio } = await ask("/api/games/dreamscape/edit", {});
  await load(ask, studio, new Set());
  const request = { view: "text", file: "cell.ink", entry: "", scene: null, picks: {}, steps: [] };
  const { page } = await ask(`/api/games/${encodeURIComponent(id)}/studio/review`, request);
  assert.match(Object.values(page.regions).join(), /Force the floor grate/, "The studio did not play the first site.");
  console.log("Opened the studio.");
}

async function tryIt() {
  for (const folder of [prefix, home, elsewhere]) mkdirSync(folder);
  install();
  const shipped = filesIn(installed);
  const ours = readdirSync(join(root, "stories")).filter((id) =>
    existsSync(join(root, "stories", id, "adventure.yaml")),
  );

  const data = join(home, process.platform === "darwin" ? "Library/Application Support" : "data", "dreamscape");
  mkdirSync(join(data, "stories"), { recursive: true });
  writeFileSync(join(data, "stories", "door.ink"), "A door.\n* [Knock] It opens.\n-> END\n");
  const tables = await serving(playEveryGame);
  assert.deepEqual(tables.map(({ game }) => game).sort(), [...ours, "door"].sort());
  for (const { id } of tables) assert(filesIn(data).join().includes(id), `Table ${id} is not saved in ${data}.`);
  await serving(async (ask) => {
    for (const table of tables) assert.deepEqual(await ask(`/api/tables/${table.id}`), table);
    await openStudio(ask);
  });
  assert.deepEqual(readdirSync(elsewhere), [], "Playing wrote in the working folder.");

  const { GAMES } = await import("../dist/games/index.js");
  const starters = GAMES.flatMap((game) => Object.keys(game.content.starters ?? {}));
  for (const starter of starters) dreamscape("new", `my ${starter}`, "--from", starter);
  assert.equal(dreamscape("check", ".").match(/: no faults$/gm)?.length, starters.length);
  for (const game of [...ours, `my ${starters[0]}`]) {
    const { runs, stuck } = JSON.parse(dreamscape("simulate", game, "--runs", "2", "--json"));
    assert.deepEqual({ game, runs, stuck }, { game, runs: 2, stuck: 0 });
  }
  assert.deepEqual(filesIn(installed), shipped, "It wrote in its own folder, which may be read-only.");
  console.log(`It installs from ${git ? "a git URL" : "the tarball"}, and plays, writes, checks and simulates.`);
}

await tryIt().finally(() => rmSync(scratch, { recursive: true, force: true }));
