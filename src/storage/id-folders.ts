import { existsSync, readdirSync, rmSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { flushFolder, renameWithRetry, storageRefusal } from "../util/fs/durable.js";

// Tables and parties each have a folder, named by their id.

export const FOLDER_ID = /^[0-9a-f]{12}$/;

export function idsIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => FOLDER_ID.test(name)) : [];
}

/** Clears away the half-made folders of a server that died. Nobody was ever told of them. */
export function sweepDrafts(folder: string): void {
  try {
    for (const name of readdirSync(folder).filter((each) => /^[0-9a-f]{12}\.draft$/.test(each)))
      rmSync(join(folder, name), { recursive: true });
  } catch {
    // They take up room, but are in nobody's way.
  }
}

export async function moveFolder(id: string, from: string, to: string): Promise<void> {
  try {
    await mkdir(to, { recursive: true });
    renameWithRetry(join(from, id), join(to, id));
    flushFolder(to);
  } catch (error) {
    throw storageRefusal(error);
  }
}
