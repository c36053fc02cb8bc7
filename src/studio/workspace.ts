import { compileOpened, type OpenedSource, openSource } from "../catalog/compile.js";
import type { Source } from "../catalog/sources.js";
import type { Authoring, List } from "../engine/authoring.js";
import type { Edition, Folder } from "../engine/editions.js";
import { draftIn } from "../engine/find-files.js";
import type { Game } from "../engine/game.js";
import { MANIFEST } from "../engine/manifest.js";
import { collectFaults, type Fault, Faults } from "../util/faults.js";
import { newToken } from "../util/hash.js";
import { ResultCache } from "../util/result-cache.js";

/** The ink files that have been saved since the last job, by name. Null if anything else may have changed. */
export type Changed = Record<string, string> | null;

/** One adventure as the studio's thread last read it. It keeps all that it can, so that an edit compiles only itself. */
export class Workspace {
  readonly #cache = new ResultCache();
  #isReadable = false;
  /** The last reading that got far enough to know its game. */
  opened: OpenedSource | undefined;
  /** The last version that had no faults. */
  edition: Edition | undefined;
  faults: Fault[] = [];
  warnings: Fault[] = [];

  constructor(private readonly games: readonly Game[]) {}

  update(source: Source, changed: Changed): void {
    const last = this.#isReadable && changed ? this.opened : undefined;
    if (last && Object.keys(changed ?? {}).length === 0) return;
    [this.faults, this.warnings] = [[], []];
    const opened = last
      ? { ...last, folder: { ...last.folder, texts: { ...last.folder.texts, ...changed } } }
      : collectFaults(this.faults, () => openSource(this.games, source, this.#cache));
    this.#isReadable = opened !== undefined;
    if (!opened) return;
    if (opened.game !== this.opened?.game) this.edition = undefined;
    this.opened = opened;
    const { compiled, faults, warnings } = compileOpened(opened);
    [this.faults, this.warnings] = [faults, warnings];
    if (compiled) this.edition = { ...compiled, game: opened.game.id, hash: newToken(), isTrusted: true };
  }

  /** The files as they are now, for a job that would change them. */
  get current(): Folder {
    if (!this.opened || !this.#isReadable) throw new Faults(this.faults);
    return this.opened.folder;
  }

  get authoring(): Authoring<unknown, unknown> {
    return this.opened?.game.authoring ?? {};
  }

  get schema(): ReturnType<NonNullable<Workspace["authoring"]["manifest"]>> {
    return this.opened && this.authoring.manifest?.(this.opened.folder);
  }

  /** As much of adventure.yaml as can be read. */
  get manifest(): Record<string, unknown> {
    const { opened, schema } = this;
    return (opened && schema && draftIn(opened.folder, MANIFEST, schema).draft) || {};
  }

  get lists(): List[] {
    return (this.schema && this.authoring.lists) ?? [];
  }

  /** The name of each of a list's entries, by its id. */
  namesIn({ key, nameField }: List): Map<string, string> {
    const entries = Object.entries((this.manifest[key] ?? {}) as Record<string, Record<string, unknown> | undefined>);
    return new Map(entries.map(([id, entry]) => [id, String(entry?.[nameField] ?? id)]));
  }

  get scenes(): Map<string, string> {
    return (this.opened && this.authoring.scenes?.(this.opened.folder)) ?? new Map();
  }

  sceneOf(file: string): string | undefined {
    return [...this.scenes].find(([, each]) => each === file)?.[0];
  }
}
