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

/** An edition, what can be told of it without unpacking it, and where its pictures lie. */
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

/** Where the build keeps an adventure of ours as its files now stand. Others have no place there. */
export function pathInBuild(games: readonly Game[], { id, folder, files }: Source): string | undefined {
  if (dirname(folder) !== OWN_STORIES) return undefined;
  const paths = [
    ...games.flatMap(({ content }) => content.supplies.map((file) => join(PACKAGE_ROOT, file))),
    ...Object.values(files),
  ];
  const contents = paths.map((path) => readFileSync(path));
  const outline = [games.map((game) => game.id), id, Object.keys(files), contents.map(({ length }) => length)];
  return join(BUILT, hashOf(JSON.stringify(outline), ...contents));
}

export function readBuilt(place: string, { files }: Source): BuiltEdition | undefined {
  try {
    const { label, pictures } = builtSchema.parse(readJson(`${place}.label`));
    const placed = pictures.map((picture) => ({ ...picture, path: named(files, picture.name, "a picture") }));
    return { label, edition: readFileSync(`${place}.edition`), pictures: placed };
  } catch {
    return undefined;
  }
}

export function writeBuilt(place: string, parcel: BuiltEdition): void {
  try {
    const label = JSON.stringify(builtSchema.parse(parcel));
    mkdirSync(BUILT, { recursive: true });
    for (const [ending, content] of Object.entries({ edition: parcel.edition, label })) {
      const draft = `${place}.${newToken(4)}`;
      writeFileSync(draft, content);
      renameSync(draft, `${place}.${ending}`);
    }
  } catch {
    // An installed package may be read-only. Then the story is compiled again at the next start.
  }
}
