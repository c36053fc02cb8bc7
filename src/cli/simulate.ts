import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Command } from "commander";
import { Chance } from "../core/chance.js";
import type { Game } from "../core/game.js";
import { checked } from "../core/input.js";
import { libraryOf } from "../core/library.js";
import { messageOf, Refusal } from "../core/refusal.js";
import { capitalised, counted } from "../core/words.js";
import { botNamed, type Run, type Simulation, summarise } from "../table/simulation.js";
import { readJson } from "../table/store.js";
import { shelfWith, storiesOption, wholeNumber } from "./options.js";
import type { Batch } from "./simulate-thread.js";

const RUNS_WORTH_A_THREAD = 20;

interface SimulateOptions {
  runs: number;
  seed: string;
  setup?: string;
  bot?: string;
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
  const section = (title: string, rows: string[]): string[] =>
    rows.length > 0 ? ["", title, ...rows.map((row) => `  ${row}`)] : [];
  const counts = (of: Record<string, number>): string[] =>
    Object.entries(of).map(([name, count]) => `${name.padEnd(28)}${count}`);
  const spreads = Object.entries(perRun).map(
    ([name, each]) => `${name.padEnd(28)}${each.median} (${each.least} to ${each.most})`,
  );
  return [
    `${counted(runs, "game")}, ${stuck} stuck`,
    ...section("Outcomes", counts(outcomes)),
    ...section("Median in one game", spreads),
    ...Object.entries(sights).flatMap(([kind, names]) => section(`${capitalised(kind)} in all games`, counts(names))),
    ...section("Never reached", neverReached),
    ...section(
      "Stuck; play one again with --runs 1 --seed",
      stuckRuns.map(({ seed, why }) => `${seed}: ${why}`),
    ),
  ].join("\n");
}

/** Deals the games out among the processor's cores. Each game depends on its seed alone, so the report does not vary. */
async function playAll(batch: Batch): Promise<Run[]> {
  const threads = Math.min(availableParallelism(), Math.ceil(batch.seeds.length / RUNS_WORTH_A_THREAD));
  const runs = new Map<string, Run>();
  const playing = Array.from({ length: threads }, (_, thread) => {
    const seeds = batch.seeds.filter((_seed, index) => index % threads === thread);
    const worker = new Worker(new URL("./simulate-thread.js", import.meta.url), { workerData: { ...batch, seeds } });
    worker.on("message", (run: Run) => showProgress(runs.set(run.seed, run).size, batch.seeds.length));
    return once(worker, "exit");
  });
  await Promise.all(playing);
  return batch.seeds.flatMap((seed) => runs.get(seed) ?? []);
}

async function simulate(adventure: string, options: SimulateOptions): Promise<void> {
  const shelf = shelfWith(options.stories);
  const edition = shelf.edition(adventure);
  const game = shelf.game(edition.game);
  const setup = setupFrom(options.setup, game);
  // A bot or a set-up that the game refuses is the user's to mend, and not a stuck game.
  botNamed(game, options.bot);
  game.begin(setup, { chance: Chance.seeded(options.seed), library: libraryOf(edition) });
  const seeds = Array.from({ length: options.runs }, (_, run) => (run === 0 ? options.seed : `${options.seed}-${run}`));
  const simulation = summarise(await playAll({ edition, setup, seeds, bot: options.bot }), game.sights(edition));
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
    .option("--bot <name>", "who plays, if the game has more than one bot")
    .addOption(storiesOption())
    .option("--json", "print the report as JSON")
    .action(simulate);
}
