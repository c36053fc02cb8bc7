import * as z from "zod";
import type { Chunks } from "../util/fs/hashed-files.js";
import { checked } from "../util/input.js";
import { Refusal } from "../util/refusal.js";
import { type Archive, archiveHeadSchema, type Part } from "./archive.js";
import { isFormatOne, migrated } from "./format/migrate-save.js";
import { mustNotBeNewer } from "./format/save-file.js";
import { SpooledFile, spoolJson } from "./spool-json.js";

// An export is one JSON object: a snapshot's head, and its files as lists of base64 strings.

type Exportable = "table" | "party";

const LISTS = ["pages", "stories", "albums", "pictures"] as const;
/** Format 1 has one `picture`. */
const FILE_KEYS = [...LISTS, "picture"];

export const fileSchema = z.instanceof(SpooledFile, { error: "must be base64 text" });
const exportSchema = archiveHeadSchema.extend({
  pages: z.array(fileSchema.nullable()),
  stories: z.array(fileSchema).min(1),
  albums: z.array(fileSchema),
  pictures: z.array(fileSchema),
});
export type Exported = z.infer<typeof exportSchema> & { hasOldAlbums: boolean };

function kindOf(what: Exportable): string {
  return `dreamscape-${what}`;
}

async function* base64Of(part: Part): AsyncGenerator<string> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of part.read()) {
    const bytes = Buffer.concat([rest, chunk]);
    // Only whole groups of three bytes can be encoded without padding.
    const end = bytes.length - (bytes.length % 3);
    yield bytes.toString("base64", 0, end);
    rest = bytes.subarray(end);
  }
  yield rest.toString("base64");
}

/** The text of an export, a piece at a time. */
export async function* jsonWithFiles(
  what: Exportable,
  head: object,
  lists: Record<string, readonly (Part | null)[]>,
): AsyncGenerator<string> {
  yield JSON.stringify({ kind: kindOf(what), ...head }).slice(0, -"}".length);
  for (const [list, parts] of Object.entries(lists)) {
    yield `,"${list}":[`;
    for (const [index, part] of parts.entries()) {
      yield (index > 0 ? "," : "") + (part ? '"' : "null");
      if (!part) continue;
      yield* base64Of(part);
      yield '"';
    }
    yield "]";
  }
  yield "}";
}

export function exportOf(archive: Archive): AsyncGenerator<string> {
  return jsonWithFiles("table", archive.head, Object.fromEntries(LISTS.map((list) => [list, archive[list]])));
}

/** Reads an export as it arrives. The files that it holds at `fileKeys` go straight into `folder`. */
export async function spoolExport(
  what: Exportable,
  bytes: Chunks,
  fileKeys: readonly string[],
  folder: string,
): Promise<unknown> {
  const { value, fault } = await spoolJson(bytes, fileKeys, folder);
  const again = `Export the ${what} again, and send it whole and unedited.`;
  if (fault === "too-deep") throw new Refusal("invalid", `That file is nested too deeply to be an export. ${again}`);
  if (fault === "not-text") {
    const cure = "Choose one that was made with Export. If you edited it, save it as UTF-8.";
    throw new Refusal("invalid", `That file is not an exported ${what}, or is no longer UTF-8 text. ${cure}`);
  }
  if (!z.object({ kind: z.literal(kindOf(what)) }).safeParse(value).success) {
    const orDamaged = fault ? ", or is a damaged one" : "";
    throw new Refusal(
      "invalid",
      `That file is not an exported ${what}${orDamaged}. Choose one that was made with Export.`,
    );
  }
  mustNotBeNewer(value, `That ${what}`);
  if (fault) throw new Refusal("invalid", `That export is cut short or garbled. ${again}`);
  return value;
}

export async function readExport(bytes: Chunks, folder: string): Promise<Exported> {
  const value = await spoolExport("table", bytes, FILE_KEYS, folder);
  return { ...checked(exportSchema, migrated(value), "the exported table"), hasOldAlbums: isFormatOne(value) };
}
