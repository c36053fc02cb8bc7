// What a game tells the studio. Each part must bear a folder that is half written, and full of faults.
import type { ZodObject } from "zod";
import type { Way } from "./coverage.js";
import type { Edition, Folder, Library } from "./editions.js";
import type { FolderEdit } from "./folder-edit.js";
import type { Step } from "./log.js";
import type { Place, Words } from "./words.js";
import type { World } from "./world.js";

/** A part of adventure.yaml whose entries go by id, such as its creatures. */
export interface List {
  key: string;
  /** As faults speak of one: "a creature". */
  kind: string;
  /** The field that holds an entry's name. */
  nameField: string;
  /** Where else adventure.yaml has its ids, as values and as keys: `chart.*.*`, where `*` is any key. */
  values?: string[];
  keys?: string[];
  /** Writes one that plays as it is. `after` is the entry that the author was looking at. */
  add(edit: FolderEdit, id: string, name: string, after?: string): void;
  /** These two see to the files besides adventure.yaml, and to whatever `values` and `keys` cannot say. */
  rename?(edit: FolderEdit, from: string, to: string): void;
  remove?(edit: FolderEdit, id: string): void;
  /** A few lines to show beside an entry's form. They may take a second to work out. */
  appraise?(folder: Folder, id: string): string[];
}

/** One blank in an insert's form. */
export interface Blank {
  name: string;
  label: string;
  hint?: string;
  options?: readonly string[];
  /** It names an entry of this list, which is made if need be. The insert gets its id, and under `NAMEName`, its name. */
  list?: string;
  isOptional?: boolean;
}

export interface Cursor extends Place {
  scene: string | undefined;
}

/** Something from the editor's menu. It finds its own place near the cursor, and declares whatever it needs. */
export interface Insert {
  label: string;
  about: string;
  blanks: Blank[];
  apply(edit: FolderEdit, at: Cursor, answers: Record<string, string>): void;
}

export interface ChartDraft {
  /** The first is where play begins. */
  sites: {
    id: string;
    name: string;
    isUnreached: boolean;
    /** For each card value, the sites that it leads to, which ought to be one. Null if no card leads on. */
    leads: string[][] | null;
  }[];
  ways: Way[];
}

/** Something to pick before a scene is rehearsed. The first option is the usual one. */
export interface Dial {
  name: string;
  label: string;
  options: [value: string, text: string][];
}

/** A move in a rehearsal. Where chance would decide, the author picks among its outcomes. */
export interface Branch<Command> {
  label: string;
  detail?: string;
  source?: Place | undefined;
  /** The commands for each outcome. A move that has only one calls it "". */
  outcomes: Record<string, Command[]>;
}

/** Plays one scene by itself. Without a part of this, the game is played from its start, by the Narrator's moves. */
export interface Rehearsal<State, Command> {
  dials?(edition: Edition, scene: string): Dial[];
  /** Only what it logs is shown. */
  begin?(scene: string, picks: Record<string, string>, world: World): Step<State>;
  branches?(state: State, library: Library): Branch<Command>[];
}

/** A scene that was made up at the table. */
export interface Sketch {
  name: string;
  text: string;
  /** What adventure.yaml needs for it, by list and id. The id "" stands for the scene's own. */
  entries: [list: string, id: string, value: Record<string, unknown>][];
}

export interface Authoring<State, Command> {
  /** The shape of this folder's adventure.yaml, if it has one. */
  manifest?(folder: Folder): ZodObject | undefined;
  /** The first holds the scenes. */
  lists?: List[];
  /** For the fields whose keys would not do as labels. */
  labels?: Record<string, string>;
  /** The ink file of each scene. The frame is the scene "". */
  scenes?(folder: Folder): Map<string, string>;
  words?(folder: Folder, file: string): Words;
  inserts?: Insert[];
  /** Gives the scene at the cursor a picture that is in the folder. */
  illustrate?(edit: FolderEdit, at: Cursor, picture: string): void;
  chart?(folder: Folder): ChartDraft;
  /** Has these card values lead to a site, or if none are given, a fair share of them. With no site, no card leads on. */
  lead?(edit: FolderEdit, from: string, to: string | null, values?: number[]): void;
  rehearsal?: Rehearsal<State, Command>;
  /** What the Narrator last improvised in these steps, which come oldest first. */
  improvised?(steps: readonly Step<State>[], library: Library): Sketch | undefined;
}
