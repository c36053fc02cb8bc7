import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { progressOf } from "../../src/simulate/progress.js";
import { itLong } from "../support/long.js";
import { scratchFolder } from "../support/server.js";
import { hub, tale } from "../support/tales.js";

const MAIN = fileURLToPath(new URL("../../dist/bin/main.js", import.meta.url));
const env = { ...process.env, npm_lifecycle_event: "", NODE: process.execPath, MAIN };

const launch = (program, args) =>
  new Promise((resolve) =>
    execFile(program, args, { env }, (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr })),
  );
const simulate = (...args) => launch(process.execPath, [MAIN, "simulate", ...args]);
const OUT = '+ [Go home] -> ending("out")';

it("reports on an adventure by its path, and draws its chart", async () => {
  const folder = tale({ hall: hub(OUT, "+ {false} [Fly] -> hub"), attic: hub(OUT) });
  const chart = join(scratchFolder(), "chart.svg");
  const { status, stdout, stderr } = await simulate(folder, "--runs", "2", "--chart", chart);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Tale: 2 games, 0 stuck\n[\s\S]*all out +2 100%[\s\S]*Scenes: attic\n/);
  expect(stdout).toContain("Choices never offered: 2 of 3\n  hall.ink:6: Fly\n  attic.ink:5: Go home\n");
  expect(stderr).toBe(`1 of 2\n2 of 2\nDrew the chart in ${chart}\n`);
  expect(readFileSync(chart, "utf8")).toMatch(/>Hall<.*6 visits[\s\S]*>Attic<.*never visited/);
});

it.skipIf(process.platform === "win32")("prints a command that replays a stuck game, with its log", async () => {
  const folder = tale({ hall: hub("+ [Spin] -> spin", "=== spin ===", "> Round.", "-> spin") });
  const setup = join(scratchFolder(), "one hero.json");
  writeFileSync(setup, '{ "heroes": 1 }');
  const flags = ["--stories", dirname(folder), "--setup", setup, "--runs", "2", "--seed", "a $b", "--json"];
  const { status, stdout } = await simulate("Bob's tale", ...flags);
  const { stuck, stuckRuns } = JSON.parse(stdout);
  expect({ status, stuck }).toEqual({ status: 1, stuck: 2 });
  const { why, replay } = stuckRuns[1];
  expect(why).toMatch(/hall\.ink.*endless loop/);
  expect(replay).toMatch(/--setup '.*one hero.json' --runs 1 --seed 'a \$b-1' --log$/);

  const again = await launch("sh", ["-c", replay.replace(/^dreamscape/, '"$NODE" "$MAIN"')]);
  expect(again.stdout).toContain("Here you are.");
  expect(again.stdout).toContain(`The move that failed: Spin\n\nStuck: ${why}\n`);
});

itLong("stops early when no game ever ends", async () => {
  const { status, stdout } = await simulate(tale({ hall: hub("+ [Wait] -> hub") }), "--runs", "5000", "--json");
  const { runs, stuck, unplayed } = JSON.parse(stdout);
  expect(runs).toBeLessThan(30);
  expect({ status, stuck, unplayed }).toEqual({ status: 1, stuck: runs, unplayed: 5000 - runs });
});

it.each(["process.exit(0)", 'throw new Error("no memory")'])("fails when a thread dies by %s", async (death) => {
  const fault = join(scratchFolder(), "fault.cjs");
  writeFileSync(fault, `if (require("node:worker_threads").workerData?.edition) ${death};`);
  const result = await launch(process.execPath, ["--require", fault, MAIN, "simulate", "forest-of-fate", "--json"]);
  expect(result).toMatchObject({ status: 1, stdout: "" });
  expect(result.stderr).toMatch(/^The thread .* died .*\n {2}dreamscape simulate forest-of-fate --runs 1 --seed/);
});

it.each([
  ["forest-of-fate", "chart.svg", /^Forest of Fate has no chart.*Leave out --chart\.\n$/],
  ["dreamscape", "chart.png", /^The chart is an SVG/],
  ["dreamscape", "nowhere/chart.svg", /^There is no folder .*nowhere/],
])("refuses to draw %s in %s, before any game is played", async (game, name, message) => {
  const file = join(scratchFolder(), name);
  expect(await simulate(game, "--chart", file)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(file)).toBe(false);
});

it("draws a bar that fits a narrow terminal, and clears it", () => {
  const written = [];
  const progress = progressOf(2, { isTTY: true, columns: 40, write: (text) => written.push(text) }, "xterm");
  progress.show(1, 1);
  progress.show(2, 1);
  progress.end();
  const lines = written.map((text) => text.replace("\r\x1b[2K", ""));
  expect(lines).toEqual(
    [/^░+ 0 of 2$/, /^█+░+ 1 of 2, 1 stuck, \d+ s left$/, /^█+ 2 of 2, 1 stuck$/, /^$/].map((line) =>
      expect.stringMatching(line),
    ),
  );
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(40);
});
