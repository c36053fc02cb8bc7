import { COVERAGE, type CoveragePoint } from "../engine/coverage.js";
import { CHOICE_KINDS, namesOf, type Run } from "./run.js";

export interface Spread {
  least: number;
  median: number;
  /** Nine games in ten have this many at most. */
  ninthDecile: number;
  most: number;
}

export interface Simulation {
  runs: number;
  stuck: number;
  outcomes: Record<string, number>;
  /** Moves, and each kind of coverage point, in one game. */
  perRun: Record<string, Spread>;
  /** Repeats in what is read aloud, and whatever else the game measures, in one game. */
  figures: Record<string, Spread>;
  /** How often each coverage point was reached, in all games together. */
  sights: Record<string, Record<string, number>>;
  /** The coverage points that no game reached, by kind. */
  neverReached: Record<string, string[]>;
  choices: { written: number; neverOffered: string[]; neverTaken: string[] };
  stuckRuns: { seed: string; why: string }[];
}

export function spreadOf(counts: readonly number[]): Spread {
  const sorted = counts.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? 0;
  const middle = (sorted.length - 1) / 2;
  return {
    least: at(0),
    median: Math.round(50 * (at(Math.floor(middle)) + at(Math.ceil(middle)))) / 100,
    ninthDecile: at(Math.ceil(0.9 * sorted.length) - 1),
    most: at(sorted.length - 1),
  };
}

function tally(names: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}

function kindsOf(points: readonly CoveragePoint[]): string[] {
  return [...new Set(points.map(([kind]) => kind))].filter((kind) => !CHOICE_KINDS.includes(kind));
}

export function summarise(runs: readonly Run[], expected: readonly CoveragePoint[]): Simulation {
  const reached = runs.flatMap((run) => run.coverage);
  const kinds = kindsOf(reached);
  function missing(kind: string, names: readonly string[] = namesOf(kind, expected)): string[] {
    const met = new Set(namesOf(kind, reached));
    return [...new Set(names)].filter((name) => !met.has(name));
  }
  const written = [...new Set(namesOf(COVERAGE.choice, expected))];
  const untaken = missing(COVERAGE.choice);
  const unoffered = new Set(missing(COVERAGE.offer, untaken));
  const stuckRuns = runs.flatMap(({ seed, stuck }) => (stuck ? [{ seed, why: stuck }] : []));
  // A stuck game was stopped at a limit, so its length means nothing.
  const ended = runs.filter(({ stuck }) => !stuck);
  const spreads = [
    ["moves", spreadOf(ended.map(({ moves }) => moves))],
    ...kinds.map((kind) => [kind, spreadOf(ended.map((run) => namesOf(kind, run.coverage).length))]),
  ];
  return {
    runs: runs.length,
    stuck: stuckRuns.length,
    outcomes: tally(runs.flatMap(({ outcome }) => (outcome ? [outcome] : []))),
    perRun: ended.length > 0 ? Object.fromEntries(spreads) : {},
    figures: Object.fromEntries(
      [...new Set(ended.flatMap(({ figures }) => Object.keys(figures)))].map((name) => [
        name,
        spreadOf(ended.map(({ figures }) => figures[name] ?? 0)),
      ]),
    ),
    sights: Object.fromEntries(kinds.map((kind) => [kind, tally(namesOf(kind, reached))])),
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
