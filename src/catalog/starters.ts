import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import * as z from "zod";
import type { Game, Starter } from "../engine/game.js";
import { MANIFEST } from "../engine/manifest.js";
import { capitalised } from "../util/english.js";
import { storageRefusal } from "../util/fs/durable.js";
import { named } from "../util/input.js";
import { LIMITS } from "../util/limits.js";
import { PACKAGE_ROOT } from "../util/package-root.js";
import { errorCode, Refusal } from "../util/refusal.js";

const SCHEMA = "adventure.schema.json";
/** What a system leaves in a folder that looks empty. */
const HIDDEN = /^\.|^(desktop\.ini|thumbs\.db|icon\r)$/i;

/** What a new adventure is copied from: a starter, or one of our own adventures. */
type Original = Pick<Starter, "folder"> & Partial<Starter> & { game: Game };

/** Every way to begin an adventure, by name. The first is the usual one. */
export function startersOf(games: readonly Game[]): Record<string, Starter & { game: Game }> {
  return Object.fromEntries(
    games.flatMap((game) =>
      Object.entries(game.content.starters ?? {}).map(([name, starter]) => [name, { ...starter, game }]),
    ),
  );
}

/** What editors use to complete and check an adventure.yaml. */
export function jsonSchemaOf({ manifest }: Pick<Starter, "manifest">): string {
  return `${JSON.stringify(z.toJSONSchema(manifest, { io: "input", target: "draft-7", unrepresentable: "any" }), null, 2)}\n`;
}

function titleOf(folder: string): string {
  return (
    capitalised(
      basename(folder)
        .normalize("NFC")
        .replace(/[-_\s]+/g, " ")
        .trim(),
    ).slice(0, LIMITS.nameLength) || "Untitled"
  );
}

/** Copies content but not permissions: an installed package's files may be read-only. */
function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (HIDDEN.test(entry.name)) continue;
    if (entry.isDirectory()) copyFolder(join(from, entry.name), join(to, entry.name));
    else copyFile(join(from, entry.name), join(to, entry.name));
  }
}

function copyFile(from: string, to: string): void {
  if (!existsSync(to)) writeFileSync(to, readFileSync(from));
}

function copyInto(folder: string, starter: Original): void {
  copyFolder(resolve(PACKAGE_ROOT, starter.folder), folder);
  // Inky can include only what is in the folder.
  for (const file of starter.game.content.supplies.filter((each) => each.endsWith(".ink"))) {
    copyFile(join(PACKAGE_ROOT, file), join(folder, basename(file)));
  }
  const manifest = readFileSync(join(folder, MANIFEST), "utf8").replace(
    /^title:.*/m,
    () => `title: ${JSON.stringify(titleOf(folder))}`,
  );
  const header = starter.manifest ? `# yaml-language-server: $schema=${SCHEMA}\n` : "";
  writeFileSync(join(folder, MANIFEST), header + manifest);
  if (starter.manifest) writeFileSync(join(folder, SCHEMA), jsonSchemaOf({ manifest: starter.manifest }));
}

/** On Windows, a virus scanner may hold a new file for a moment. */
export function discard(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });
}

/** Half an adventure would be listed as a broken one, and would stand in the way of a second try. */
function copyAllOrNothing(folder: string, starter: Original): void {
  const firstMade = mkdirSync(folder, { recursive: true });
  const before = readdirSync(folder);
  try {
    copyInto(folder, starter);
  } catch (error) {
    if (firstMade) discard(firstMade);
    else for (const name of readdirSync(folder)) if (!before.includes(name)) discard(join(folder, name));
    throw error;
  }
}

function writeRefusal(given: string, error: unknown): Refusal {
  const code = errorCode(error);
  if (code === "ENOTDIR")
    return new Refusal("invalid", `A file is in the way of ${given}. Give a new or empty folder.`);
  if (code === "EACCES" || code === "EPERM")
    return new Refusal("storage", `You may not write to ${given}. Change its permissions, or give another folder.`);
  return storageRefusal(error);
}

export function startAdventure(games: readonly Game[], given: string, from?: string): string {
  const starters = startersOf(games);
  const starter = named(starters, from?.toLowerCase() ?? Object.keys(starters)[0] ?? "", "something to start from");
  return writeAdventure(given, starter);
}

/** Writes an adventure that plays at once, and never over anyone's files. */
export function writeAdventure(given: string, starter: Original): string {
  const folder = resolve(given);
  try {
    if (existsSync(folder) && readdirSync(folder).some((name) => !HIDDEN.test(name))) {
      throw new Refusal(
        "invalid",
        `${given} has files in it already, and they are untouched. Give a new or empty folder.`,
      );
    }
    copyAllOrNothing(folder, starter);
  } catch (error) {
    throw writeRefusal(given, error);
  }
  return folder;
}
