import type { ZodType } from "zod";
import type { Folder } from "../../../engine/editions.js";
import { draftIn } from "../../../engine/find-files.js";
import { MANIFEST } from "../../../engine/manifest.js";
import { unincludedIn } from "../../../ink/includes.js";
import type { Fault } from "../../../util/faults.js";
import { fileNamed } from "../../../util/paths.js";
import { storyFileOf } from "./content.js";
import { type Manifest, manifestSchema, packSchema } from "./manifest.js";

/** An encounter that is written but not listed is never dealt, and nothing else would tell its author so. */
export function unlistedIn(folder: Folder): Fault[] {
  const { texts, base } = folder;
  const schema: ZodType<Partial<Pick<Manifest, "encounters" | "frame">>> = base ? packSchema : manifestSchema;
  const { draft = {}, isUnsure } = draftIn(folder, MANIFEST, schema);
  if (isUnsure("encounters") || isUnsure("frame")) return [];
  const listed = [...Object.keys(draft.encounters ?? {}).map(storyFileOf), draft.frame ?? ""].map((written) =>
    fileNamed(written, Object.keys(texts)),
  );
  const message = `No encounter uses this file. Add it under encounters in ${MANIFEST}, or INCLUDE it.`;
  return unincludedIn(folder).flatMap((file) =>
    listed.includes(file) ? [] : [{ file, line: 1, message, isUnlisted: true }],
  );
}
