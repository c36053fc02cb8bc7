import * as z from "zod";
import type { Folder } from "../../../engine/editions.js";
import { fileFinder, yamlIn } from "../../../engine/find-files.js";
import { file as fileSchema, MANIFEST } from "../../../engine/manifest.js";
import { examineInk } from "../../../ink/compile.js";
import { gather } from "../../../ink/includes.js";
import { linesOf } from "../../../ink/source.js";
import { type Survey, surveyOf } from "../../../ink/survey.js";
import { unknownWord, withStop } from "../../../util/english.js";
import { collectFaults, type Fault, Faults } from "../../../util/faults.js";
import { entryOf, filledName, lineOf } from "../../../util/input.js";
import { memoize } from "../../../util/memoize.js";
import { fileNamed, WEB_EXPORT } from "../../../util/paths.js";
import { messageOf } from "../../../util/refusal.js";

const IS_EXPORT = /\.js(on)?$/i;

const manifestSchema = z.strictObject({
  game: z.string(),
  story: fileSchema,
  title: filledName.optional(),
  author: filledName.optional(),
  blurb: lineOf(500).optional(),
  cover: fileSchema.optional(),
});
type Manifest = Omit<z.infer<typeof manifestSchema>, "game">;

/** A story as its author has left it, compiled but not yet judged. */
export interface Source {
  manifest: Manifest;
  file: string;
  json: string;
  survey: Survey;
  /** The ink, by file, the story's own first. An export has none. */
  sources: [file: string, source: string][];
  warnings: Fault[];
}

function manifestOf(folder: Folder): Manifest {
  if (folder.story) return { story: folder.story };
  const yaml = yamlIn(folder, MANIFEST, manifestSchema);
  const { value, faultAt } = yaml;
  const stories = Object.keys(folder.texts).filter((name) => /\.(ink|json|js)$/i.test(name));
  const story = fileNamed(value.story, stories);
  const faults = story ? [] : [faultAt(["story"], unknownWord(value.story, "a story in this folder", stories))];
  if (value.cover) fileFinder(yaml, folder, faults).picture(value.cover, "cover");
  if (!story || faults.length > 0) throw new Faults(faults);
  return { ...value, story };
}

function surveyed(file: string, json: string): Survey {
  try {
    return surveyOf(json);
  } catch (error) {
    const cause = withStop(messageOf(error));
    const message = IS_EXPORT.test(file)
      ? `ink cannot open this: ${cause} Export it again from Inky, with File, Export to JSON.`
      : `ink cannot start this: ${cause}`;
    throw new Faults([{ file, line: 1, message }]);
  }
}

function readSource(folder: Folder): Source {
  const manifest = manifestOf(folder);
  const { story: file } = manifest;
  const text = entryOf(folder.texts, file) ?? "";
  if (!text.trim())
    throw new Faults([{ file, line: 1, message: "This file is empty. Write the story in it, and save it." }]);
  if (IS_EXPORT.test(file)) {
    // The export for the web is the same JSON, as one variable of a script. It is only ever read.
    const json = text.replace(WEB_EXPORT, "").replace(/;\s*$/, "");
    return { manifest, file, json, survey: surveyed(file, json), sources: [], warnings: [] };
  }
  const gathered = gather(file, folder.texts);
  const { json, faults, warnings } = examineInk(file, gathered);
  if (json === undefined) throw new Faults(faults);
  return { manifest, file, json, survey: surveyed(file, json), sources: [...gathered.texts], warnings: warnings };
}

/** A folder is asked for its edition and then for its warnings, and is compiled once for both. */
const sourceOrFaults = memoize((folder: Folder): Source | Fault[] => {
  const faults: Fault[] = [];
  return collectFaults(faults, () => readSource(folder)) ?? faults;
});

export function sourceOf(folder: Folder): Source {
  const source = sourceOrFaults(folder);
  if (Array.isArray(source)) throw new Faults(source);
  return source;
}

/** A fault on each line that `isIt`; on line 1 if there is none, as in an export. */
export function faultsWhere({ file, sources }: Source, isIt: (code: string) => boolean, message: string): Fault[] {
  const faults = sources.flatMap(([name, text]) =>
    linesOf(text).flatMap(({ code, number }) => (isIt(code) ? [{ file: name, line: number, message }] : [])),
  );
  return faults.length > 0 ? faults : [{ file, line: 1, message }];
}
