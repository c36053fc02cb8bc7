import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Game } from "../../core/game.js";
import { type Label, labelSchema } from "../editions.js";
import { PACKAGE_ROOT, readJson } from "../files.js";
import { hashOf, newToken } from "../packing.js";
import type { Source } from "./sources.js";

export const OWN_STORIES: string = join(PACKAGE_ROOT, "stories");
/** The build fills this, and empties it first, so nothing in it was compiled by older code. */
const BUILT = join(PACKAGE_ROOT, "dist", "editions");

/** An edition and its pictures, and what can be told of them without unpacking either. */
export interface Parcel {
  label: Label;
  edition: Uint8Array;
  album: Uint8Array;
}

/** Where the build keeps an adventure of ours as its files now stand. Others have no place there. */
export function placeInBuild(games: readonly Game[], { id, folder, files }: Source): string | undefined {
  if (dirname(folder) !== OWN_STORIES) return undefined;
  const paths = [
    ...games.flatMap(({ supplies }) => supplies.map((file) => join(PACKAGE_ROOT, file))),
    ...Object.values(files),
  ];
  const contents = paths.map((path) => readFileSync(path));
  const outline = [games.map((game) => game.id), id, Object.keys(files), contents.map(({ length }) => length)];
  return join(BUILT, hashOf(JSON.stringify(outline), ...contents));
}

export function parcelAt(place: string): Parcel | undefined {
  try {
    const label = labelSchema.parse(readJson(`${place}.label`));
    return { label, edition: readFileSync(`${place}.edition`), album: readFileSync(`${place}.album`) };
  } catch {
    return undefined;
  }
}

export function keepAt(place: string, { label, edition, album }: Parcel): void {
  try {
    mkdirSync(BUILT, { recursive: true });
    for (const [ending, content] of Object.entries({ album, edition, label: JSON.stringify(label) })) {
      const draft = `${place}.${newToken(4)}`;
      writeFileSync(draft, content);
      renameSync(draft, `${place}.${ending}`);
    }
  } catch {
    // An installed package may be read-only. Then the story is compiled again at the next start.
  }
}
