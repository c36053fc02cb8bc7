import { Chance } from "../core/chance.js";
import type { Game, Step } from "../core/game.js";
import { named } from "../core/input.js";
import { type Edition, libraryOf } from "../core/library.js";
import type { LogEntry } from "../core/log-entry.js";
import { messageOf } from "../core/refusal.js";
import { SEEN, type Sight } from "../core/sights.js";
import { allOf, sentences } from "../core/words.js";

const MOST_MOVES = 20_000;
/** A game that shows nothing new for this long is going round in circles. A larger one has longer to wander. */
const PATIENCE = { moves: 1000, forEachSight: 10 };
const MOST_NAMED = 4;
const OF_CHOICES: readonly string[] = [SEEN.offer, SEEN.choice];

export interface Run {
  seed: string;
  moves: number;
  /** A choice is here only once, however often it was offered or taken. */
  sights: Sight[];
  outcome?: string;
  /** Why it never ended. */
  stuck?: string;
  /** The Narrator's log, if it was asked for. */
  log?: string[];
}

export interface Spread {
  least: number;
  median: number;
  most: number;
}

export interface Simulation {
  runs: number;
  stuck: number;
  outcomes: Record<string, number>;
  /** Moves, and each kind of sight, in one game. */
  perRun: Record<string, Spread>;
  /** How often each sight was passed, in all games together. */
  sights: Record<string, Record<string, number>>;
  /** The sights that no game passed, by kind. */
  neverReached: Record<string, string[]>;
  choices: { written: number; neverOffered: string[]; neverTaken: string[] };
  stuckRuns: { seed: string; why: string }[];
}

export function botNamed({ bots }: Game, name: string = Object.keys(bots)[0] ?? ""): Game["bots"][string] {
  return named(bots, name, "a bot for this game");
}

function namesOf(kind: string, sights: readonly Sight[]): string[] {
  return sights.flatMap(([each, name]) => (each === kind ? [name] : []));
}

/** Where a game has been spending its time. */
function circleOf(lately: readonly Sight[]): string {
  const [scenes = [], choices = []] = [SEEN.scene, SEEN.choice].map((kind) =>
    [...new Set(namesOf(kind, lately))].sort((one, other) => one.localeCompare(other, "en", { numeric: true })),
  );
  const few = (names: string[]): string =>
    allOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), "others"] : names);
  if (scenes.length > 0) return `It kept coming back to ${few(scenes)}.`;
  return choices.length > 0 ? `It kept choosing ${few(choices.map((choice) => `"${choice}"`))}.` : "";
}

function logLine({ text, sealed, heading }: LogEntry): string {
  return heading ? `== ${text}` : (sealed?.text ?? text);
}

/** One game by the bot, through the same `play` as a real table. A table with this seed deals the same cards. */
export function runOnce(
  game: Game,
  edition: Edition,
  setup: unknown,
  seed: string,
  player?: string,
  keepsLog = false,
): Run {
  const library = libraryOf(edition);
  const world = { chance: Chance.seeded(seed), library };
  const bot = botNamed(game, player)(Chance.seeded(`${seed} bot`));
  const run: Run = { seed, moves: 0, sights: [], ...(keepsLog && { log: [] }) };
  const seen = new Set<string>();
  let sinceNews = { move: 0, sights: [] as Sight[] };

  function take({ state, log, sights = [] }: Step<unknown>): unknown {
    run.log?.push(...log.map(logLine));
    for (const sight of sights) {
      const isNew = !seen.has(sight.join(" "));
      seen.add(sight.join(" "));
      if (isNew || !OF_CHOICES.includes(sight[0])) run.sights.push(sight);
      if (isNew) sinceNews = { move: run.moves, sights: [] };
      else sinceNews.sights.push(sight);
    }
    return state;
  }

  let trying: (() => string | undefined) | undefined;
  try {
    for (let state = take(game.begin(setup, world)); ; run.moves++) {
      const { over, outcome = "over", summary } = game.status(state, library);
      if (over) return { ...run, outcome };
      const isCircling = run.moves - sinceNews.move > PATIENCE.moves + PATIENCE.forEachSight * seen.size;
      if (isCircling || run.moves >= MOST_MOVES) {
        run.log?.push(`Given up at: ${summary}`);
        const verdict = isCircling ? "It went round in circles, and never ended." : `It outlasted ${MOST_MOVES} moves.`;
        return { ...run, stuck: sentences(verdict, bot.whyEndless?.(state, library), circleOf(sinceNews.sights)) };
      }
      const [before, command] = [state, bot.choose(state, library)];
      const written = JSON.stringify(command);
      trying = () =>
        game.moves(before, "narrator", library).find((move) => JSON.stringify(move.command) === written)?.label ??
        written;
      state = take(game.play(state, command, world));
      trying = undefined;
    }
  } catch (error) {
    // A move that is refused logs nothing, and it is the one that the author needs.
    if (trying) run.log?.push(`The move that failed: ${trying()}`);
    return { ...run, stuck: messageOf(error) || "It stopped on an error." };
  }
}

function spreadOf(counts: readonly number[]): Spread {
  const sorted = counts.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? 0;
  const middle = (sorted.length - 1) / 2;
  return { least: at(0), median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2, most: at(sorted.length - 1) };
}

function tally(names: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}

function kindsOf(sights: readonly Sight[]): string[] {
  return [...new Set(sights.map(([kind]) => kind))].filter((kind) => !OF_CHOICES.includes(kind));
}

export function summarise(runs: readonly Run[], expected: readonly Sight[]): Simulation {
  const passed = runs.flatMap((run) => run.sights);
  const kinds = kindsOf(passed);
  function missing(kind: string, names: readonly string[] = namesOf(kind, expected)): string[] {
    const met = new Set(namesOf(kind, passed));
    return [...new Set(names)].filter((name) => !met.has(name));
  }
  const written = [...new Set(namesOf(SEEN.choice, expected))];
  const untaken = missing(SEEN.choice);
  const unoffered = new Set(missing(SEEN.offer, untaken));
  const stuckRuns = runs.flatMap(({ seed, stuck }) => (stuck ? [{ seed, why: stuck }] : []));
  // A stuck game's length is only the length of our patience.
  const ended = runs.filter(({ stuck }) => !stuck);
  const spreads = [
    ["moves", spreadOf(ended.map(({ moves }) => moves))],
    ...kinds.map((kind) => [kind, spreadOf(ended.map((run) => namesOf(kind, run.sights).length))]),
  ];
  return {
    runs: runs.length,
    stuck: stuckRuns.length,
    outcomes: tally(runs.flatMap(({ outcome }) => (outcome ? [outcome] : []))),
    perRun: ended.length > 0 ? Object.fromEntries(spreads) : {},
    sights: Object.fromEntries(kinds.map((kind) => [kind, tally(namesOf(kind, passed))])),
    neverReached: Object.fromEntries(
      kindsOf(expected)
        .map((kind) => [kind, missing(kind)] as const)
        .filter(([, names]) => names.length > 0),
    ),
    choices: {
      written: written.length,
      neverOffered: [...unoffered],
      neverTaken: untaken.filter((choice) => !unoffered.has(choice)),
    },
    stuckRuns,
  };
}
