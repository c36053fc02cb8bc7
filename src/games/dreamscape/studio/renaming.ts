import type { FolderEdit } from "../../../engine/folder-edit.js";
import { idOf } from "../../../engine/manifest.js";
import { codeLinesOf, normaliseInk, replaceInCode } from "../../../ink/code.js";
import { isRules } from "../../../ink/includes.js";
import { entryOf } from "../../../util/input.js";
import { CALLS, type Named } from "../content/calls.js";
import { planOf } from "../content/compile.js";
import { NAME_IN_YAML } from "../content/marks.js";
import { withWords } from "../content/spelling.js";

/** Marks a word that is known to mean something else. Nobody can type it. */
const OTHER = "\uE003";

interface Renaming {
  meaning: Named;
  from: string;
  to: string;
  /** Nothing else has that id, so wherever the code quotes it, as in a variable, it means this. */
  isUnique: boolean;
}

function notesKnotOf(id: string): string {
  return `notes_${id.replace(/[-']/g, "_")}`;
}

function renamedInInk(source: string, { meaning, from, to, isUnique }: Renaming): string {
  const isOld = (written: string): boolean => written.startsWith('"') && idOf(written.slice(1, -1)) === from;
  const tidied = normaliseInk(source);
  const known = withWords(tidied, (written, means) => {
    if (!means || !isOld(written)) return written;
    return means === meaning ? `"${to}"` : `"${OTHER}${written.slice(1)}`;
  });
  const renamed = codeLinesOf(known).map((line) =>
    replaceInCode(line, /"[^"]*"|[\p{L}\p{N}_]+/gu, ([found]) => {
      if (meaning === "a creature" && found.toLowerCase() === notesKnotOf(from)) return notesKnotOf(to);
      return isUnique && isOld(found) ? `"${to}"` : found;
    }).replaceAll(OTHER, ""),
  );
  // Tidying changes spaces and quotes, so every line that has no use of the name is left as it was typed.
  const before = tidied.split("\n");
  return source
    .split("\n")
    .map((typed, index) => (renamed[index] === before[index] ? typed : renamed[index]))
    .join("\n");
}

function renamedInYaml(source: string, { meaning, from, to }: Renaming): string {
  return source.replace(NAME_IN_YAML, (written, call: string, id: string) =>
    entryOf(CALLS, call.toLowerCase())?.[0] === meaning && idOf(id) === from ? `{${call}(${to})}` : written,
  );
}

/** Wherever the ink, or text in a YAML file, uses an id. Prose that happens to have the word is left alone. */
export function renameInStories(edit: FolderEdit, meaning: Named, from: string, to: string): void {
  const isUnique = Object.values(planOf(edit.folder).vocabulary.all).filter((ids) => ids.includes(from)).length === 1;
  const renaming = { meaning, from, to, isUnique };
  for (const file of Object.keys(edit.folder.texts).filter((each) => !isRules(each))) {
    const rename = /\.ink$/i.test(file) ? renamedInInk : renamedInYaml;
    edit.write(file, rename(edit.text(file), renaming));
  }
}
