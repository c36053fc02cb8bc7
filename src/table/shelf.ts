import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, extname, join, relative, resolve, sep } from "node:path";
import { z } from "zod";
import { Faults } from "../core/faults.js";
import type { Game } from "../core/game.js";
import { entryOf, withId } from "../core/input.js";
import type { Edition, Folder } from "../core/library.js";
import { LIMITS, sizeInWords } from "../core/limits.js";
import { messageOf, Refusal } from "../core/refusal.js";
import { unknownWord } from "../core/words.js";
import { readYaml } from "../core/yaml.js";
import { Editions, PICTURE_TYPES, type StoredEdition } from "./editions.js";
import { decodeText, PACKAGE_ROOT } from "./files.js";
import { hashOf, newToken, pack } from "./packing.js";

const MANIFEST = "adventure.yaml";
export const OWN_STORIES: string = join(PACKAGE_ROOT, "stories");
/** The build fills this, and empties it first, so nothing in it was compiled by older code. */
const COMPILED = join(PACKAGE_ROOT, "dist", "editions");

/** Links are passed over, so nothing outside the folder is ever read. */
function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith(".")) return [];
    if (entry.isDirectory()) return filesIn(join(folder, entry.name));
    return entry.isFile() ? [join(folder, entry.name)] : [];
  });
}

function readFolder(path: string, game: Game): { folder: Folder; pictures: StoredEdition["pictures"] } {
  const texts: Record<string, string> = {};
  const ids: Record<string, string> = {};
  const pictures: StoredEdition["pictures"] = [];
  for (const file of game.supplies) texts[basename(file)] = decodeText(readFileSync(join(PACKAGE_ROOT, file)));
  let sourceBytes = 0;
  for (const file of filesIn(path).sort()) {
    const name = relative(path, file).split(sep).join("/");
    const type = entryOf(PICTURE_TYPES, extname(file).toLowerCase());
    if (!type && !/\.(ink|yaml)$/i.test(file)) continue;
    const bytes = readFileSync(file);
    if (type) {
      ids[name] = hashOf(bytes);
      pictures.push({ type, base64: bytes.toString("base64") });
      continue;
    }
    sourceBytes += bytes.length;
    if (sourceBytes > LIMITS.sourceBytes) {
      throw new Refusal(
        "too-large",
        `${name} takes the story past ${sizeInWords(LIMITS.sourceBytes)}, which is the limit.`,
      );
    }
    texts[name] = decodeText(bytes);
  }
  return { folder: { texts, pictures: ids }, pictures };
}

function keep(file: string, packed: Buffer): void {
  try {
    const draft = `${file}.${newToken(4)}`;
    mkdirSync(COMPILED, { recursive: true });
    writeFileSync(draft, packed);
    renameSync(draft, file);
  } catch {
    // An installed package may be read-only. Then the story is compiled again at the next start.
  }
}

/** The adventures that can be played, each by the name of its folder. */
export class Shelf {
  readonly editions = new Editions();
  readonly latest = new Map<string, Edition>();
  /** Why an adventure is not on the shelf. One broken adventure never keeps the others off it. */
  readonly faults = new Map<string, string>();

  constructor(private readonly games: readonly Game[]) {}

  game(id: string): Game {
    return withId(this.games, id, "a game");
  }

  edition(adventure: string): Edition {
    const edition = this.latest.get(adventure);
    if (edition) return edition;
    const fault = this.faults.get(adventure);
    if (fault) throw new Refusal("story", `${adventure} cannot be played until this is mended:\n${fault}`);
    throw new Refusal("not-found", unknownWord(adventure, "a game", [...this.latest.keys()]));
  }

  /** Adds an adventure's own folder, or each adventure in a folder. A later one replaces an earlier of its name. */
  stock(path: string): this {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Refusal(
        "not-found",
        `${path} is not a folder. Give the folder that holds an ${MANIFEST}, or a folder of those.`,
      );
    }
    const inside = existsSync(join(path, MANIFEST)) ? [""] : readdirSync(path).sort();
    for (const folder of inside.map((name) => resolve(path, name))) {
      if (!existsSync(join(folder, MANIFEST))) continue;
      try {
        this.latest.set(basename(folder), this.#load(folder));
        this.faults.delete(basename(folder));
      } catch (error) {
        this.faults.set(basename(folder), messageOf(error));
      }
    }
    return this;
  }

  #load(path: string): Edition {
    const manifest = readYaml(MANIFEST, decodeText(readFileSync(join(path, MANIFEST))), z.object({ game: z.string() }));
    const ids = this.games.map(({ id }) => id);
    if (!ids.includes(manifest.value.game)) {
      throw new Faults([manifest.faultAt(["game"], unknownWord(manifest.value.game, "a game", ids))]);
    }
    const game = this.game(manifest.value.game);
    const { folder, pictures } = readFolder(path, game);
    const cached = join(COMPILED, `${hashOf(JSON.stringify(folder))}.json.gz`);
    if (existsSync(cached)) return this.editions.add(readFileSync(cached)).edition;

    const packed = pack({ game: game.id, ...game.compile(folder), pictures } satisfies StoredEdition);
    if (path.startsWith(OWN_STORIES)) keep(cached, packed);
    return this.editions.add(packed).edition;
  }
}
