import { readdirSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { draftOf, renameWithRetry, writeDurably } from "../util/fs/durable.js";
import { type Chunks, hashOfFile, writeChunks } from "../util/fs/hashed-files.js";
import { readIfThere } from "../util/fs/unreadable.js";
import { hashOf } from "../util/hash.js";
import { checked } from "../util/input.js";
import { saveIn } from "./adapter.js";
import { filesOf, type PartyFile, partyFileSchema } from "./format/party-file.js";

const PREFIX = "file-";

/** A party on disk. Only `party.json` is ever rewritten: journals and pictures are named by their hashes. */
export class PartyFolder {
  constructor(readonly path: string) {}

  get #file(): string {
    return join(this.path, "party.json");
  }

  fileOf(hash: string): string {
    return join(this.path, PREFIX + hash);
  }

  read(): PartyFile {
    return checked(partyFileSchema, saveIn(readIfThere(this.#file), "This party").saved, "its save");
  }

  /** The files that it names must be written first. */
  write(party: PartyFile): void {
    writeDurably(this.#file, JSON.stringify({ ...party, checksum: hashOf(JSON.stringify(party)) }));
  }

  /** Whether this file is there, and undamaged. */
  async has(hash: string): Promise<boolean> {
    return (await hashOfFile(this.fileOf(hash))) === hash;
  }

  async add(hash: string, chunks: Chunks): Promise<void> {
    if (await this.has(hash)) return;
    const draft = draftOf(this.fileOf(hash));
    try {
      await writeChunks(draft, chunks);
      renameWithRetry(draft, this.fileOf(hash));
    } finally {
      await rm(draft, { force: true });
    }
  }

  dropUnnamedFiles(party: PartyFile): void {
    const named = filesOf(party);
    try {
      for (const name of readdirSync(this.path).filter((each) => each.startsWith(PREFIX))) {
        if (!named.has(name.slice(PREFIX.length))) rmSync(join(this.path, name));
      }
    } catch {
      // They take up room, but are in nobody's way.
    }
  }
}
