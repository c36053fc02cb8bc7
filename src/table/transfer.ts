import { gunzipSync } from "node:zlib";
import * as z from "zod";
import type { Game } from "../core/game.js";
import { checked } from "../core/input.js";
import { LIMITS } from "../core/limits.js";
import { Refusal } from "../core/refusal.js";
import { deskSchema } from "./desk.js";
import { headerSchema, mustNotBeNewer, type SavedStep, timelineSchema } from "./format.js";
import { unpack } from "./packing.js";
import type { Standing } from "./standing.js";
import { pageSchema, type Store } from "./store.js";
import { pageName } from "./timeline.js";

const KIND = "dreamscape-table";

/** A whole table in one file. Its links and the Narrator's key stay behind. */
const exportSchema = headerSchema.extend({
  kind: z.literal(KIND),
  desk: deskSchema,
  ...timelineSchema.pick({ cursor: true, earliest: true, recent: true, current: true }).shape,
  /** Each still packed, in base64; null where one was damaged. */
  pages: z.array(z.string().nullable()),
  stories: z.array(z.string()).min(1),
  albums: z.array(z.string()),
  picture: z.string().nullable(),
});
export type Exported = z.infer<typeof exportSchema>;

/** What has been lost or damaged is left out, so that the rest can still be carried away. */
function unlessLost<Part>(read: () => Part): Part | null {
  try {
    return read();
  } catch {
    return null;
  }
}

function base64Of(read: () => Buffer): string | null {
  return unlessLost(read)?.toString("base64") ?? null;
}

function soundPage(store: Store, name: string): Buffer {
  const packed = store.readFile("page", name);
  // Unzipping checks its checksum. Parsing it too would be most of an export's work.
  gunzipSync(packed, { maxOutputLength: LIMITS.unpackedBytes });
  return packed;
}

export function exportOf({ live, store, library }: Standing): Exported {
  const { picture } = live.desk;
  const { cursor, earliest, recent, current, sealed } = live.timeline;
  const editions = library.hashes.flatMap((hash) => unlessLost(() => library.packed(hash)) ?? []);
  return {
    kind: KIND,
    ...headerSchema.parse(live),
    // Every seat starts free, and whoever takes one has no claim on what was whispered to it here.
    desk: { ...live.desk, inviting: false, host: null, whispers: {} },
    picture: picture && base64Of(() => store.readFile("picture", picture.id)),
    cursor,
    earliest,
    recent,
    current,
    pages: Array.from({ length: sealed }, (_, page) => base64Of(() => soundPage(store, pageName(live.timeline, page)))),
    stories: editions.map(({ packed }) => packed.toString("base64")),
    albums: [...new Set(editions.map(({ album }) => album))].flatMap(
      (hash) => library.album(hash)?.packed.toString("base64") ?? [],
    ),
  };
}

export function readExport(input: unknown): Exported {
  if (!z.object({ kind: z.literal(KIND) }).safeParse(input).success) {
    throw new Refusal("invalid", "That file is not an exported table. Choose one that was made with Export.");
  }
  mustNotBeNewer(input, "That table");
  return checked(exportSchema, input, "the exported table");
}

export function mustBeSteps(game: Game, steps: readonly SavedStep[], where: string): void {
  for (const { state } of steps) checked(game.schemas.state, state, where);
}

/** Checks one page, and gives it back still packed, so that only one is ever unpacked at a time. */
export function checkedPage(game: Game, base64: string, page: number): Buffer {
  const packed = Buffer.from(base64, "base64");
  const where = `page ${page + 1} of the exported table`;
  mustBeSteps(game, checked(pageSchema, unpack(packed, `Page ${page + 1} of that file`).value, where), where);
  return packed;
}
