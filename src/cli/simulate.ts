import { type Command, Option } from "commander";
import type { Game } from "../core/game.js";
import { checked } from "../core/input.js";
import { messageOf, Refusal } from "../core/refusal.js";
import { capitalised, counted } from "../core/words.js";
import { type Run, runOnce, type Simulation, summarise } from "../table/simulation.js";
import { readJson } from "../table/store.js";
import { shelfWith, storiesOption, wholeNumber } from "./options.js";

interface SimulateOptions {
  runs: number;
  seed: string;
  setup?: string;
  stories?: string;
  json?: boolean;
}

function setupFrom(file: string | undefined, game: Game): unknown {
  if (file === undefined) return game.readyMade;
  let written: unknown;
  try {
    written = readJson(file);
  } catch (error) {
    throw new Refusal("invalid", `${file} cannot be read as JSON: ${messageOf(error)}`);
  }
  return checked(game.schemas.setup, written, file);
}

function showProgress(done: number, runs: number): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${done} of ${runs}${done === runs ? "\n" : ""}`);
  else if (done % Math.ceil(runs / 10) === 0) process.stderr.write(`${done} of ${runs}\n`);
}

function inWords({ runs, stuck, outcomes, perRun, sights, neverReached, stuckRuns }: Simulation): string {
  const section = (title: string, rows: string[]): string[] => (rows.length > 0 ? ["", title, ...rows.map((row) => `  ${row}`)] : []);
  const counts = (of: Record<string, number>): string[] => Object.entries(of).map(([name, count]) => `${name.padEnd(28)}${count}`);
  const spreads = Object.entries(perRun).map(([name, each]) => `${name.padEnd(28)}${each.median} (${each.least} to ${each.most})`);
  return [
    `${counted(runs, "game")}, ${stuck} stuck`,
    ...section("Outcomes", counts(outcomes)),
    ...section("Median in one game", spreads),
    ...Object.entries(sights).flatMap(([kind, names]) => section(`${capitalised(kind)} in all games`, counts(names))),
    ...section("Never reached", neverReached),
    ...section("Stuck; play one again with --runs 1 --seed", stuckRuns.map(({ seed, why }) => `${seed}: ${why}`)),
  ].join("\n");
}

function simulate(adventure: string, options: SimulateOptions): void {
  const shelf = shelfWith(options.stories);
  const edition = shelf.edition(adventure);
  const game = shelf.game(edition.game);
  const setup = setupFrom(options.setup, game);
  const runs: Run[] = [];
  while (runs.length < options.runs) {
    runs.push(runOnce(game, edition, setup, runs.length === 0 ? options.seed : `${options.seed}-${runs.length}`));
    showProgress(runs.length, options.runs);
  }
  const simulation = summarise(runs, game.sights(edition));
  console.log(options.json ? JSON.stringify(simulation, null, 2) : inWords(simulation));
  if (simulation.stuck > 0) process.exitCode = 1;
}

export function simulateCommand(command: Command): void {
  command
    .description("have a bot play a game many times, and report how it went")
    .argument("<game>", "such as dreamscape")
    .option("--runs <number>", "how many games to play", wholeNumber(1, 1_000_000), 100)
    .option("--seed <text>", "the same seed gives the same games", "simulate")
    .option("--setup <file>", "a JSON set-up, as the API takes it")
    .addOption(new Option("--bot <name>", "who plays").choices(["sensible"]).default("sensible"))
    .addOption(storiesOption())
    .option("--json", "print the report as JSON")
    .action(simulate);
}
