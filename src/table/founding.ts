import { Chance } from "../core/chance.js";
import { checked } from "../core/input.js";
import { openAlbum } from "./album.js";
import { type Attendance, newAttendance } from "./attendance.js";
import { deskSchema } from "./desk.js";
import { openEdition } from "./editions.js";
import { FORMAT, headerSchema, type Live } from "./format.js";
import { TableLibrary } from "./library.js";
import { keepPicture } from "./picture.js";
import type { Shelf } from "./shelf/shelf.js";
import type { Store } from "./store.js";
import { newRun, pageName, timelineFrom } from "./timeline.js";
import { checkedPage, type Exported, mustBeSteps } from "./transfer.js";

/** Fills a new table's folder with all but its live file, and gives what that file is to hold. */
export type Founding = (store: Store) => Promise<Live>;

function unvisited(): Attendance & Pick<Live, "playedAt" | "held"> {
  return { ...newAttendance(), playedAt: new Date().toISOString(), held: null };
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
    return {
      ...{ format: FORMAT, adventure, game: game.id, seed, title, cover, summary, over },
      ...unvisited(),
      timeline: timelineFrom({ state, chance: chance.state, log }),
      desk: deskSchema.parse({ inviting: game.isUnnarrated?.(state) }),
      editions: await library.keep(),
    };
  };
}

async function deskFrom({ desk, picture }: Exported, store: Store): Promise<Live["desk"]> {
  if (!picture || !desk.picture) return { ...desk, picture: null };
  return { ...desk, picture: { ...desk.picture, ...(await keepPicture(store, Buffer.from(picture, "base64"))) } };
}

export function fromExport(shelf: Shelf, exported: Exported): Founding {
  const { pages, stories, albums, cursor, earliest, recent, current } = exported;
  const game = shelf.game(exported.game);
  mustBeSteps(game, recent, "the exported table");
  return async (store) => {
    const editions: string[] = [];
    for (const story of stories) {
      const { edition, packed } = shelf.editions.add(openEdition(Buffer.from(story, "base64")));
      await store.writeFile("story", edition.hash, packed);
      editions.push(edition.hash);
    }
    for (const album of albums) {
      const { hash, packed } = shelf.editions.addAlbum(openAlbum(Buffer.from(album, "base64")));
      await store.writeFile("album", hash, packed);
    }
    const timeline = { cursor, earliest, recent, current, sealed: pages.length, runs: [newRun(0)] };
    for (const [page, base64] of pages.entries()) {
      if (base64) await store.writeFile("page", pageName(timeline, page), checkedPage(game, base64, page));
    }
    return {
      ...headerSchema.parse(exported),
      ...unvisited(),
      editions,
      timeline,
      desk: await deskFrom(exported, store),
    };
  };
}
