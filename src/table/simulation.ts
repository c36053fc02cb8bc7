import { Chance } from "../core/chance.js";
import type { Game, Sight } from "../core/game.js";
import { named } from "../core/input.js";
import { type Edition, libraryOf } from "../core/library.js";
import { messageOf } from "../core/refusal.js";

const MOST_MOVES = 20_000;

export interface Run {
  seed: string;
  moves: number;
  sights: Sight[];
  outcome?: string;
  /** Why it never ended. */
  stuck?: string;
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
  neverReached: string[];
  stuckRuns: { seed: string; why: string }[];
}

export function botNamed({ bots }: Game, name: string = Object.keys(bots)[0] ?? ""): Game["bots"][string] {
  return named(bots, name, "a bot for this game");
}

/** One game by the bot, through the same `play` as a real table. A table with this seed deals the same cards. */
export function runOnce(game: Game, edition: Edition, setup: unknown, seed: string, player?: string): Run {
  const library = libraryOf(edition);
  const world = { chance: Chance.seeded(seed), library };
  const bot = botNamed(game, player)(Chance.seeded(`${seed} bot`));
  const run: Run = { seed, moves: 0, sights: [] };
  try {
    let step = game.begin(setup, world);
    run.sights.push(...(step.sights ?? []));
    for (; run.moves < MOST_MOVES; run.moves++) {
      const { over, outcome = "over" } = game.status(step.state, library);
      if (over) return { ...run, outcome };
      step = game.play(step.state, bot.choose(step.state, library), world);
      run.sights.push(...(step.sights ?? []));
    }
    return { ...run, stuck: `It was not over after ${MOST_MOVES} moves.` };
  } catch (error) {
    return { ...run, stuck: messageOf(error) };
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

export function summarise(runs: readonly Run[], expected: readonly Sight[]): Simulation {
  const passed = runs.flatMap((run) => run.sights);
  const kinds = [...new Set(passed.map(([kind]) => kind))];
  const namesOf = (kind: string, sights: readonly Sight[]): string[] =>
    sights.flatMap(([each, name]) => (each === kind ? [name] : []));
  const sights = Object.fromEntries(kinds.map((kind) => [kind, tally(namesOf(kind, passed))]));
  const stuckRuns = runs.flatMap(({ seed, stuck }) => (stuck ? [{ seed, why: stuck }] : []));
  return {
    runs: runs.length,
    stuck: stuckRuns.length,
    outcomes: tally(runs.flatMap(({ outcome }) => (outcome ? [outcome] : []))),
    perRun: Object.fromEntries([
      ["moves", spreadOf(runs.map(({ moves }) => moves))],
      ...kinds.map((kind) => [kind, spreadOf(runs.map((run) => namesOf(kind, run.sights).length))]),
    ]),
    sights,
    neverReached: expected.flatMap(([kind, name]) => (sights[kind]?.[name] ? [] : [name])),
    stuckRuns,
  };
}
