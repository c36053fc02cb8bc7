import * as z from "zod";
import { FORMAT } from "./save-file.js";

// From format 1 to format 2. In format 1 a hold did not record the picture and the recap that it was holding, and an
// export had no hold and at most one picture of the Narrator's own.

const oldSaveSchema = z.looseObject({
  format: z.literal(1),
  desk: z.looseObject({}).optional(),
  held: z.looseObject({}).nullish(),
  picture: z.unknown().optional(),
});

export function isFormatOne(saved: unknown): boolean {
  return oldSaveSchema.safeParse(saved).success;
}

/** A save file, its first line or an export, as format 2 has it. Anything but format 1 is left as it is. */
export function migrated(saved: unknown): unknown {
  const old = oldSaveSchema.safeParse(saved).data;
  if (!old) return saved;
  const { desk, held, picture } = old;
  return {
    ...old,
    format: FORMAT,
    held: held ? { picture: desk?.picture, recap: desk?.recap, ...held } : null,
    pictures: picture ? [picture] : [],
    missing: [],
  };
}
