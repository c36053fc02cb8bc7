import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { dequal } from "dequal";
import { Low } from "lowdb";
import * as z from "zod";
import { compress, decompress } from "../util/compress.js";
import { draftOf, type Writer } from "../util/fs/durable.js";
import { Unreadable } from "../util/fs/unreadable.js";
import { newToken } from "../util/hash.js";
import { checked } from "../util/input.js";
import { messageOf, Refusal } from "../util/refusal.js";
import { SaveAdapter } from "./adapter.js";
import { secretsIn } from "./format/attendance.js";
import { ownPicturesOf, type SavedStep, type SaveFile, stepSchema } from "./format/save-file.js";
import { migrateFolder } from "./migrate-albums.js";
import { Notices } from "./notices.js";
import { damagedNameOf, type FileKind, TableFolder } from "./table-folder.js";
import { type NewPage, STEPS_A_PAGE } from "./timeline.js";

const LIVE = "table.json";
const FALLBACK = "table.previous.json";
const PAGES_KEPT_OPEN = 4;

const NOUNS: Record<FileKind, string> = {
  page: "A page of older steps",
  story: "A version of the story",
  album: "The list of the story's pictures",
  picture: "Your own picture",
};

export const pageSchema = z.array(stepSchema).length(STEPS_A_PAGE);

export function saveFileIn(folder: string): string {
  return join(folder, LIVE);
}

/** Opens and commits one table's save: its save file, the one before it, and its pages of older steps. */
export class Store extends TableFolder {
  readonly notices = new Notices();
  /** Called when another save has taken the save file's place. Gives what to tell whoever was about to write. */
  onReplaced: () => Promise<Refusal> = async () => new Refusal("stale", "This table's save has been replaced.");
  readonly #adapter: SaveAdapter;
  readonly #db: Low<SaveFile | null>;
  readonly #pages = new Map<string, SavedStep[]>();
  readonly #fallback: string;
  readonly #goneInWords: string;
  #isGone = false;
  #saved: SaveFile | undefined;
  /** A game may turn a failed read into an error of its own, so `open` looks here for the true cause. */
  #unreadable: Unreadable | undefined;
  #pictureKeepers = 0;

  constructor(
    folder: string,
    private readonly writer: Writer,
  ) {
    super(folder);
    this.#fallback = join(folder, FALLBACK);
    this.#adapter = new SaveAdapter(this.saveFile, writer, this.#fallback);
    this.#db = new Low<SaveFile | null>(this.#adapter, null);
    this.#goneInWords =
      `This table's files have gone from ${folder}, so it cannot be saved or exported. Put them back, or plug their ` +
      "disk in, and try again. If they are gone for good, use Copy on Home before you stop Dreamscape, and play on there.";
    this.notices.addWhile(() => this.#isGone, this.#goneInWords);
  }

  get saveFile(): string {
    return saveFileIn(this.folder);
  }

  /** Makes a table of the save file, or else of the one before it. `make` throws if a save cannot be played. */
  async open<Made>(make: (save: SaveFile) => Made): Promise<Made> {
    const readFrom = async (file: SaveAdapter): Promise<Made> => {
      this.#saved = await file.read();
      if (file.isOfOlderFormat) await migrateFolder(this, this.#saved);
      return make(this.#saved);
    };
    const mustBeDamage = (fault: unknown): void => {
      if (this.#unreadable) throw this.#unreadable;
      if (fault instanceof Refusal && ["newer", "storage"].includes(fault.code)) throw fault;
    };
    let made: Made;
    try {
      made = await readFrom(this.#adapter);
    } catch (fault) {
      mustBeDamage(fault);
      made = await readFrom(new SaveAdapter(this.#fallback, this.writer)).catch((second: unknown) => {
        mustBeDamage(second);
        const cure = `Its files are untouched, in ${this.folder}. Import an export of it, if you have one.`;
        throw new Refusal("damaged", `This table cannot be opened: ${messageOf(fault).replace(/\.$/, "")}. ${cure}`);
      });
      this.#reportFallback();
      return made;
    }
    if (this.#adapter.isOfOlderFormat && this.#saved) {
      // Twice, since the older format could leave a revoked link in the fallback.
      await this.commit(this.#saved);
      await this.#overwriteFallback();
    }
    return made;
  }

  #reportFallback(): void {
    const opened = "so it has opened at the one before.";
    if (existsSync(this.saveFile)) this.#keepDamaged(`This table's latest save was damaged, ${opened}`);
    // Stopped between a commit's two renames, the fallback is the last save that anyone was told of.
    else if (!existsSync(draftOf(this.saveFile))) this.notices.add(`This table's latest save was missing, ${opened}`);
  }

  #keepDamaged(news: string): void {
    this.#adapter.keepAs ??= join(this.folder, `table.damaged-${newToken(4)}.json`);
    this.notices.add(`${news} The next move keeps the damaged file as ${this.#adapter.keepAs}`);
  }

  /** What someone else has done to the folder since we last wrote to it, if it is no longer ours to write to. */
  #change(): "gone" | "replaced" | undefined {
    const change = this.#adapter.change();
    this.#isGone = change === "missing" && !this.#saved?.editions.some((hash) => this.has("story", hash));
    if (change === "damaged") this.#keepDamaged("This table's save was damaged while it was open. Nothing is lost.");
    if (change === "replaced") return change;
    return this.#isGone ? "gone" : undefined;
  }

  async mustBeUnchanged({ mayBeGone = false } = {}): Promise<void> {
    const change = this.#change();
    if (change === "replaced") throw await this.onReplaced();
    if (change === "gone" && !mayBeGone) throw new Refusal("storage", this.#goneInWords);
  }

  /** Nothing has happened until this has returned. */
  async commit(save: SaveFile): Promise<void> {
    // Nothing is awaited as a rule, so that the write is under way while the screens are drawn.
    if (this.#change()) await this.mustBeUnchanged();
    const before = this.#saved;
    this.#db.data = save;
    await this.#db.write();
    this.#saved = save;
    if (!before) return;
    const secrets = secretsIn(save);
    if (secretsIn(before).some((secret) => !secrets.includes(secret))) await this.#overwriteFallback();
    if (!dequal(ownPicturesOf(before), ownPicturesOf(save))) this.#dropPictures();
  }

  /** So that falling back cannot bring back a link that has been revoked. */
  async #overwriteFallback(): Promise<void> {
    await this.#adapter.copyTo(this.#fallback).catch(() => rmSync(this.#fallback, { force: true }));
  }

  /** No picture is dropped during this work, which needs one that the save does not name yet, or may cease to. */
  async keepingPictures<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#pictureKeepers++;
    try {
      return await work();
    } finally {
      this.#pictureKeepers--;
      this.#dropPictures();
    }
  }

  #dropPictures(): void {
    if (this.#saved && this.#pictureKeepers === 0 && this.#adapter.isAsWeLeftIt())
      this.dropUnnamedPictures(ownPicturesOf(this.#saved));
  }

  protected override readBytes(file: string): Buffer | undefined {
    try {
      return super.readBytes(file);
    } catch (error) {
      if (error instanceof Unreadable) this.#unreadable = error;
      throw error;
    }
  }

  async writeFile(kind: FileKind, name: string, bytes: Buffer): Promise<void> {
    await this.mustBeUnchanged();
    await this.writer(this.fileOf(kind, name), bytes);
  }

  /** Writes a sound copy in a damaged file's place, and keeps that file beside it. */
  async replaceFile(kind: FileKind, name: string, bytes: Buffer): Promise<void> {
    await this.mustBeUnchanged();
    await this.writer(this.fileOf(kind, name), bytes, damagedNameOf(this.fileOf(kind, name)));
  }

  /** Tells the Narrator that a file cannot be used, and what comes of that. */
  report(kind: FileKind, name: string, outcome: string): void {
    const [state, where] = this.has(kind, name) ? ["damaged", "The file is kept, in"] : ["missing", "It belongs in"];
    const file = basename(this.fileOf(kind, name));
    this.notices.add(`${NOUNS[kind]} was ${state} (${file}). ${outcome} ${where} ${this.folder}.`);
  }

  #unpackPage(name: string): SavedStep[] {
    const steps = this.read("page", name, (bytes) => checked(pageSchema, decompress(bytes, name).value, name));
    if (steps) return steps;
    this.report("page", name, "Undo stops short of it, the log marks the gap, and play goes on.");
    throw new Refusal("damaged", `Part of this table's save is missing or damaged: ${this.fileOf("page", name)}`);
  }

  readonly readPage = (name: string): SavedStep[] => {
    const steps = this.#pages.get(name) ?? this.#unpackPage(name);
    this.#keepOpen(name, steps);
    return steps;
  };

  /** A page that was lately read or written, whatever has become of its file. */
  pageInMemory(name: string): SavedStep[] | undefined {
    return this.#pages.get(name);
  }

  async writePage({ name, steps }: NewPage): Promise<void> {
    await this.writeFile("page", name, compress(steps));
    this.#keepOpen(name, steps);
  }

  #keepOpen(name: string, steps: SavedStep[]): void {
    this.#pages.delete(name);
    this.#pages.set(name, steps);
    for (const oldest of [...this.#pages.keys()].slice(0, -PAGES_KEPT_OPEN)) this.#pages.delete(oldest);
  }
}
