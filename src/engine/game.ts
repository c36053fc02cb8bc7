import type { ZodType } from "zod";
import type { Fault } from "../util/faults.js";
import type { Authoring } from "./authoring.js";
import type { Chance } from "./chance.js";
import type { Chart, CoveragePoint } from "./coverage.js";
import type { Compiled, Edition, Folder, Library } from "./editions.js";
import type { Step } from "./log.js";
import type { Markup } from "./markup.js";
import type { PartyRules } from "./parties.js";
import type { Recap } from "./recap.js";
import type { World } from "./world.js";

/** One player's place at the table. */
export interface Seat {
  id: string;
  name: string;
  /** Its player is out of the game, and so should not be left to host it. */
  hasLeft?: boolean;
}

/** Whoever can make a move. The host is the one seat that runs the table when there is no Narrator. */
export type Audience = "narrator" | { seat: string; host: boolean };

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
  /** For each of those lines, if any is styled. */
  markup?: (Markup | null)[];
  /** The words are to be weighed together, so they stay on one page if smaller type will hold them. */
  staysWhole?: boolean;
  /** Whose scene it is, in a game where two may have the same words. Each opens at its first page. */
  scene?: string;
  picture: string | null;
  /** Any smaller pictures, which are described too. */
  portraits?: (string | null)[];
  /** What is heard, if not the ambience of its picture. */
  sound?: string[];
  /** It shows the hand of a player who has no phone. */
  hasHands?: boolean;
}

/** What in a handout sets off a sound and a movement, when a move changes it. */
export interface Pulse {
  scene?: string | undefined;
  /** The card that was last played, and each that it turned up. */
  cards?: string[] | undefined;
  dice?: unknown;
  /** By name, how much life the heroes have, and their foes. */
  health?: Record<string, number>;
  foes?: Record<string, number>;
  /** A story's own sound file, and the move that played it. */
  clip?: { id: string; turn: number } | null;
}

export interface JournalCover {
  title: string;
  subtitle: string;
}

/** Watches one game for `simulate`, and gives figures by their names. */
export interface Gauge<State> {
  see(state: State): void;
  figures(): Record<string, number>;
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

/** Turns an adventure's folder into the content that a table plays. */
interface ContentLoader {
  /** Files of ours that every adventure has unless it brings its own, by their path in the package. */
  supplies: readonly string[];
  /** Throws all the Faults that keep the adventure from being played. */
  compile(folder: Folder): Compiled;
  /** Likely mistakes that need not stop play, such as a site that is not on the chart. The folder may be broken. */
  warnings?(folder: Folder): Fault[];
  /** Whether a story with no adventure.yaml is for this game. The first game in the list to say so gets it. */
  adopts?(folder: Folder): boolean;
  /** The adventure of ours that such a story is added to, as if it said `extends`. */
  adoptsInto?: string;
  starters?: Record<string, Starter>;
}

/** What can be done, and what it does. Whatever is turned down is thrown as a Refusal. */
export interface Rules<Setup, State, Command> {
  schemas: { setup: ZodType<Setup>; state: ZodType<State>; command: ZodType<Command> };
  readyMade: Setup;
  /** `earlier` is the game that this one follows, if it was played by the same rules. */
  begin(setup: Setup, world: World, earlier?: State): Step<State>;
  play(state: State, command: Command, world: World): Step<State>;
  /** Until the game is over, the Narrator always has a move. A seat's moves must follow from what that seat may know. */
  moves(state: State, audience: Audience, library: Library): Move<Command>[];
  /**
   * The prompt that a command would answer, as plain data that differs from one prompt to the next. A late command is
   * refused if this has changed since its sender looked. It is undefined for an override that answers nothing. For a
   * seat's move, it must not change with anything that the seat cannot see.
   */
  promptOf(state: State, command: Command): unknown;
  status(state: State, library: Library): Status;
  /** Restarts, on the latest edition, each scene whose own edition is lost from the save. Undefined if none is. */
  restartLost?(state: State, isLost: (edition: string) => boolean, world: World): State | undefined;
}

/** Who has a place at the table. A seat may send only its own moves, and whatever `allows` lets through. */
interface Seating<State, Command> {
  seats(state: State): Seat[];
  /** The command that seats someone who has typed their name, if the game has room for them now. */
  welcome?(state: State, name: string): Command | undefined;
  /** For Undo, which never removes a person: adds the holder of this seat in a later state to an earlier one. */
  readmit?(earlier: State, later: State, seat: string, world: World): Step<State> | undefined;
  /** What a seat may send besides its moves, such as a form that it has filled in. Its handler may still refuse it. */
  allows?(state: State, seat: string, command: Command): boolean;
  /** The types of those commands whose faults a seat is told of, field by field. */
  forms?: readonly string[];
  /** Seats have no moves until the TV shows the last page of its words, where the question is. */
  waitsForLastPage?: boolean;
  /** Whether the game has no Narrator, so that the first phone to sit down hosts the table. */
  isUnnarrated?(state: State): boolean;
  /** For one person on one screen: the set-up that Home starts, as the API takes it, and their seat in such a game. */
  solo?: { setup: object; seat(state: State): string | undefined };
}

/** Templates get these, never the state. A view for players is built from what they may know, and nothing else. */
interface Views<State> {
  /** The game's folder of templates and styles, under views/. */
  folder: string;
  console(state: State, library: Library): object;
  /** `onPhones` lists the seats whose hands are on their phones, and so must be left off the TV. */
  handout(state: State, library: Library, onPhones?: readonly string[]): HandoutView;
  /** It is given only the handout, so that no sound can tell more than the TV does. */
  pulse?(handout: HandoutView): Pulse;
  seat(state: State, id: string, library: Library): object;
  recap(state: State, library: Library): Recap;
  /** A view for each page that the Narrator can print, by its name. The handout prints as "scene". */
  print(state: State, library: Library): Record<string, object>;
  /** With a state, it offers that table's party again. */
  setup(edition: Edition, state?: State): object;
  /** The whole adventure, to read. With a state, it uses that table's names. */
  book(edition: Edition, state?: State): object;
  /** Pages to print that need no table, by name. */
  printouts?(edition: Edition): Record<string, () => object>;
  /** The title page of a seat's journal, once its player may keep one. The rest comes from the cues in the log. */
  journal?(state: State, seat: string, library: Library): JournalCover | undefined;
  /** One entry of the book, by whatever the Narrator has typed. */
  lookUp?(edition: Edition, asked: string): object;
}

/** What `simulate` needs. */
interface Simulation<State, Command> {
  /** By name. The first plays unless another is asked for. */
  bots: Record<string, (chance: Chance) => Bot<State, Command>>;
  /** The sites, choices and endings that `simulate` expects to reach. */
  coverage(edition: Edition): CoveragePoint[];
  chart?(edition: Edition): Chart;
  gauge?(library: Library): Gauge<State>;
}

/** One game. Nothing in it touches a file, a socket or a clock, or changes a state that it was given. */
export interface Game<Setup = unknown, State = unknown, Command = unknown> {
  /** What an adventure.yaml calls this game. */
  id: string;
  content: ContentLoader;
  rules: Rules<Setup, State, Command>;
  seating: Seating<State, Command>;
  views: Views<State>;
  simulation: Simulation<State, Command>;
  /** Without it, a table's players go on only by `follows`, and Home lists no party. */
  parties?: PartyRules<Setup, State, unknown>;
  /** Without it, the studio edits its files as plain text, and plays it from the start. */
  authoring?: Authoring<State, Command>;
}
