import type { ZodType } from "zod";
import type { Chance } from "./chance.js";
import type { Compiled, Edition, Folder, Library } from "./library.js";

export interface World {
  chance: Chance;
  library: Library;
}

export interface LogEntry {
  text: string;
  /** The same event as the players know it, if they know of it at all. */
  public?: string | undefined;
  /** Story text, which belongs in the whole log but would drown the console's short one. */
  story?: boolean | undefined;
}

export interface Step<State> {
  state: State;
  /** The first entry says what was done, and so labels Undo. */
  log: LogEntry[];
  /** Landmarks passed on the way, by kind, for `simulate` to count. */
  sights?: Sight[];
}

export type Sight = readonly [kind: string, name: string];

export interface Move<Command> {
  label: string;
  command: Command;
}

export interface Status {
  over: boolean;
  outcome?: string;
  /** Where the game stands, for the Narrator. */
  summary: string;
}

/** What every game's handout has, so that the table can frame it and turn its pages. */
export interface HandoutView {
  /** For the browser's tab. */
  title: string;
  aloud: string[];
}

/** Plays one game for `simulate`, and may remember what it has seen of it. */
export interface Bot<State, Command> {
  choose(state: State, library: Library): Command;
}

/**
 * The rules of one game. Nothing here touches a file, a socket or a clock, and nothing changes its arguments.
 * Whatever is turned down is thrown as a Refusal.
 */
export interface Game<Setup = unknown, State = unknown, Command = unknown> {
  /** What an adventure.yaml calls this game, and the name of its folder of templates. */
  id: string;
  /** Files of ours that every adventure has unless it brings its own, by their path in the package. */
  supplies: readonly string[];
  compile(folder: Folder): Compiled;

  schemas: { setup: ZodType<Setup>; state: ZodType<State>; command: ZodType<Command> };
  readyMade: Setup;
  begin(setup: Setup, world: World): Step<State>;
  play(state: State, command: Command, world: World): Step<State>;
  /** What the Narrator can do next. Until the game is over there is always something. Overrides come besides. */
  moves(state: State, library: Library): Move<Command>[];
  status(state: State, library: Library): Status;

  /** Templates get these, never the state. The handout's is built from what players may know, and nothing else. */
  views: {
    console(state: State, library: Library): object;
    handout(state: State, library: Library): HandoutView;
    setup(edition: Edition): object;
    /** The whole adventure, to read. With a state, it uses that table's names. */
    book(edition: Edition, state?: State): object;
  };

  bot(chance: Chance): Bot<State, Command>;
  /** Every sight that some game of this edition ought to pass. */
  sights(edition: Edition): Sight[];
}
