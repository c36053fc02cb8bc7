import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { fileSchema, jsonWithFiles, spoolExport } from "../../storage/export-file.js";
import { filesOf, type PartyFile, partyFileSchema } from "../../storage/format/party-file.js";
import type { PartyFolder } from "../../storage/party-folder.js";
import { type Chunks, chunksOf } from "../../util/fs/hashed-files.js";
import { checked } from "../../util/input.js";
import { Refusal } from "../../util/refusal.js";
import { journalIn } from "./journals.js";

// An exported party is its file, with its journals and pictures as a list of base64 strings.

const exportSchema = partyFileSchema.extend({
  /** The hashes of the files that were damaged or gone when it was exported. */
  missing: z.array(z.string()),
  files: z.array(fileSchema),
});

export interface PartyExport {
  name: string;
  isWhole: boolean;
  text: AsyncIterable<string>;
}

export async function exportParty(folder: PartyFolder, party: PartyFile, name: string): Promise<PartyExport> {
  const [sound, missing]: [string[], string[]] = [[], []];
  for (const hash of filesOf(party)) ((await folder.has(hash)) ? sound : missing).push(hash);
  const files = sound.map((hash) => ({ name: hash, read: () => chunksOf(folder.fileOf(hash)) }));
  return { name, isWhole: missing.length === 0, text: jsonWithFiles("party", { ...party, missing }, { files }) };
}

/** Fills a new party's folder with all but its own file. One journal is in memory at a time, and no picture. */
export async function importParty(folder: PartyFolder, bytes: Chunks): Promise<PartyFile> {
  const spool = join(folder.path, "import");
  await mkdir(spool);
  const value = await spoolExport("party", bytes, ["files"], spool);
  const { files, missing, ...party } = checked(exportSchema, value, "the exported party");
  const byHash = new Map(files.map((file) => [file.hash, file]));
  for (const kept of party.games.flatMap(({ journals }) => journals)) {
    const file = byHash.get(kept.file);
    if (file) journalIn(await file.bytes(), kept);
  }
  for (const hash of filesOf(party)) {
    const file = byHash.get(hash);
    if (file) await rename(file.path, folder.fileOf(hash));
    else if (!missing.includes(hash)) {
      throw new Refusal("damaged", "A journal or a picture in that file is damaged or gone. Export the party again.");
    }
  }
  await rm(spool, { recursive: true });
  return party;
}
