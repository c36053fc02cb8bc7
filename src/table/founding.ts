import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Chance } from "../core/chance.js";
import type { Game } from "../core/game.js";
import { checked } from "../core/input.js";
import { openAlbum } from "./album.js";
import { type Attendance, newAttendance } from "./attendance.js";
import { deskSchema, type OwnPicture } from "./desk.js";
import { storedEditionIn } from "./editions.js";
import { FORMAT, headerSchema, type Live, ownPicturesOf, type SavedStep } from "./format.js";
import { type Chunks, writeChunks } from "./hashed-files.js";
import { TableLibrary } from "./library.js";
import { migrateAlbum } from "./migration.js";
import { unpack } from "./packing.js";
import type { Shelf } from "./shelf/shelf.js";
import type { Part, Portable, Snapshot } from "./snapshot.js";
import type { SpooledFile } from "./spooling.js";
import { pageSchema, type Store } from "./store.js";
import type { FileKind } from "./table-folder.js";
import { newRun, pageName, timelineFrom } from "./timeline.js";
import { readExport } from "./transfer.js";

/** Fills a new table's folder with all but its live file. Gives what that file is to hold, and what its source lacked. */
export type Founding = (store: Store) => Promise<{ live: Live; missing: string[] }>;

function unvisited(): Attendance & Pick<Live, "playedAt"> {
  return { ...newAttendance(), playedAt: new Date().toISOString() };
}

export function fromSetup(shelf: Shelf, adventure: string, seed: string, input: unknown): Founding {
  const game = shelf.game(shelf.edition(adventure).game);
  const setup = input === undefined ? game.readyMade : checked(game.schemas.setup, input, "the set-up");
  return async (store) => {
    const library = new TableLibrary(shelf, store, { adventure, game: game.id, editions: [] });
    const { title, cover } = library.inPlay.latest();
    const chance = Chance.seeded(seed);
    const { state, log } = game.begin(setup, { chance, library: library.inPlay });
    const { over, summary } = game.status(state, library);
    const live: Live = {
      ...{ format: FORMAT, adventure, game: game.id, seed, title, cover, summary, over },
      ...unvisited(),
      held: null,
      timeline: timelineFrom({ state, chance: chance.state, log }),
      desk: deskSchema.parse({ inviting: game.isUnnarrated?.(state) }),
      editions: await library.keep(),
    };
    await library.pictures.keepAll();
    return { live, missing: [] };
  };
}

/** For a folder that has its pictures already. */
function liveFrom(head: Portable, store: Store, editions: string[], sealed: number): Live {
  const { desk, held, cursor, earliest, recent, current } = head;
  const ifThere = (picture: OwnPicture | null): OwnPicture | null =>
    picture && store.has("picture", picture.id) ? picture : null;
  return {
    ...headerSchema.parse(head),
    ...unvisited(),
    editions,
    timeline: { cursor, earliest, recent, current, sealed, runs: [newRun(0)] },
    desk: { ...desk, picture: ifThere(desk.picture) },
    held: held && { ...held, picture: ifThere(held.picture) },
  };
}

export function fromSnapshot({ head, pages, stories, albums, pictures }: Snapshot): Founding {
  return async (store) => {
    const copy = (kind: FileKind, part: Part, name = part.name): Promise<string> =>
      writeChunks(store.fileOf(kind, name), part.read());
    for (const story of stories) await copy("story", story);
    for (const album of albums) await copy("album", album);
    for (const picture of pictures) await copy("picture", picture);
    const editions = stories.map(({ name }) => name);
    const live = liveFrom(head, store, editions, pages.length);
    for (const [index, page] of pages.entries()) if (page) await copy("page", page, pageName(live.timeline, index));
    return { live, missing: head.missing };
  };
}

function mustBeSteps(game: Game, steps: readonly SavedStep[], where: string): void {
  for (const { state } of steps) checked(game.schemas.state, state, where);
}

function mustBePage(game: Game, packed: Buffer, number: number): void {
  const where = `page ${number} of the exported table`;
  mustBeSteps(game, checked(pageSchema, unpack(packed, `Page ${number} of that file`).value, where), where);
}

/** Each part is checked by itself, so that only one is ever in memory. Its hash is worked out, never trusted. */
export function fromExport(shelf: Shelf, bytes: Chunks): Founding {
  return async (store) => {
    const spool = join(store.folder, "import");
    await mkdir(spool);
    const exported = await readExport(bytes, spool);
    const game = shelf.game(exported.game);
    mustBeSteps(game, exported.recent, "the exported table");
    const keep = (file: SpooledFile, kind: FileKind, name: string): Promise<void> =>
      rename(file.path, store.fileOf(kind, name));

    const editions: string[] = [];
    for (const story of exported.stories) {
      const { hash } = storedEditionIn(await story.bytes());
      await keep(story, "story", hash);
      editions.push(hash);
    }
    for (const album of exported.albums) {
      if (exported.hasOldAlbums) await migrateAlbum(store, await album.bytes());
      else await keep(album, "album", openAlbum(await album.bytes()).hash);
    }
    for (const picture of exported.pictures) await keep(picture, "picture", picture.hash);
    const live = liveFrom(exported, store, editions, exported.pages.length);
    for (const [index, page] of exported.pages.entries()) {
      if (!page) continue;
      mustBePage(game, await page.bytes(), index + 1);
      await keep(page, "page", pageName(live.timeline, index));
    }
    await rm(spool, { recursive: true });
    store.dropUnnamedPictures(ownPicturesOf(live));
    const hasLostOwn = ownPicturesOf(live).length < ownPicturesOf(exported).length;
    return { live, missing: hasLostOwn && exported.missing.length === 0 ? ["your own picture"] : exported.missing };
  };
}
