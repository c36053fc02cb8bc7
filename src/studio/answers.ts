// What the studio's page is told. These are only types, so that the browser can share them.
import type { Place, Words } from "../engine/words.js";

/** Something to show on a line of a file. */
export interface Mark extends Place {
  level: "fault" | "warning" | "remark";
  message: string;
  /** The words on that line that it is about. */
  about: string | null;
  /** What was probably meant instead of them, and the list in which they could be made an entry. */
  meant: string | null;
  list: string | null;
}

export interface Listed {
  key: string;
  /** "a creature", and "creature". */
  kind: string;
  noun: string;
  entries: { id: string; name: string; file: string | null }[];
}

export interface Drawn {
  version: string;
  /** Missing if the page has that version already. */
  page?: {
    title: string;
    /** The HTML of each part of the page, by its id, and of each of the TV's pages. */
    regions: Record<string, string>;
    tv: string[];
    tvAddress: string;
    /** The file and the entry to show, which differ from those asked for if they have gone. */
    file: string;
    entry: string;
    scene: string | null;
    /** How many of the rehearsal's steps could be played. */
    played: number;
    marks: Mark[];
    words: Words;
    lists: Listed[];
    isTrying: boolean;
  };
}

export interface Saved {
  /** Its name, which is new if another tab has renamed it. */
  file: string;
  /** The file as it now is on the disk, or null if it has gone. */
  text: string | null;
  /** Another editor has changed the same lines, so nothing was written. */
  isConflict: boolean;
}

export interface Edited {
  /** What was done, if it is worth saying. */
  said: string;
  undo: string;
  focus: Place | null;
  entry: string | null;
}

export interface Hit extends Place {
  text: string;
}
