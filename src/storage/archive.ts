import { setImmediate } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import * as z from "zod";
import { type Editions, storedEditionIn } from "../catalog/editions.js";
import { compress } from "../util/compress.js";
import { counted } from "../util/english.js";
import { type Chunks, chunksOf, hashOfFile } from "../util/fs/hashed-files.js";
import { LIMITS } from "../util/limits.js";
import { deskSchema, heldSchema } from "./format/desk.js";
import { headerSchema, ownPicturesOf, type SaveFile, timelineSchema } from "./format/save-file.js";
import type { Store } from "./store.js";
import type { TableLibrary } from "./table-library.js";
import { pageName } from "./timeline.js";

/** What an export or a copy takes from the save file. Links and the Narrator's key stay behind. */
export const archiveHeadSchema = headerSchema.extend({
  desk: deskSchema,
  held: heldSchema.nullable(),
  ...timelineSchema.pick({ cursor: true, earliest: true, recent: true, current: true }).shape,
  /** What had been lost or damaged, in words. */
  missing: z.array(z.string()),
});
export type ArchiveHead = z.infer<typeof archiveHeadSchema>;

/** One file of a table, which is not read until it is wanted. */
export interface Part {
  name: string;
  read(): Chunks;
}

/** A table at one moment. Its files never change, so it stays true while play goes on. */
export interface Archive {
  head: ArchiveHead;
  /** Null where one is lost. */
  pages: (Part | null)[];
  stories: Part[];
  albums: Part[];
  pictures: Part[];
}

interface OpenTable {
  save: Readonly<SaveFile>;
  store: Store;
  library: TableLibrary;
}

const onDisk = (name: string, file: string): Part => ({ name, read: () => chunksOf(file) });
const inMemory = (name: string, bytes: Buffer): Part => ({ name, read: () => [bytes] });

function pageOf(store: Store, name: string): Part | null {
  // Unzipping checks its checksum. Parsing it too would be most of an export's work.
  if (store.read("page", name, (bytes) => gunzipSync(bytes, { maxOutputLength: LIMITS.unpackedBytes })))
    return onDisk(name, store.fileOf("page", name));
  const steps = store.pageInMemory(name);
  return steps ? inMemory(name, compress(steps)) : null;
}

function storyOf(store: Store, editions: Editions, hash: string): (Part & { album: string }) | null {
  const packed = store.readStory(hash);
  if (packed) return { ...onDisk(hash, store.fileOf("story", hash)), album: storedEditionIn(packed).stored.album };
  const spare = editions.find(hash);
  return spare ? { ...inMemory(hash, spare.packed), album: spare.album } : null;
}

async function pictureOf(store: Store, editions: Editions, id: string): Promise<Part | null> {
  const own = store.fileOf("picture", id);
  const file = (await hashOfFile(own)) === id ? own : (await editions.picture(id))?.path;
  return file ? onDisk(id, file) : null;
}

/** Checks the files one at a time, yielding between them so that other tables can play. */
async function checkFiles<Found>(names: Iterable<string>, find: (name: string) => Found): Promise<Awaited<Found>[]> {
  const found: Awaited<Found>[] = [];
  for (const name of names) {
    found.push(await find(name));
    await setImmediate();
  }
  return found;
}

function present<Found>(found: (Found | null)[]): Found[] {
  return found.filter((each) => each !== null);
}

/** Checks every file. What is lost is left out and listed, so that the rest can still be carried away. */
export async function archiveOf({ save, store, library }: OpenTable, editions: Editions): Promise<Archive> {
  const { hashes } = library;
  const { cursor, earliest, recent, current, sealed } = save.timeline;
  const pageNames = Array.from({ length: sealed }, (_, page) => pageName(save.timeline, page));
  const pages = await checkFiles(pageNames, (name) => pageOf(store, name));
  const stories = await checkFiles(hashes, (hash) => storyOf(store, editions, hash));
  const pictureIds = new Set(ownPicturesOf(save));
  const albums = await checkFiles(new Set(present(stories).map(({ album }) => album)), (hash) => {
    const stored = store.readAlbum(hash);
    const album = stored ?? library.albumInMemory(hash);
    for (const { id } of album?.pictures ?? []) pictureIds.add(id);
    if (stored) return onDisk(hash, store.fileOf("album", hash));
    return album ? inMemory(hash, compress(album)) : null;
  });
  const pictures = await checkFiles(pictureIds, (id) => pictureOf(store, editions, id));

  const lost = (found: unknown[], noun: string, of = ""): string[] => {
    const count = found.length - present(found).length;
    return count > 0 ? [counted(count, noun) + of] : [];
  };
  const missing = [
    ...lost(pages, "page", " of older steps"),
    ...lost(stories, "version", " of the story"),
    ...lost(albums, "list", " of pictures"),
    ...lost(pictures, "picture"),
  ];
  // Every seat starts free, and whoever takes one has no claim on what was whispered to it here.
  const desk = { ...save.desk, inviting: false, host: null, whispers: {} };
  return {
    head: { ...headerSchema.parse(save), desk, held: save.held, cursor, earliest, recent, current, missing },
    pages,
    stories: present(stories),
    albums: present(albums),
    pictures: present(pictures),
  };
}

/** Tells the Narrator what a copy or an export lacks, if anything. */
export function reportMissing({ notices }: Store, what: string, missing: readonly string[]): void {
  if (missing.length > 0) notices.add(`${what} is incomplete. Missing or damaged: ${missing.join(", ")}.`);
}
