import type { Chance } from "./chance.js";
import { type Handlers, handle } from "./commands.js";
import type { Rules } from "./game.js";
import type { Log, Step } from "./log.js";
import type { World } from "./world.js";

/** One command being played. Each game's Turn adds its own query, and whatever its handlers share. */
export interface Turn<State> {
  /** A draft. It becomes the next step, or is dropped if the command is refused. */
  readonly state: State;
  readonly chance: Chance;
  readonly log: Log;
}

export function stepOf<State>({ state, log }: Turn<State>): Step<State> {
  return log.stepTo(state);
}

/** A game's rules as it writes them. The engine makes `play` from these three. */
interface RulesDefinition<Setup, State, Command extends { type: string }, GameTurn>
  extends Omit<Rules<Setup, State, Command>, "play"> {
  /** Copies the state into a draft, and refuses a command that cannot be played just now. */
  startTurn(state: State, command: Command, world: World): GameTurn;
  commands: NoInfer<Handlers<GameTurn, Command>>;
  /** Does all that follows from a command without anyone's say. */
  advance?(turn: GameTurn): void;
}

export function defineRules<Setup, State, Command extends { type: string }, GameTurn extends Turn<State>>({
  startTurn,
  commands,
  advance,
  ...rules
}: RulesDefinition<Setup, State, Command, GameTurn>): Rules<Setup, State, Command> {
  function play(state: State, command: Command, world: World): Step<State> {
    const turn = startTurn(state, command, world);
    handle<GameTurn, Command>(commands, turn, command);
    advance?.(turn);
    return stepOf(turn);
  }
  return { ...rules, play };
}

/** The latest news for the screens, with one more item. */
export function withLatest<Item>(news: readonly Item[], item: Item, kept: number): Item[] {
  return [...news, item].slice(-kept);
}

/** Which telling of a line is due, counted from `first`. It moves the count on, so that the next time differs. */
export function nextTelling(counts: Record<string, number>, line: string, first: () => number = () => 0): number {
  const due = counts[line] ?? first();
  counts[line] = due + 1;
  return due;
}
