import type { Folder } from "../../../engine/editions.js";
import { draftIn } from "../../../engine/find-files.js";
import { unknownWord } from "../../../util/english.js";
import type { Fault } from "../../../util/faults.js";
import { fileNamed } from "../../../util/paths.js";
import type { YamlDraft } from "../../../util/yaml.js";
import { entriesOf, nameFaults } from "./check.js";
import { EVERY_SITE, type Extras, extrasSchema } from "./extras.js";
import type { Manifest } from "./manifest.js";
import type { Vocabulary } from "./vocabulary.js";

export interface ExtrasFiles {
  /** By the id of their site. */
  files: Map<string, YamlDraft<Extras>>;
  lost: Fault[];
}

export function readExtras({ draft = {}, faultAt }: YamlDraft<Manifest>, folder: Folder): ExtrasFiles {
  const yamls = Object.keys(folder.texts).filter((file) => /\.ya?ml$/i.test(file));
  const found: ExtrasFiles = { files: new Map(), lost: [] };
  for (const [id, { extras: written }] of [[EVERY_SITE, draft] as const, ...entriesOf(draft.sites)]) {
    if (!written) continue;
    const file = fileNamed(written, yamls);
    const path = id === EVERY_SITE ? ["extras"] : ["sites", id, "extras"];
    if (file) found.files.set(id, draftIn(folder, file, extrasSchema));
    else found.lost.push(faultAt(path, unknownWord(written, "a YAML file in this adventure's folder", yamls)));
  }
  return found;
}

type Path = (string | number)[];

function textsIn(value: unknown, path: Path = []): [string, Path][] {
  if (typeof value === "string") return [[value, path]];
  return Object.entries(value ?? {}).flatMap(([key, part]) =>
    textsIn(part, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

/** Whatever they name must exist, and no two files may have one deed. */
export function extrasFaults({ files, lost }: ExtrasFiles, vocabulary: Vocabulary): Fault[] {
  const deeds = new Set<string>();
  const faults = [...lost];
  for (const { draft, faults: own, faultAt } of files.values()) {
    faults.push(...own);
    for (const [text, path] of textsIn(draft)) {
      const messages = path.at(-1) === "shape" ? vocabulary.complaints("a shape", text) : nameFaults(text, vocabulary);
      faults.push(...messages.map((message) => faultAt(path, message)));
    }
    for (const id of Object.keys(draft?.deeds ?? {})) {
      if (deeds.has(id)) faults.push(faultAt(["deeds", id], `Another site has the deed "${id}". Rename one of them.`));
      deeds.add(id);
    }
  }
  return faults;
}
