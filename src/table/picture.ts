import { Refusal } from "../core/refusal.js";
import type { Desk } from "./desk.js";
import { storageRefusal } from "./durable.js";
import { hashOf } from "./packing.js";
import type { Store } from "./store.js";
import type { Table } from "./table.js";

type OwnPicture = NonNullable<Desk["picture"]>;

/** A picture's kind is read from its first bytes, since its name and its label may say anything. */
const SIGNS: [OwnPicture["type"], RegExp][] = [
  ["image/png", /^\x89PNG/],
  ["image/jpeg", /^\xff\xd8\xff/],
  ["image/gif", /^GIF8[79]a/],
  ["image/webp", /^RIFF.{4}WEBP/s],
  // Drawing programs put comments and entities first, which may hold a ">" of their own.
  ["image/svg+xml", /^(\xef\xbb\xbf)?\s*(?!<!doctype html)(<[?!].*)?<svg[\s>]/is],
];

export async function keepPicture(store: Store, bytes: Buffer): Promise<Omit<OwnPicture, "place">> {
  const start = bytes.subarray(0, 2048).toString("latin1");
  const type = SIGNS.find(([, sign]) => sign.test(start))?.[0];
  if (!type)
    throw new Refusal(
      "invalid",
      "That file is not a picture that the TV can show. Choose a PNG, JPEG, WebP, GIF or SVG.",
    );
  const id = hashOf(bytes);
  await store.writeFile("picture", id, bytes).catch((error: unknown) => {
    throw storageRefusal(error);
  });
  return { id, type };
}

/** Keeps a picture of the Narrator's own, and puts it on the TV. */
export function showPicture(table: Table, bytes: Buffer): Promise<void> {
  return table.amend(async () => {
    const picture = { ...(await keepPicture(table.store, bytes)), place: "alone" } as const;
    return { ...table.live, desk: { ...table.live.desk, picture } };
  });
}
