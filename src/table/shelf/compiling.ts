import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod";
import { collecting, type Fault, Faults } from "../../core/faults.js";
import type { Game } from "../../core/game.js";
import type { Folder } from "../../core/library.js";
import { idOf, MANIFEST } from "../../core/manifest.js";
import { messageOf } from "../../core/refusal.js";
import { unknownWord } from "../../core/words.js";
import { draftYaml } from "../../core/yaml.js";
import { albumOf } from "../album.js";
import { packEdition, type StoredEdition, storedEditionIn } from "../editions.js";
import { decodeText, PACKAGE_ROOT } from "../files.js";
import { keepAt, OWN_STORIES, type Parcel, parcelAt, placeInBuild } from "./built.js";
import { readSource, type SourcePicture } from "./reading.js";
import { type Source, sourcesAt } from "./sources.js";

/** What came of compiling an adventure. It is plain data, so that another thread can do the work. */
export interface Verdict {
  /** Null if there are faults. */
  packed: Parcel | null;
  faults: readonly Fault[];
  /** What is probably a mistake, but need not stop anyone from playing. */
  doubts: readonly Fault[];
}

const headSchema = z.object({ game: z.string().optional(), extends: z.string().optional() });

interface Base {
  stored: StoredEdition;
  pictures: SourcePicture[];
}

function editionOf(games: readonly Game[], source: Source): Base {
  const { packed, faults } = compileSource(games, source);
  if (!packed) throw new Faults(faults);
  return {
    stored: storedEditionIn(Buffer.from(packed.edition)).stored,
    pictures: packed.pictures,
  };
}

/** The game that an adventure is for, and the adventure of ours that it adds to. */
function rulesFor(games: readonly Game[], folder: Folder): { game: Game; base?: Base } {
  if (folder.story) {
    const game = games.find((each) => each.adopts?.(folder));
    const ours = sourcesAt(OWN_STORIES).find(({ id }) => id === game?.adoptsInto);
    if (game) return { game, ...(ours && { base: editionOf(games, ours) }) };
    throw new Faults([{ file: folder.story, line: 1, message: `No game here can play this without an ${MANIFEST}.` }]);
  }
  // The game tells of any other fault in the file, along with all the rest.
  const { draft: value = {}, faultAt } = draftYaml(MANIFEST, folder.texts[MANIFEST] ?? "", headSchema);
  function pick<Item extends { id: string }>(
    key: keyof typeof value,
    id: string,
    items: readonly Item[],
    kind: string,
  ): Item {
    const item = items.find((each) => each.id === idOf(id));
    if (item) return item;
    throw new Faults([
      faultAt(
        [key],
        unknownWord(
          id,
          kind,
          items.map((each) => each.id),
        ),
      ),
    ]);
  }
  if (value.extends === undefined) return { game: pick("game", value.game ?? games[0]?.id ?? "", games, "a game") };
  const base = editionOf(games, pick("extends", value.extends, sourcesAt(OWN_STORIES), "one of our adventures"));
  const game = pick(
    "game",
    value.game ?? base.stored.game,
    games.filter(({ id }) => id === base.stored.game),
    "the game of the adventure that this extends",
  );
  return { game, base };
}

function supplied({ supplies }: Game, folder: Folder): Folder {
  const ours = supplies.map((file) => [basename(file), decodeText(readFileSync(join(PACKAGE_ROOT, file)))]);
  return { ...folder, texts: { ...Object.fromEntries(ours), ...folder.texts } };
}

function verdictOn(games: readonly Game[], source: Source, thoroughly: boolean): Verdict {
  const place = thoroughly ? undefined : placeInBuild(games, source);
  const built = place && parcelAt(place, source);
  if (built) return { packed: built, faults: [], doubts: [] };

  const read = readSource(source);
  const { game, base } = rulesFor(games, read.folder);
  const folder = { ...supplied(game, read.folder), ...(base && { base: base.stored }) };
  const faults: Fault[] = [];
  const compiled = collecting(faults, () => game.compile(folder));
  const doubts = place ? [] : [...read.doubts, ...(game.doubts?.(folder) ?? [])];
  if (!compiled) return { packed: null, faults, doubts };
  const pictures = [...(base?.pictures ?? []), ...read.pictures];
  const { label, packed: edition } = packEdition({ game: game.id, ...compiled, album: albumOf(pictures).hash });
  const packed = { label, edition, pictures };
  // One that adds to another would go stale when the other is edited.
  if (place && !base) keepAt(place, packed);
  return { packed, faults, doubts };
}

export function refusedAs({ stories }: Source, message: string): Verdict {
  return { packed: null, faults: [{ file: stories?.[0] ?? MANIFEST, line: 1, message }], doubts: [] };
}

/** Our own adventures are taken from the build, unless they are to be gone over `thoroughly`. */
export function compileSource(games: readonly Game[], source: Source, thoroughly = false): Verdict {
  try {
    return verdictOn(games, source, thoroughly);
  } catch (error) {
    return error instanceof Faults
      ? { packed: null, faults: error.faults, doubts: [] }
      : refusedAs(source, messageOf(error));
  }
}
