import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Command } from "commander";
import { OWN_STORIES } from "../catalog/build-cache.js";
import { Catalog } from "../catalog/catalog.js";
import { compileSource } from "../catalog/compile.js";
import type { Source } from "../catalog/sources.js";
import { sourcesAt, stampOf } from "../catalog/sources.js";
import { Chance } from "../engine/chance.js";
import { type Edition, libraryOf } from "../engine/editions.js";
import type { Game } from "../engine/game.js";
import { GAMES } from "../games/index.js";
import { drawChart } from "../simulate/chart/drawing.js";
import { progressOf } from "../simulate/progress.js";
import { inWords, type Report } from "../simulate/report.js";
import { botNamed } from "../simulate/run.js";
import { summarise } from "../simulate/summary.js";
import { oneOf, unknownWord } from "../util/english.js";
import { readJson } from "../util/fs/text.js";
import { checked } from "../util/input.js";
import { errorCode, messageOf, Refusal } from "../util/refusal.js";
import { resolveUserPath, storiesOption, wholeNumber } from "./options.js";
import { threadedCompiler } from "./threads/compiler.js";
import { playAll } from "./threads/simulator.js";

const DEFAULT_RUNS = 100;

interface SimulateOptions {
  runs?: number;
  seed: string;
  setup?: string;
  bot?: string;
  stories?: string;
  chart?: string;
  again?: boolean;
  log?: boolean;
  json?: boolean;
}

/** A game's name wins over a folder of the same name, which ./ reaches. */
function findSource(asked: string, stories: string | undefined): { source: Source; typed: string } {
  const listed = [OWN_STORIES, ...(stories === undefined ? [] : [stories])].flatMap((path) => sourcesAt(path));
  const source = listed.findLast(({ id }) => id === asked.normalize("NFC"));
  if (source) return { source, typed: asked };
  const path = resolveUserPath(asked);
  if (!existsSync(path) && !/[\\/]|\.(ink|json|map|ya?ml)$/i.test(asked)) {
    const ids = listed.map(({ id }) => id);
    throw new Refusal("not-found", `${unknownWord(asked, "a game", ids)} An adventure's path will do too.`);
  }
  const [found, ...others] = sourcesAt(path);
  if (!found)
    throw new Refusal(
      "not-found",
      `There is no adventure.yaml or .ink file in ${asked}. Give the folder that has one.`,
    );
  if (others.length === 0) return { source: found, typed: path };
  const ids = [found, ...others].map(({ id }) => id);
  throw new Refusal("invalid", `${asked} holds several adventures. Name ${oneOf(ids)}, with --stories ${asked}.`);
}

/** Only this adventure is compiled, and an author's within the compiler's time limit. */
async function compileEdition(source: Source): Promise<{ edition: Edition; game: Game }> {
  const catalog = new Catalog(GAMES);
  const isOurs = source.folder.startsWith(OWN_STORIES);
  catalog.put(source, stampOf(source), isOurs ? compileSource(GAMES, source) : await threadedCompiler()(source));
  const edition = catalog.edition(source.id);
  return { edition, game: catalog.game(edition.game) };
}

function whyUnreadable(error: unknown): string {
  if (error instanceof SyntaxError)
    return 'is not valid JSON. Write the set-up as the API takes it, with names in double quotes: { "name": value }.';
  if (errorCode(error) === "ENOENT") return "is not there. Give the path of a JSON file.";
  if (errorCode(error) === "EISDIR") return "is a folder. Give the path of a JSON file.";
  return "cannot be read. Check its permissions, and that no other program holds it.";
}

function readSetup(file: string | undefined, game: Game): unknown {
  if (file === undefined) return game.rules.readyMade;
  let written: unknown;
  try {
    written = readJson(file);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("invalid", `${file} ${whyUnreadable(error)}`);
  }
  return checked(game.rules.schemas.setup, written, file);
}

/** Refuses a bad bot or set-up before any game is played. An error in the story is reported as a stuck game. */
function mustBePlayable(game: Game, edition: Edition, setup: unknown, { bot, seed }: SimulateOptions): void {
  botNamed(game, bot);
  try {
    game.rules.begin(setup, { chance: Chance.seeded(seed), library: libraryOf(edition) });
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "story") throw error;
  }
}

function mustBeDrawable(game: Game, { title }: Edition, file: string): void {
  if (!game.simulation.chart)
    throw new Refusal("invalid", `${title} has no chart of sites to draw. Leave out --chart.`);
  if (!/\.svg$/i.test(file))
    throw new Refusal("invalid", `The chart is an SVG. Name a file that ends in .svg, not ${file}.`);
  if (!existsSync(dirname(file)) || !statSync(dirname(file)).isDirectory())
    throw new Refusal(
      "not-found",
      `There is no folder ${dirname(file)} to put the chart in. Make it, or name another.`,
    );
}

function saveChart(file: string, svg: string): void {
  try {
    writeFileSync(file, svg);
  } catch (error) {
    throw new Refusal("storage", `The chart cannot be saved as ${file}: ${messageOf(error)}. Name another file.`);
  }
  console.error(`Drew the chart in ${file}`);
}

function shellQuote(word: string): string {
  if (/^[\p{L}\p{N}_./:@+-]+$/u.test(word)) return word;
  return process.platform === "win32" ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

function replayCommand(adventure: string, { stories, setup, bot, again }: SimulateOptions, seed: string): string {
  const program = process.env.npm_lifecycle_event === "start" ? "npm start --" : "dreamscape";
  const flags = Object.entries({ stories, setup, bot, runs: "1", seed }).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag} ${shellQuote(value)}`],
  );
  return [program, "simulate", shellQuote(adventure), ...flags, ...(again ? ["--again"] : []), "--log"].join(" ");
}

async function simulate(adventure: string, options: SimulateOptions): Promise<void> {
  const { seed, bot, chart, again = false, log = false, runs: count = log ? 1 : DEFAULT_RUNS } = options;
  if (log && count > 1) throw new Refusal("invalid", "--log prints one game. Use --runs 1, with that game's --seed.");
  const { source, typed } = findSource(adventure, options.stories);
  const { edition, game } = await compileEdition(source);
  const setup = readSetup(options.setup, game);
  mustBePlayable(game, edition, setup, options);
  if (chart !== undefined) mustBeDrawable(game, edition, chart);

  const replayOf = (each: string): string => replayCommand(typed, options, each);
  const seeds = Array.from({ length: count }, (_, run) => (run === 0 ? seed : `${seed}-${run}`));
  const progress = progressOf(count);
  const batch = { edition, setup, bot, again, keepsLog: log };
  const runs = await playAll(batch, seeds, { onRun: progress.show, replayOf }).finally(progress.end);
  const simulation = summarise(runs, game.simulation.coverage(edition));
  const report: Report = {
    ...simulation,
    stuckRuns: simulation.stuckRuns.map((run) => ({ ...run, replay: replayOf(run.seed) })),
    unplayed: count - runs.length,
    ...(log && { log: runs[0]?.log ?? [] }),
  };
  console.log(
    options.json ? JSON.stringify(report, null, 2) : inWords(edition.title, report, Boolean(game.simulation.chart)),
  );
  if (chart !== undefined && game.simulation.chart)
    saveChart(chart, drawChart(edition.title, game.simulation.chart(edition), simulation));
  if (report.stuck > 0) process.exitCode = 1;
}

export function simulateCommand(command: Command): void {
  command
    .description("have a bot play a game many times, and report its endings, length, deaths and unreached choices")
    .argument("<game>", "a game's name, such as dreamscape, or the path of an adventure or an ink file")
    .option("--runs <number>", `how many games to play (default: ${DEFAULT_RUNS})`, wholeNumber(1, 1_000_000))
    .option("--seed <text>", "the same seed gives the same games", "simulate")
    .option("--setup <file>", "a JSON set-up, as the API takes it", resolveUserPath)
    .option("--bot <name>", "who plays, if the game has more than one bot")
    .addOption(storiesOption())
    .option("--chart <file.svg>", "draw the chart of sites, shaded by visits", resolveUserPath)
    .option("--again", "follow each game with a second, and report on that one")
    .option("--log", "play one game, and print its log")
    .option("--json", "print the report as JSON")
    .action(simulate);
}
