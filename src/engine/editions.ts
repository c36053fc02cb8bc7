import type { ZodType } from "zod";
import { checked, entryOf } from "../util/input.js";
import { memoize } from "../util/memoize.js";
import type { ResultCache } from "../util/result-cache.js";
import type { Mood } from "./moods.js";

/** An adventure's files, by their path in its folder, with forward slashes. */
export interface Folder {
  /** What the folder or the file is called. */
  name: string;
  /** With no adventure.yaml, the file that is the story: ink, or Inky's JSON export. */
  story?: string;
  /** The adventure of ours that its adventure.yaml `extends`. */
  base?: Compiled;
  texts: Readonly<Record<string, string>>;
  /** The id of each picture. Ids say nothing of what a picture shows, so players may see them. */
  pictures: Readonly<Record<string, string>>;
  /** The same for each sound file. */
  sounds?: Readonly<Record<string, string>>;
  /** What the last compile of this adventure left, if there may be another. */
  cache?: ResultCache;
}

/** What a game makes of an adventure's folder. */
export interface Compiled {
  title: string;
  blurb: string;
  cover: string | null;
  /** Plain JSON, which only the game can read. */
  content: unknown;
  /** By the id of each picture. The catalog adds them. */
  moods?: Record<string, Mood> | undefined;
}

/** One version of an adventure. It never changes: an edit makes a new edition. */
export interface Edition extends Compiled {
  hash: string;
  /** The game whose rules it plays by. */
  game: string;
  /** Its content has come straight from the game's compiler, and needs no checking. */
  isTrusted?: true;
}

/** The editions of one table's adventure. */
export interface Library {
  latest(): Edition;
  edition(hash: string): Edition;
}

/** The library of an adventure that nobody edits. */
export function libraryOf(edition: Edition): Library {
  return { latest: () => edition, edition: () => edition };
}

/** How a game reads an edition. Content may come from an import, so it is checked, but only once. */
export function contentReader<Content, Opened>(
  schema: ZodType<Content>,
  what: string,
  open: (content: Content, edition: Edition) => Opened,
): (edition: Edition) => Opened {
  return memoize((edition: Edition) =>
    open(edition.isTrusted ? (edition.content as Content) : checked(schema, edition.content, what), edition),
  );
}

export function pictureAmong(pictures: Folder["pictures"], file: string | undefined): string | null {
  return (file && entryOf(pictures, file)) || null;
}
