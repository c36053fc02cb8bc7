import type { ZodType } from "zod";
import type { Fault } from "../util/faults.js";
import type { Chance } from "./chance.js";
import type { Chart, CoveragePoint } from "./coverage.js";
import type { Compiled, Edition, Folder, Library } from "./editions.js";
import type { LogEntry } from "./log-entry.js";

export interface World {
  chance: Chance;
  library: Library;
  /** The join code is on the TV, so more players may be on their way. */
  isInviting?: boolean;
}

/** One player's place at the table. */
export interface Seat {
  id: string;
  name: string;
  /** Its player is out of the game, and so should not be left to host it. */
  hasLeft?: boolean;
}

/** Whoever can make a move. The host is the one seat that runs the table when there is no Narrator. */
export type Audience = "narrator" | { seat: string; host: boolean };

export interface Step<State> {
  state: State;
  /** The first entry that is not story says what was done, and so labels Undo. */
  log: LogEntry[];
  /** Landmarks passed on the way, by kind, for `simulate` to count. */
  coverage?: CoveragePoint[];
}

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
  /** Whose scene it is, in a game where two may have the same words. Each opens at its first page. */
  scene?: string;
  picture: string | null;
  /** It shows the hand of a player who has no phone. */
  hasHands?: boolean;
}

/** Where things stand, for picking a game up again. */
export interface Recap {
  narrator: string[];
  players: string[];
}

/** Plays one game for `simulate`, and may remember what it has seen of it. */
export interface Bot<State, Command> {
  choose(state: State, library: Library): Command;
  /** What it can tell the author of why a game goes on and on. */
  whyEndless?(state: State, library: Library): string | undefined;
}

/** Something that `dreamscape new` can write. */
export interface Starter {
  about: string;
  /** The files to copy, by their folder in the package. */
  folder: string;
  /** The shape of its adventure.yaml. */
  manifest: ZodType;
}

/**
 * The rules of one game. Nothing here touches a file, a socket or a clock, and nothing changes its arguments.
 * Whatever is turned down is thrown as a Refusal.
 */
export interface Game<Setup = unknown, State = unknown, Command = unknown> {
  /** What an adventure.yaml calls this game. */
  id: string;
  /** Its folder of templates and styles, from views/. */
  screens: string;
  /** Files of ours that every adventure has unless it brings its own, by their path in the package. */
  supplies: readonly string[];
  /** Throws all the Faults that keep it from being played. */
  compile(folder: Folder): Compiled;
  /** Likely mistakes that need not stop play, such as a site not yet on the chart. It is asked even of a broken folder. */
  warnings?(folder: Folder): Fault[];
  /** Whether a story with no adventure.yaml is for this game. The first in the catalogue to say so has it. */
  adopts?(folder: Folder): boolean;
  /** The adventure of ours that such a story is added to, as if it said `extends`. */
  adoptsInto?: string;
  starters?: Record<string, Starter>;

  schemas: { setup: ZodType<Setup>; state: ZodType<State>; command: ZodType<Command> };
  readyMade: Setup;
  begin(setup: Setup, world: World): Step<State>;
  /** A seat's command reaches this only if it is one of that seat's moves, or `allows` it. The Narrator's may be anything. */
  play(state: State, command: Command, world: World): Step<State>;
  /** Until the game is over, the Narrator always has one. A seat's must follow from what that seat may know. */
  moves(state: State, audience: Audience, library: Library): Move<Command>[];
  /** What a seat may send besides its moves, such as a form that it has filled in. `play` may still refuse it. */
  allows?(state: State, seat: string, command: Command): boolean;
  /**
   * The prompt that a command would answer in this state, as any plain data that differs from one prompt to the next. A
   * late command is refused if this has changed, or if its move has been off the list, since its sender looked. It is
   * undefined for an override that answers nothing. For a seat's move, it must not change with what that seat cannot see.
   */
  promptOf(state: State, command: Command): unknown;
  status(state: State, library: Library): Status;
  /** Starts again, on the latest edition, each scene whose own has been lost from the save. Undefined if none has. */
  restartLost?(state: State, isLost: (edition: string) => boolean, world: World): State | undefined;

  seats(state: State): Seat[];
  /** The command that seats someone who has typed their name, if the game has room for them now. */
  welcome?(state: State, name: string): Command | undefined;
  /** Brings someone who has this seat in a later state into an earlier one, under the same id, if they are a person. */
  readmit?(earlier: State, later: State, seat: string, world: World): Step<State> | undefined;
  /** Whether nobody is in the Narrator's chair, so that the first phone to sit down hosts the table. */
  isUnnarrated?(state: State): boolean;
  /** Whether a log entry with this seal must still be hidden. */
  isSealed?(state: State, seal: string): boolean;

  /** Templates get these, never the state. Those for players are built from what they may know, and nothing else. */
  views: {
    console(state: State, library: Library): object;
    /** `onPhones` lists the seats whose hands are on their phones, and so must be left off the TV. */
    handout(state: State, library: Library, onPhones?: readonly string[]): HandoutView;
    seat(state: State, id: string, library: Library): object;
    recap(state: State, library: Library): Recap;
    /** A view for each page that the Narrator can print, by its name. The handout prints as "scene". */
    print(state: State, library: Library): Record<string, object>;
    /** With a state, it offers that table's party again. */
    setup(edition: Edition, state?: State): object;
    /** The whole adventure, to read. With a state, it uses that table's names. */
    book(edition: Edition, state?: State): object;
    /** One entry of that book, by whatever the Narrator has typed. */
    lookUp?(edition: Edition, asked: string): object;
  };

  /** By name. The first plays unless another is asked for. */
  bots: Record<string, (chance: Chance) => Bot<State, Command>>;
  /** Every sight that some game of this edition ought to pass. */
  coverage(edition: Edition): CoveragePoint[];
  /** For `simulate` to draw. */
  chart?(edition: Edition): Chart;
}
