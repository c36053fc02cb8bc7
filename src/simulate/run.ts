import { Chance } from "../engine/chance.js";
import { COVERAGE, type CoveragePoint } from "../engine/coverage.js";
import { type Edition, libraryOf } from "../engine/editions.js";
import type { Game } from "../engine/game.js";
import type { Step } from "../engine/log.js";
import type { LogEntry } from "../engine/log-entry.js";
import { andList, sentences } from "../util/english.js";
import { named } from "../util/input.js";
import { messageOf } from "../util/refusal.js";
import { Repeats } from "./repeats.js";

const MOST_MOVES = 20_000;
/** A game that reaches no new coverage point for this many moves is stuck in a loop. A larger game is allowed more. */
const LOOP_LIMIT = { moves: 1000, perPoint: 10 };
const MOST_NAMED = 4;
export const CHOICE_KINDS: readonly string[] = [COVERAGE.offer, COVERAGE.choice];

export interface Run {
  seed: string;
  moves: number;
  /** A choice is here only once, however often it was offered or taken. */
  coverage: CoveragePoint[];
  /** Repeats, and whatever else the game measures, by name. */
  figures: Record<string, number>;
  outcome?: string;
  /** Why it never ended. */
  stuck?: string;
  /** The Narrator's log, if it was asked for. */
  log?: string[];
}

export function botNamed(
  { simulation: { bots } }: Game,
  name: string = Object.keys(bots)[0] ?? "",
): Game["simulation"]["bots"][string] {
  return named(bots, name, "a bot for this game");
}

export function namesOf(kind: string, coverage: readonly CoveragePoint[]): string[] {
  return coverage.flatMap(([each, name]) => (each === kind ? [name] : []));
}

/** Names the sites or choices that a stuck game kept repeating. */
function describeLoop(recent: readonly CoveragePoint[]): string {
  const [scenes = [], choices = []] = [COVERAGE.scene, COVERAGE.choice].map((kind) =>
    [...new Set(namesOf(kind, recent))].sort((one, other) => one.localeCompare(other, "en", { numeric: true })),
  );
  const few = (names: string[]): string =>
    andList(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), "others"] : names);
  if (scenes.length > 0) return `It kept coming back to ${few(scenes)}.`;
  return choices.length > 0 ? `It kept choosing ${few(choices.map((choice) => `"${choice}"`))}.` : "";
}

function logLine({ text, heading }: LogEntry): string {
  return heading ? `== ${text}` : text;
}

export interface RunOptions {
  bot?: string | undefined;
  keepsLog?: boolean;
  /** Plays a first game, and reports the one that follows it. */
  again?: boolean;
}

/** What every game of one simulation shares. */
export interface Batch extends RunOptions {
  edition: Edition;
  setup: unknown;
}

/** One game by the bot, through the same `play` as a real table. A table with this seed deals the same cards. */
export function runOnce(game: Game, edition: Edition, setup: unknown, seed: string, options: RunOptions = {}): Run {
  const carried: Carried = { repeats: new Repeats(), state: undefined };
  const first = playGame(game, edition, setup, seed, options, carried);
  if (!options.again || first.stuck) return first;
  const second = playGame(game, edition, setup, `${seed} again`, options, carried);
  return { ...second, seed, ...(first.log && { log: [...first.log, "== The next game", ...(second.log ?? [])] }) };
}

/** What one game leaves for the next. */
interface Carried {
  repeats: Repeats;
  state: unknown;
}

function playGame(
  game: Game,
  edition: Edition,
  setup: unknown,
  seed: string,
  options: RunOptions,
  carried: Carried,
): Run {
  const library = libraryOf(edition);
  const world = { chance: Chance.seeded(seed), library };
  const bot = botNamed(game, options.bot)(Chance.seeded(`${seed} bot`));
  const run: Run = { seed, moves: 0, coverage: [], figures: {}, ...(options.keepsLog && { log: [] }) };
  const gauge = game.simulation.gauge?.(library);
  const seen = new Set<string>();
  let restartedAt: string | undefined;
  let sinceNewPoint = { move: 0, coverage: [] as CoveragePoint[] };

  function record({ state, log, coverage = [] }: Step<unknown>): unknown {
    run.log?.push(...log.map(logLine));
    carried.repeats.hear(log);
    carried.state = state;
    gauge?.see(state);
    for (const point of coverage) {
      if (point[0] === COVERAGE.restart) restartedAt = point[1];
      const isNew = !seen.has(point.join(" "));
      seen.add(point.join(" "));
      if (isNew || !CHOICE_KINDS.includes(point[0])) run.coverage.push(point);
      if (isNew) sinceNewPoint = { move: run.moves, coverage: [] };
      else sinceNewPoint.coverage.push(point);
    }
    return state;
  }

  let labelOfMove: (() => string | undefined) | undefined;
  try {
    for (let state = record(game.rules.begin(setup, world, carried.state)); ; run.moves++) {
      const { over, outcome = restartedAt ?? "over", summary } = game.rules.status(state, library);
      if (over || restartedAt) return { ...run, outcome, figures: { ...carried.repeats.take(), ...gauge?.figures() } };
      const isLooping = run.moves - sinceNewPoint.move > LOOP_LIMIT.moves + LOOP_LIMIT.perPoint * seen.size;
      if (isLooping || run.moves >= MOST_MOVES) {
        run.log?.push(`Given up at: ${summary}`);
        const verdict = isLooping ? "It went round in circles, and never ended." : `It outlasted ${MOST_MOVES} moves.`;
        return {
          ...run,
          stuck: sentences(verdict, bot.whyEndless?.(state, library), describeLoop(sinceNewPoint.coverage)),
        };
      }
      const [before, command] = [state, bot.choose(state, library)];
      const written = JSON.stringify(command);
      labelOfMove = () =>
        game.rules.moves(before, "narrator", library).find((move) => JSON.stringify(move.command) === written)?.label ??
        written;
      state = record(game.rules.play(state, command, world));
      labelOfMove = undefined;
    }
  } catch (error) {
    // A move that is refused logs nothing, and it is the one that the author needs.
    if (labelOfMove) run.log?.push(`The move that failed: ${labelOfMove()}`);
    return { ...run, stuck: messageOf(error) || "It stopped on an error." };
  }
}
