import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { basename, extname, join, parse, relative, sep } from "node:path";
import type { Game } from "../engine/game.js";
import { Faults } from "../util/faults.js";
import { renameWithRetry, storageRefusal } from "../util/fs/durable.js";
import { newToken } from "../util/hash.js";
import { LIMITS, sizeInWords } from "../util/limits.js";
import { Refusal, refuse } from "../util/refusal.js";
import type { Catalog } from "./catalog.js";
import type { CompileQueue, Compiler } from "./compile-queue.js";
import { entriesIn, kindOf, STANDALONE_FILE } from "./files.js";
import { adventureUnder, type Source, sourcesWithin, stampOf } from "./sources.js";
import { discard, startAdventure, writeAdventure } from "./starters.js";
import { unzip } from "./unzip.js";

const UPLOAD = ".upload-";
const BIN = ".bin";
const KINDS = "an .ink file, Inky's .json or .js export, a .map file, or a folder or a zip of them";

/** A name that every system will take for a file. */
function safeName(name: string): string {
  const safe = name
    .replace(/[\p{Cc}<>:"/\\|?*]+/gu, " ")
    .replace(/\s+/g, " ")
    .slice(0, LIMITS.nameLength)
    // The cut may leave half a character, which no file's name can hold.
    .replace(/\p{Cs}/gu, "")
    .replace(/^[. ]+|[. ]+$/g, "");
  // Windows keeps the names of its devices, whatever follows a dot.
  return safe.replace(/^(con|prn|aux|nul|(com|lpt)[\d¹²³])(?= *\.|$)|^(rules|node_modules|)$/i, "$& story").trim();
}

/** Does some writing, and puts any failure in plain words. */
function tryWriting<Result>(write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw storageRefusal(error);
  }
}

function sourceAt(path: string): Source | undefined {
  return kindOf(path) === "file" ? sourcesWithin(path, parse(path).dir)[0] : adventureUnder(path);
}

/** The folder that is always loaded, where new and uploaded adventures are kept. */
export class OwnFolder {
  constructor(
    readonly path: string,
    private readonly catalog: Catalog,
    private readonly queue: CompileQueue,
    private readonly compile: Compiler,
  ) {}

  open(): void {
    try {
      mkdirSync(this.path, { recursive: true });
      // Stopping in the middle of an upload leaves its draft.
      for (const name of readdirSync(this.path)) if (name.startsWith(UPLOAD)) discard(join(this.path, name));
    } catch {
      // A read-only disk still has games to show.
    }
  }

  /** A name that no file and no other adventure has, with a number added if need be. */
  #freeName(wanted: string, ending = ""): string {
    const taken = [...this.catalog.entries.keys(), ...this.queue.compiling.map(({ id }) => id)].map((id) =>
      id.toLowerCase(),
    );
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? safeName(wanted) : `${safeName(wanted)} ${copy}`;
      if (!taken.includes(name.toLowerCase()) && !existsSync(join(this.path, name + ending))) return name;
    }
  }

  /** Gives the new adventure's id. */
  start(name: string, from?: string): string {
    const id = this.#freeName(name.normalize("NFC"));
    startAdventure(this.catalog.games, join(this.path, id), from);
    return id;
  }

  /** Copies one of ours, and gives the copy's id. */
  copy(name: string, { folder }: Source, game: Game): string {
    const id = this.#freeName(name);
    writeAdventure(join(this.path, id), { game, folder });
    return id;
  }

  /** The name of the file or folder here that an adventure comes from, if it comes from here. */
  entryOf(id: string): string | undefined {
    const { folder = "", stories = [] } = this.catalog.entries.get(id)?.source ?? {};
    const [name = ""] = relative(this.path, folder).split(sep);
    return [name || stories?.[0]].find((each) => folder && each && entriesIn(this.path).includes(each));
  }

  #mustBeHere(id: string): string {
    if (!this.catalog.entries.has(id))
      throw new Refusal("not-found", `There is no adventure called ${id}. Reload Home.`);
    return this.entryOf(id) ?? refuse(`${id} is not kept in ${this.path}. Change or remove it where it is.`);
  }

  /** Gives where it now lies. */
  #moveToBin(name: string): string {
    const place = join(this.path, BIN, newToken(6));
    mkdirSync(place, { recursive: true });
    renameWithRetry(join(this.path, name), join(place, name));
    return join(place, name);
  }

  /** Tables that have used it keep their own copies, and play on. */
  bin(id: string): Promise<void> {
    return this.queue.inTurn(async () => {
      const name = this.#mustBeHere(id);
      tryWriting(() => this.#moveToBin(name));
      this.catalog.remove(id);
    });
  }

  get binned(): { id: string; name: string }[] {
    const bin = join(this.path, BIN);
    return entriesIn(bin).flatMap((id) => entriesIn(join(bin, id)).map((name) => ({ id, name })));
  }

  /** Gives its id, which has a number added if its old one has been taken. */
  restore(binId: string): string {
    const { name } = this.binned.find(({ id }) => id === binId) ?? {};
    if (!name) throw new Refusal("not-found", "That adventure is no longer in the bin. Reload Home.");
    const place = join(this.path, BIN, binId);
    const ending = kindOf(join(place, name)) === "file" ? (STANDALONE_FILE.exec(name)?.[0] ?? "") : "";
    const id = this.#freeName(basename(name, ending), ending);
    tryWriting(() => renameWithRetry(join(place, name), join(this.path, id + ending)));
    discard(place);
    return id;
  }

  /** One file takes the place of its namesake in a folder, or else of the story, and the rest of the folder stays. */
  #fileWithin(id: string, entry: string, file: string): string | undefined {
    const folder = join(this.path, entry);
    if (kindOf(folder) !== "folder") return undefined;
    const { files = {}, stories } = this.catalog.entries.get(id)?.source ?? {};
    const namesake = Object.values(files).find((path) => basename(path).toLowerCase() === file.toLowerCase());
    const story = stories?.find((name) => extname(name).toLowerCase() === extname(file).toLowerCase());
    const path =
      namesake ?? files[story ?? ""] ?? refuse(`${id} has no file like ${file}. Choose its whole folder, or a zip.`);
    return relative(folder, path);
  }

  #putInPlace(draft: string, old: string | undefined): void {
    const binned = old && this.#moveToBin(old);
    try {
      renameWithRetry(draft, join(this.path, basename(draft)));
    } catch (error) {
      if (old && binned) renameWithRetry(binned, join(this.path, old));
      throw error;
    }
  }

  /** Keeps a story only if it compiles, and gives its id. One that it replaces goes to the bin. */
  upload(file: string, bytes: Buffer, replaces?: string): Promise<string> {
    const { name, ext } = parse(file.normalize("NFC").replace(/\.ink(?=\.js(on)?$)/i, ""));
    const isZip = ext.toLowerCase() === ".zip";
    if (!isZip && !STANDALONE_FILE.test(ext)) throw new Refusal("invalid", `${file} is not a story. Choose ${KINDS}.`);
    if (bytes.length === 0) throw new Refusal("invalid", `${file} is empty. Save it again, and then add it.`);
    if (!isZip && bytes.length > LIMITS.sourceBytes) {
      throw new Refusal("too-large", `${file} is larger than ${sizeInWords(LIMITS.sourceBytes)}, which is the limit.`);
    }
    return this.queue.inTurn(async () => {
      const old = replaces === undefined ? undefined : this.#mustBeHere(replaces);
      const inner = old && replaces && !isZip ? this.#fileWithin(replaces, old, file) : undefined;
      const ending = isZip || inner ? "" : ext.toLowerCase().replace(".json", ".ink.json");
      const id = replaces ?? this.#freeName(name, ending);
      if (old !== id + ending && existsSync(join(this.path, id + ending)))
        refuse(`${id + ending} is in the way, in ${this.path}. Move it first.`);
      const drafts = tryWriting(() => {
        mkdirSync(this.path, { recursive: true });
        return mkdtempSync(join(this.path, UPLOAD));
      });
      try {
        const draft = join(drafts, id + ending);
        if (isZip) await unzip(file, bytes, draft);
        else {
          if (old && inner) tryWriting(() => cpSync(join(this.path, old), draft, { recursive: true }));
          tryWriting(() => writeFileSync(join(draft, inner ?? ""), bytes));
        }
        const found = existsSync(draft) ? sourceAt(draft) : undefined;
        if (!found) throw new Refusal("invalid", `There is no story at the top of ${name}. Choose ${KINDS}.`);
        const result = await this.compile(found);
        if (!result.packed) throw new Faults(result.faults);
        tryWriting(() => this.#putInPlace(draft, old));
        const source = sourceAt(join(this.path, id + ending)) as Source;
        // Its pictures were read where the draft lay.
        const pictures = result.packed.pictures.map((each) => ({
          ...each,
          path: source.files[each.name] ?? each.path,
        }));
        this.catalog.put(source, stampOf(source), { ...result, packed: { ...result.packed, pictures } });
        return id;
      } finally {
        discard(drafts);
      }
    });
  }
}
