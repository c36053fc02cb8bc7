import { basename, join } from "node:path";
import * as z from "zod";
import type { Folder } from "../engine/editions.js";
import type { Game } from "../engine/game.js";
import { idOf, MANIFEST } from "../engine/manifest.js";
import { unknownWord } from "../util/english.js";
import { collectFaults, type Fault, Faults } from "../util/faults.js";
import { readText } from "../util/fs/text.js";
import { PACKAGE_ROOT } from "../util/package-root.js";
import { messageOf } from "../util/refusal.js";
import { draftYaml } from "../util/yaml.js";
import { assetListOf } from "./assets.js";
import { type BuiltEdition, cachePathOf, OWN_STORIES, readCached, writeCached } from "./build-cache.js";
import { packEdition, type StoredEdition, storedEditionIn } from "./editions.js";
import { readSource, type SourcePicture } from "./read-source.js";
import { type Source, sourcesAt } from "./sources.js";

/** Plain data, so that it can be sent between threads. */
export interface CompileResult {
  /** Null if there are faults. */
  packed: BuiltEdition | null;
  faults: readonly Fault[];
  /** What is probably a mistake, but need not stop anyone from playing. */
  warnings: readonly Fault[];
}

const headSchema = z.object({ game: z.string().optional(), extends: z.string().optional() });

interface Base {
  stored: StoredEdition;
  pictures: SourcePicture[];
}

function compileBase(games: readonly Game[], source: Source): Base {
  const { packed, faults } = compileSource(games, source);
  if (!packed) throw new Faults(faults);
  return {
    stored: storedEditionIn(Buffer.from(packed.edition)).stored,
    pictures: packed.pictures,
  };
}

/** The game that an adventure is for, and the adventure of ours that it adds to. */
function gameAndBaseOf(games: readonly Game[], folder: Folder): { game: Game; base?: Base } {
  if (folder.story) {
    const game = games.find((each) => each.content.adopts?.(folder));
    const ours = sourcesAt(OWN_STORIES).find(({ id }) => id === game?.content.adoptsInto);
    if (game) return { game, ...(ours && { base: compileBase(games, ours) }) };
    throw new Faults([{ file: folder.story, line: 1, message: `No game here can play this without an ${MANIFEST}.` }]);
  }
  const {
    draft: value = {},
    faults,
    faultAt,
    isUnsure,
  } = draftYaml(MANIFEST, folder.texts[MANIFEST] ?? "", headSchema);
  // The default game would find false faults in another game's files. Other faults here are left for the game to report.
  if (faults.length > 0 && (isUnsure("game") || isUnsure("extends"))) throw new Faults(faults);
  function pick<Item extends { id: string }>(
    key: keyof typeof value,
    id: string,
    items: readonly Item[],
    kind: string,
  ): Item {
    const item = items.find((each) => each.id === idOf(id));
    if (item) return item;
    const ids = items.map((each) => each.id);
    throw new Faults([faultAt([key], unknownWord(id, kind, ids))]);
  }
  if (value.extends === undefined) return { game: pick("game", value.game ?? games[0]?.id ?? "", games, "a game") };
  const base = compileBase(games, pick("extends", value.extends, sourcesAt(OWN_STORIES), "one of our adventures"));
  const game = pick(
    "game",
    value.game ?? base.stored.game,
    games.filter(({ id }) => id === base.stored.game),
    "the game of the adventure that this extends",
  );
  return { game, base };
}

function withGameFiles({ content: { supplies } }: Game, folder: Folder): Folder {
  const ours = supplies.map((file) => [basename(file), readText(join(PACKAGE_ROOT, file))]);
  return { ...folder, texts: { ...Object.fromEntries(ours), ...folder.texts } };
}

function compileOrThrow(games: readonly Game[], source: Source, skipCache: boolean): CompileResult {
  const cachePath = skipCache ? undefined : cachePathOf(games, source);
  const built = cachePath && readCached(cachePath, source);
  if (built) return { packed: built, faults: [], warnings: [] };

  const read = readSource(source);
  const { game, base } = gameAndBaseOf(games, read.folder);
  const folder = { ...withGameFiles(game, read.folder), ...(base && { base: base.stored }) };
  const faults: Fault[] = [];
  const compiled = collectFaults(faults, () => game.content.compile(folder));
  const warnings = cachePath ? [] : [...read.warnings, ...(game.content.warnings?.(folder) ?? [])];
  if (!compiled) return { packed: null, faults, warnings };
  const pictures = [...(base?.pictures ?? []), ...read.pictures];
  const { label, packed: edition } = packEdition({ game: game.id, ...compiled, album: assetListOf(pictures).hash });
  const packed = { label, edition, pictures };
  // An adventure that extends another is not cached, since the cache key does not cover the other.
  if (cachePath && !base) writeCached(cachePath, packed);
  return { packed, faults, warnings };
}

export function failedResult({ stories }: Source, message: string): CompileResult {
  return { packed: null, faults: [{ file: stories?.[0] ?? MANIFEST, line: 1, message }], warnings: [] };
}

/** Built-in adventures come from the build's cache, with no warnings, unless `skipCache` is set. */
export function compileSource(games: readonly Game[], source: Source, skipCache = false): CompileResult {
  try {
    return compileOrThrow(games, source, skipCache);
  } catch (error) {
    return error instanceof Faults
      ? { packed: null, faults: error.faults, warnings: [] }
      : failedResult(source, messageOf(error));
  }
}
