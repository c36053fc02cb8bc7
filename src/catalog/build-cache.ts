import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import type { Game } from "../engine/game.js";
import { readJson } from "../util/fs/text.js";
import { hashOf, newToken } from "../util/hash.js";
import { named } from "../util/input.js";
import { PACKAGE_ROOT } from "../util/package-root.js";
import { pictureSchema } from "./assets.js";
import { type EditionSummary, editionSummarySchema } from "./editions.js";
import type { SourcePicture } from "./read-source.js";
import type { Source } from "./sources.js";

export const OWN_STORIES: string = join(PACKAGE_ROOT, "stories");
/** The build fills this, and empties it first, so nothing in it was compiled by older code. */
const BUILT = join(PACKAGE_ROOT, "dist", "editions");

/** A gzipped edition, a summary that can be read without unzipping it, and the paths of its pictures. */
export interface BuiltEdition {
  label: EditionSummary;
  edition: Uint8Array;
  pictures: SourcePicture[];
}

/** Pictures go by their names in the adventure, since the package is built in one place and installed in another. */
const builtSchema = z.object({
  label: editionSummarySchema,
  pictures: z.array(pictureSchema.extend({ name: z.string() })),
});

/** The cache path for a built-in adventure, named by a hash of its files. Undefined for an author's own. */
export function cachePathOf(games: readonly Game[], { id, folder, files }: Source): string | undefined {
  if (dirname(folder) !== OWN_STORIES) return undefined;
  const paths = [
    ...games.flatMap(({ content }) => content.supplies.map((file) => join(PACKAGE_ROOT, file))),
    ...Object.values(files),
  ];
  const contents = paths.map((path) => readFileSync(path));
  const key = [games.map((game) => game.id), id, Object.keys(files), contents.map(({ length }) => length)];
  return join(BUILT, hashOf(JSON.stringify(key), ...contents));
}

export function readCached(cachePath: string, { files }: Source): BuiltEdition | undefined {
  try {
    const { label, pictures } = builtSchema.parse(readJson(`${cachePath}.label`));
    const placed = pictures.map((picture) => ({ ...picture, path: named(files, picture.name, "a picture") }));
    return { label, edition: readFileSync(`${cachePath}.edition`), pictures: placed };
  } catch {
    return undefined;
  }
}

export function writeCached(cachePath: string, built: BuiltEdition): void {
  try {
    const label = JSON.stringify(builtSchema.parse(built));
    mkdirSync(BUILT, { recursive: true });
    for (const [ending, content] of Object.entries({ edition: built.edition, label })) {
      const draft = `${cachePath}.${newToken(4)}`;
      writeFileSync(draft, content);
      renameSync(draft, `${cachePath}.${ending}`);
    }
  } catch {
    // An installed package may be read-only. Then the story is compiled again at the next start.
  }
}
