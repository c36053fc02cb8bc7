import { readFile } from "node:fs/promises";
import type { Editions, PictureFile } from "../../catalog/editions.js";
import { type KeptJournal, keptJournalSchema } from "../../storage/format/party-file.js";
import type { PartyFolder } from "../../storage/party-folder.js";
import { compress, decompress } from "../../util/compress.js";
import { chunksOf } from "../../util/fs/hashed-files.js";
import { hashOf } from "../../util/hash.js";
import { checked } from "../../util/input.js";
import { Refusal } from "../../util/refusal.js";
import { type Journal, journalOf, journalSchema, picturesIn } from "../journal.js";
import type { Snapshot } from "../snapshot.js";

// A party has its own copy of every journal and its pictures, so that it needs none of its tables.

export interface SeatJournal {
  seat: string;
  name: string;
  journal: Journal;
}

export interface OpenJournal {
  journal: Journal;
  pictureOf(id: string): Promise<PictureFile | undefined>;
}

/** There are none until the game has ended. */
export function journalsAt(table: Snapshot): SeatJournal[] {
  const { game, shownState, library } = table;
  const seats = game.seating.seats(shownState).filter(({ id }) => game.views.journal?.(shownState, id, library));
  return seats.map(({ id, name }) => ({ seat: id, name, journal: journalOf(table, id) }));
}

/** A picture that the table has lost is left out, unless the party has it from before. */
export async function keepJournal(
  folder: PartyFolder,
  { seat, name, journal }: SeatJournal,
  editions: Editions,
  earlier: KeptJournal | undefined,
): Promise<KeptJournal> {
  const pictures: Record<string, string> = {};
  for (const id of picturesIn(journal)) {
    const picture = await editions.picture(id);
    if (picture) await folder.add(id, chunksOf(picture.path));
    const type = picture?.type ?? earlier?.pictures[id];
    if (type) pictures[id] = type;
  }
  const packed = compress(journal);
  const file = hashOf(packed);
  await folder.add(file, [packed]);
  return keptJournalSchema.parse({ seat, name, file, pictures });
}

export function journalIn(packed: Buffer, { name }: KeptJournal): Journal {
  const what = `${name}'s journal`;
  return checked(journalSchema, decompress(packed, what).value, what);
}

export async function openJournal(folder: PartyFolder, kept: KeptJournal): Promise<OpenJournal> {
  if (!(await folder.has(kept.file))) {
    throw new Refusal(
      "damaged",
      `${kept.name}'s journal is lost. Press Keep the party on its table, or import an export.`,
    );
  }
  return {
    journal: journalIn(await readFile(folder.fileOf(kept.file)), kept),
    async pictureOf(id) {
      const type = Object.hasOwn(kept.pictures, id) && kept.pictures[id];
      return type && (await folder.has(id)) ? { type, path: folder.fileOf(id) } : undefined;
    },
  };
}
