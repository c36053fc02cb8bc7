import { basename, join } from "node:path";
import * as z from "zod";
import type { Compiled, Folder } from "../engine/editions.js";
import type { Game } from "../engine/game.js";
import { reusing, reusingReads } from "../engine/incremental.js";
import { idOf, MANIFEST } from "../engine/manifest.js";
import { unknownWord } from "../util/english.js";
import { collectFaults, type Fault, Faults } from "../util/faults.js";
import { readText } from "../util/fs/text.js";
import { PACKAGE_ROOT } from "../util/package-root.js";
import { messageOf } from "../util/refusal.js";
import type { ResultCache } from "../util/result-cache.js";
import { draftYaml } from "../util/yaml.js";
import { assetListOf } from "./assets.js";
import { type BuiltEdition, cachePathOf, OWN_STORIES, readCached, writeCached } from "./build-cache.js";
import { packEdition, type StoredEdition, storedEditionIn } from "./editions.js";
import { moodsIn } from "./moods.js";
import { readSource, type SourceFiles, type SourcePicture } from "./read-source.js";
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

function compileBase(games: readonly Game[], id: string): Base | undefined {
  const source = sourcesAt(OWN_STORIES).find((each) => each.id === id);
  if (!source) return undefined;
  const { packed, faults } = compileSource(games, source);
  if (!packed) throw new Faults(faults);
  return { stored: storedEditionIn(Buffer.from(packed.edition)).stored, pictures: packed.pictures };
}

/** The game that an adventure is for, and the adventure of ours that it adds to. */
function gameAndBaseOf(games: readonly Game[], folder: Folder): { game: Game; base?: Base | undefined } {
  const baseOf = (id = ""): Base | undefined =>
    id ? reusing(folder, "base", [id], () => compileBase(games, id)) : undefined;
  if (folder.story) {
    const game = games.find((each) => each.content.adopts?.(folder));
    if (game) return { game, base: baseOf(game.content.adoptsInto) };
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
  const base = baseOf(pick("extends", value.extends, sourcesAt(OWN_STORIES), "one of our adventures").id) as Base;
  const game = pick(
    "game",
    value.game ?? base.stored.game,
    games.filter(({ id }) => id === base.stored.game),
    "the game of the adventure that this extends",
  );
  return { game, base };
}

/** An adventure's files, read and ready for its game to compile. */
export interface OpenedSource extends SourceFiles {
  game: Game;
}

export function openSource(games: readonly Game[], source: Source, cache?: ResultCache): OpenedSource {
  const { folder: own, pictures, warnings } = readSource(source, cache);
  const { game, base } = reusingReads(own, "game", [], (folder) => gameAndBaseOf(games, folder));
  const supplied = reusing(own, "supplies", [game], () =>
    Object.fromEntries(game.content.supplies.map((file) => [basename(file), readText(join(PACKAGE_ROOT, file))])),
  );
  const folder = { ...own, texts: { ...supplied, ...own.texts }, ...(base && { base: base.stored }) };
  return { game, folder, pictures: [...(base?.pictures ?? []), ...pictures], warnings };
}

export interface Findings {
  /** Undefined if there are faults. */
  compiled: Compiled | undefined;
  faults: Fault[];
  warnings: Fault[];
}

export function compileOpened({ game, folder, warnings }: OpenedSource, isQuiet = false): Findings {
  const faults: Fault[] = [];
  const compiled = collectFaults(faults, () => game.content.compile(folder));
  const { moods, warnings: doubts } = moodsIn(folder);
  return {
    compiled: compiled && { ...compiled, moods },
    faults,
    warnings: isQuiet ? [] : [...warnings, ...doubts, ...(game.content.warnings?.(folder) ?? [])],
  };
}

function compileOrThrow(games: readonly Game[], source: Source, cache: ResultCache | undefined): CompileResult {
  const cachePath = cache ? undefined : cachePathOf(games, source);
  const built = cachePath && readCached(cachePath, source);
  if (built) return { packed: built, faults: [], warnings: [] };

  const opened = openSource(games, source, cache);
  const { game, folder, pictures } = opened;
  const { compiled, faults, warnings } = compileOpened(opened, cachePath !== undefined);
  if (!compiled) return { packed: null, faults, warnings };
  const { label, packed: edition } = packEdition({ game: game.id, ...compiled, album: assetListOf(pictures).hash });
  const packed = { label, edition, pictures };
  // An adventure that extends another is not cached, since the cache key does not cover the other.
  if (cachePath && !folder.base) writeCached(cachePath, packed);
  return { packed, faults, warnings };
}

export function failedResult({ stories }: Source, message: string): CompileResult {
  return { packed: null, faults: [{ file: stories?.[0] ?? MANIFEST, line: 1, message }], warnings: [] };
}

/** With no `cache` from an earlier compile, built-in adventures come from the build, and have no warnings. */
export function compileSource(games: readonly Game[], source: Source, cache?: ResultCache): CompileResult {
  try {
    return compileOrThrow(games, source, cache);
  } catch (error) {
    return error instanceof Faults
      ? { packed: null, faults: error.faults, warnings: [] }
      : failedResult(source, messageOf(error));
  }
}
