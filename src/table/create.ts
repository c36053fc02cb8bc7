import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { openAssetList } from "../catalog/assets.js";
import type { Catalog } from "../catalog/catalog.js";
import { storedEditionIn } from "../catalog/editions.js";
import { Chance } from "../engine/chance.js";
import type { Game } from "../engine/game.js";
import type { Beat } from "../engine/recap.js";
import type { Archive, ArchiveHead, Part } from "../storage/archive.js";
import { readExport } from "../storage/export-file.js";
import { type Attendance, newAttendance } from "../storage/format/attendance.js";
import { deskSchema, type OwnPicture } from "../storage/format/desk.js";
import { FORMAT, headerSchema, ownPicturesOf, type SavedStep, type SaveFile } from "../storage/format/save-file.js";
import { migrateAlbum } from "../storage/migrate-albums.js";
import type { SpooledFile } from "../storage/spool-json.js";
import { pageSchema, type Store } from "../storage/store.js";
import type { FileKind } from "../storage/table-folder.js";
import { TableLibrary } from "../storage/table-library.js";
import { newRun, pageName, timelineFrom } from "../storage/timeline.js";
import { decompress } from "../util/compress.js";
import { type Chunks, writeChunks } from "../util/fs/hashed-files.js";
import { checked } from "../util/input.js";
import { refuse } from "../util/refusal.js";
import { type Handover, partyIdOf, partyRulesOf } from "./party/party.js";
import { recapOf } from "./recap.js";
import type { Snapshot } from "./snapshot.js";

/** Fills a new table's folder with all but its save file. Gives what that file is to hold, and what its source lacked. */
export type TableSource = (store: Store) => Promise<{ save: SaveFile; missing: string[] }>;

function freshAttendance(): Attendance & Pick<SaveFile, "playedAt"> {
  return { ...newAttendance(), playedAt: new Date().toISOString() };
}

/** A table that follows or copies another adds to the same party. */
function partyAfter(table: Snapshot): string | undefined {
  return table.game.parties && partyIdOf(table);
}

/** A party may have come from a laptop with other adventures, whose pictures are not on this one. */
function shownHere(recap: readonly Beat[] = [], { editions }: Catalog): Promise<Beat[]> {
  const isHere = async ({ picture }: Beat): Promise<boolean> => Boolean(picture && (await editions.picture(picture)));
  return Promise.all(recap.map(async (beat) => ((await isHere(beat)) ? beat : { ...beat, picture: null })));
}

export function fromSetup(
  catalog: Catalog,
  adventure: string,
  seed: string,
  given: unknown,
  earlier?: Snapshot,
  handover?: Handover,
): TableSource {
  const game = catalog.game(catalog.edition(adventure).game);
  if (handover && handover.game !== game) refuse("That party plays by other rules. Pick a Fate card adventure.");
  const input = handover ? partyRulesOf(game).withHeroes(given, handover.party) : given;
  const setup = input === undefined ? game.rules.readyMade : checked(game.rules.schemas.setup, input, "the set-up");
  return async (store) => {
    const library = new TableLibrary(catalog, store, { adventure, game: game.id, editions: [] });
    const { title, cover } = library.inPlay.latest();
    const chance = Chance.seeded(seed);
    const followed = earlier?.game === game ? earlier : undefined;
    const world = { chance, library: library.inPlay };
    const { state, log } = handover
      ? partyRulesOf(game).begin(setup, world, handover.party)
      : game.rules.begin(setup, world, followed?.state);
    const { over, summary } = game.rules.status(state, library);
    const save: SaveFile = {
      ...{ format: FORMAT, adventure, game: game.id, seed, title, cover, summary, over },
      ...freshAttendance(),
      party: handover?.id ?? (followed && partyAfter(followed)),
      held: null,
      timeline: timelineFrom({ state, chance: chance.state, log }),
      desk: deskSchema.parse({
        inviting: game.seating.isUnnarrated?.(state),
        lastTime: earlier ? recapOf(earlier, earlier.shownState).players : await shownHere(handover?.recap, catalog),
      }),
      editions: await library.keep(),
    };
    await library.pictures.keepAll();
    return { save, missing: [] };
  };
}

/** For a folder that has its pictures already. */
function saveFileFrom(head: ArchiveHead, store: Store, editions: string[], sealed: number): SaveFile {
  const { desk, held, cursor, earliest, recent, current } = head;
  const ifThere = (picture: OwnPicture | null): OwnPicture | null =>
    picture && store.has("picture", picture.id) ? picture : null;
  return {
    ...headerSchema.parse(head),
    ...freshAttendance(),
    editions,
    timeline: { cursor, earliest, recent, current, sealed, runs: [newRun(0)] },
    desk: { ...desk, picture: ifThere(desk.picture) },
    held: held && { ...held, picture: ifThere(held.picture) },
  };
}

export function fromArchive({ head, pages, stories, albums, pictures }: Archive, original: Snapshot): TableSource {
  return async (store) => {
    const copy = (kind: FileKind, part: Part, name = part.name): Promise<string> =>
      writeChunks(store.fileOf(kind, name), part.read());
    for (const story of stories) await copy("story", story);
    for (const album of albums) await copy("album", album);
    for (const picture of pictures) await copy("picture", picture);
    const editions = stories.map(({ name }) => name);
    const save = saveFileFrom(head, store, editions, pages.length);
    for (const [index, page] of pages.entries()) if (page) await copy("page", page, pageName(save.timeline, index));
    return { save: { ...save, party: partyAfter(original) }, missing: head.missing };
  };
}

function mustBeSteps(game: Game, steps: readonly SavedStep[], where: string): void {
  for (const { state } of steps) checked(game.rules.schemas.state, state, where);
}

function mustBePage(game: Game, packed: Buffer, number: number): void {
  const where = `page ${number} of the exported table`;
  mustBeSteps(game, checked(pageSchema, decompress(packed, `Page ${number} of that file`).value, where), where);
}

/** Each part is checked by itself, so that only one is ever in memory. Its hash is worked out, never trusted. */
export function fromExport(catalog: Catalog, bytes: Chunks): TableSource {
  return async (store) => {
    const spool = join(store.folder, "import");
    await mkdir(spool);
    const exported = await readExport(bytes, spool);
    const game = catalog.game(exported.game);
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
      else await keep(album, "album", openAssetList(await album.bytes()).hash);
    }
    for (const picture of exported.pictures) await keep(picture, "picture", picture.hash);
    const save = saveFileFrom(exported, store, editions, exported.pages.length);
    for (const [index, page] of exported.pages.entries()) {
      if (!page) continue;
      mustBePage(game, await page.bytes(), index + 1);
      await keep(page, "page", pageName(save.timeline, index));
    }
    await rm(spool, { recursive: true });
    store.dropUnnamedPictures(ownPicturesOf(save));
    const hasLostOwn = ownPicturesOf(save).length < ownPicturesOf(exported).length;
    return { save, missing: hasLostOwn && exported.missing.length === 0 ? ["your own picture"] : exported.missing };
  };
}
