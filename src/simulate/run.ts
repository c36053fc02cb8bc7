import { Chance } from "../engine/chance.js";
import { COVERAGE, type CoveragePoint } from "../engine/coverage.js";
import { type Edition, libraryOf } from "../engine/editions.js";
import type { Game } from "../engine/game.js";
import type { Step } from "../engine/log.js";
import type { LogEntry } from "../engine/log-entry.js";
import { allOf, sentences } from "../util/english.js";
import { named } from "../util/input.js";
import { messageOf } from "../util/refusal.js";

const MOST_MOVES = 20_000;
/** A game that shows nothing new for this long is going round in circles. A larger one has longer to wander. */
const PATIENCE = { moves: 1000, forEachSight: 10 };
const MOST_NAMED = 4;
export const OF_CHOICES: readonly string[] = [COVERAGE.offer, COVERAGE.choice];

export interface Run {
  seed: string;
  moves: number;
  /** A choice is here only once, however often it was offered or taken. */
  sights: CoveragePoint[];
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

export function namesOf(kind: string, sights: readonly CoveragePoint[]): string[] {
  return sights.flatMap(([each, name]) => (each === kind ? [name] : []));
}

/** Where a game has been spending its time. */
function circleOf(lately: readonly CoveragePoint[]): string {
  const [scenes = [], choices = []] = [COVERAGE.scene, COVERAGE.choice].map((kind) =>
    [...new Set(namesOf(kind, lately))].sort((one, other) => one.localeCompare(other, "en", { numeric: true })),
  );
  const few = (names: string[]): string =>
    allOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), "others"] : names);
  if (scenes.length > 0) return `It kept coming back to ${few(scenes)}.`;
  return choices.length > 0 ? `It kept choosing ${few(choices.map((choice) => `"${choice}"`))}.` : "";
}

function logLine({ text, heading }: LogEntry): string {
  return heading ? `== ${text}` : text;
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
  let sinceNews = { move: 0, sights: [] as CoveragePoint[] };

  function take({ state, log, coverage: sights = [] }: Step<unknown>): unknown {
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
    for (let state = take(game.rules.begin(setup, world)); ; run.moves++) {
      const { over, outcome = "over", summary } = game.rules.status(state, library);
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
        game.rules.moves(before, "narrator", library).find((move) => JSON.stringify(move.command) === written)?.label ??
        written;
      state = take(game.rules.play(state, command, world));
      trying = undefined;
    }
  } catch (error) {
    // A move that is refused logs nothing, and it is the one that the author needs.
    if (trying) run.log?.push(`The move that failed: ${trying()}`);
    return { ...run, stuck: messageOf(error) || "It stopped on an error." };
  }
}
