import { isAsset } from "../catalog/files.js";
import { type Source, stampOf } from "../catalog/sources.js";
import { storageRefusal } from "../util/fs/durable.js";
import { decodeText } from "../util/fs/text.js";
import { newToken } from "../util/hash.js";
import { LIMITS, sizeInWords } from "../util/limits.js";
import { mergeLines } from "../util/merge-lines.js";
import { Refusal } from "../util/refusal.js";
import type { Saved } from "./answers.js";
import { bytesOf, pathOf, readBytes, writeBytes } from "./disk.js";
import type { Planned } from "./edits.js";
import type { History } from "./history.js";
import type { Changed } from "./workspace.js";

/** While someone types, a version is kept this often, and before any save that takes out this many letters. */
const VERSION_EVERY = 60_000;
const LARGE_CUT = 200;
const MOST_UNDOS = 20;

interface Write {
  file: string;
  path: string;
  before: Buffer | null;
  after: Buffer | null;
}

interface Undoable extends Pick<Planned, "said" | "moves"> {
  token: string;
  writes: Write[];
}

function textIn(bytes: Buffer | null, file: string): string | null {
  return bytes && decodeText(bytes, file);
}

/** One adventure's files. Every change is flushed, leaves the old version in the history, and spares another editor's. */
export class ProjectFiles {
  /** Goes up whenever a file is known to have changed. */
  revision = 0;
  #stamp = "";
  #changed: Changed = null;
  /** What was last typed into each file, what it was typed over, and when a version of it was last kept. */
  readonly #typed = new Map<string, { text: string; original: string; keptAt: number }>();
  /** The new names of files that have been renamed, which another tab may not know yet. */
  readonly #moved = new Map<string, string>();
  #undoable: Undoable[] = [];

  constructor(
    public source: Source,
    readonly history: History,
    private readonly list: () => Source,
    private readonly onWrite: () => void,
  ) {}

  /** Notices whatever another program has done. */
  lookAtDisk(): void {
    this.source = this.list();
    const stamp = stampOf(this.source);
    if (stamp === this.#stamp) return;
    const { files } = this.source;
    this.#tryWriting(() =>
      this.history.rescue((file) => (Object.hasOwn(files, file) ? readBytes(files[file] ?? "") : null)),
    );
    this.#stamp = stamp;
    this.forgetChanges();
    this.revision++;
  }

  /** What has changed since this was last called. */
  takeChanges(): Changed {
    const changed = this.#changed;
    this.#changed = {};
    return changed;
  }

  /** False if the studio's thread must read every file again. */
  get isRead(): boolean {
    return this.#changed !== null;
  }

  forgetChanges(): void {
    this.#changed = null;
  }

  #pathOf(file: string): string {
    if (!Object.hasOwn(this.source.files, file)) this.lookAtDisk();
    return pathOf(this.source, file);
  }

  nameNow(file: string): string {
    return (!Object.hasOwn(this.source.files, file) && this.#moved.get(file)) || file;
  }

  read(file: string): string | null {
    if (isAsset(file)) throw new Refusal("invalid", `${file} is a picture, and has no text to edit.`);
    return textIn(readBytes(this.#pathOf(file)), file);
  }

  /** If the disk no longer has `base`, both changes are made, unless they touch the same lines. */
  save(name: string, typed: string, base: string): Saved {
    const file = this.nameNow(name);
    const [onDisk, last] = [this.read(file), this.#typed.get(file)];
    // An editor that had the file open all along may have saved over what was typed here.
    const isUndone =
      onDisk !== null &&
      onDisk !== base &&
      last?.text === base &&
      mergeLines(last.original, onDisk, base).text !== onDisk;
    if (typed === onDisk || (typed === base && !isUndone)) return { file, text: onDisk, isConflict: false };
    const { text, isClean } =
      onDisk === null || onDisk === base ? { text: typed, isClean: true } : mergeLines(base, onDisk, typed);
    if (Buffer.byteLength(text) > LIMITS.sourceBytes)
      throw new Refusal(
        "too-large",
        `${file} would pass ${sizeInWords(LIMITS.sourceBytes)}, which is the limit. Take some out.`,
      );
    if (!isClean || isUndone) {
      this.#typed.delete(file);
      this.#tryWriting(() => this.history.keep(file, Buffer.from(typed)));
      return { file, text: onDisk, isConflict: true };
    }
    const isSameSitting =
      last?.text === onDisk && Date.now() - last.keptAt < VERSION_EVERY && onDisk.length - text.length < LARGE_CUT;
    this.#commit([this.#writeOf(file, text)], !isSameSitting);
    this.#typed.set(file, {
      text,
      original: last?.text === onDisk ? last.original : (onDisk ?? ""),
      keptAt: isSameSitting ? last.keptAt : Date.now(),
    });
    // Other files say which game it is, or which files it has, and then everything must be read again.
    if (onDisk === null || this.source.stories || !/\.ink$/i.test(file)) this.lookAtDisk();
    else if (this.#changed) this.#changed[file] = text;
    return { file, text, isConflict: false };
  }

  /** Makes all of these or none, and gives the token that undoes them. */
  apply({ changes, said, moves }: Planned): string {
    const writes = changes.map((change) => {
      if ("copies" in change)
        return this.#writeOf(change.file, change.copies === null ? null : readBytes(this.#pathOf(change.copies)));
      if (this.read(change.file) !== change.before)
        throw new Refusal("stale", `${change.file} changed on the disk just then, so nothing was done. Try again.`);
      return this.#writeOf(change.file, change.after);
    });
    this.#commit(writes);
    this.#follow(moves);
    // A picture is too large to hold on to, and the history has it anyway.
    const earlier = this.#undoable.filter((each) => each.said && !each.writes.some(({ file }) => isAsset(file)));
    const token = newToken(6);
    this.#undoable = [{ token, said, moves, writes }, ...earlier].slice(0, MOST_UNDOS);
    return token;
  }

  /** The latest edits that can be undone, newest first. */
  get edits(): Pick<Undoable, "token" | "said">[] {
    return this.#undoable.flatMap(({ token, said }) => (said ? [{ token, said }] : []));
  }

  put(file: string, content: Buffer): void {
    this.#commit([this.#writeOf(file, content)]);
    this.lookAtDisk();
  }

  /** Whatever has been typed since is kept. */
  undo(token: string): void {
    const tooLate = (): never => {
      throw new Refusal(
        "stale",
        "Too much has changed since, so that cannot be undone. History has each file's earlier versions.",
      );
    };
    const edit = this.#undoable.find((each) => each.token === token) ?? tooLate();
    const writes = edit.writes.map(({ file, before, after }) => {
      const write = this.#writeOf(file, before);
      if (after ? write.before?.equals(after) : !write.before) return write;
      const [base, now, old] = [after, write.before, before].map((each) =>
        each && !isAsset(file) ? decodeText(each, file) : tooLate(),
      );
      const { text, isClean } = mergeLines(base ?? "", now ?? "", old ?? "");
      return isClean ? this.#writeOf(file, text) : tooLate();
    });
    this.#commit(writes);
    this.#follow(edit.moves.map(([from, to]) => [to, from]));
    this.#undoable = this.#undoable.filter((each) => each !== edit);
  }

  #follow(moves: Planned["moves"]): void {
    for (const [from, to] of moves) {
      this.history.move(from, to);
      this.history.noteLatest(to, readBytes(this.#pathOf(to)));
      for (const [old, now] of this.#moved) if (now === from) this.#moved.set(old, to);
      this.#moved.set(from, to);
    }
    this.lookAtDisk();
  }

  #writeOf(file: string, content: string | Buffer | null): Write {
    const path = this.#pathOf(file);
    const before = readBytes(path);
    return { file, path, before, after: typeof content === "string" ? bytesOf(content, before) : content };
  }

  /** Files are removed last, so that a crash in the middle leaves too many and never too few. */
  #commit(writes: readonly Write[], keepsVersions = true): void {
    const done: Write[] = [];
    this.#tryWriting(() => {
      for (const { file, before } of writes) if (before && keepsVersions) this.history.keep(file, before);
      this.onWrite();
      this.revision++;
      try {
        for (const write of writes.toSorted((one, other) => Number(!one.after) - Number(!other.after))) {
          writeBytes(write.path, write.after);
          done.unshift(write);
        }
      } catch (error) {
        for (const { path, before } of done) writeBytes(path, before);
        throw error;
      }
      for (const { file, after } of writes) {
        this.#typed.delete(file);
        if (!isAsset(file)) this.history.noteLatest(file, after);
      }
    });
  }

  #tryWriting(write: () => void): void {
    try {
      write();
    } catch (error) {
      throw storageRefusal(error, "The adventure's folder");
    }
  }
}
