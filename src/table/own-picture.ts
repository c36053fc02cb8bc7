import { examinePicture } from "../catalog/picture-types.js";
import { storageRefusal } from "../util/fs/durable.js";
import { hashOf } from "../util/hash.js";
import { Refusal } from "../util/refusal.js";
import type { Table } from "./table.js";

/** Keeps a picture of the Narrator's own, and puts it on the TV. Play goes on while it is written. */
export async function showPicture(table: Table, bytes: Buffer): Promise<void> {
  const { type, isWhole } = examinePicture(bytes) ?? {};
  if (!type) {
    const cure = "Choose a PNG, JPEG, WebP, GIF or SVG.";
    throw new Refusal("invalid", `That file is not a picture that the TV can show. ${cure}`);
  }
  if (!isWhole) throw new Refusal("invalid", "That picture is cut short. Save or download it again, and choose that.");
  const picture = { id: hashOf(bytes), type, place: "alone" } as const;
  const { store } = table;
  await store.keepingPictures(async () => {
    await store.mustBeUnchanged();
    await store.writePicture(bytes).catch((error: unknown) => {
      throw storageRefusal(error);
    });
    await table.amend(() => ({ ...table.save, desk: { ...table.save.desk, picture } }));
  });
}
