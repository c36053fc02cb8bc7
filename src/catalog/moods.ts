import type { Folder } from "../engine/editions.js";
import { draftIn, yamlNamed } from "../engine/find-files.js";
import { reusingReads } from "../engine/incremental.js";
import { MOODS, type Mood, mixFaults, mixOf, moodsSchema, motionFaults } from "../engine/moods.js";
import { unknownWord } from "../util/english.js";
import type { Fault } from "../util/faults.js";
import { fileNamed } from "../util/paths.js";

interface Moods {
  /** By the id of each picture. */
  moods: Record<string, Mood>;
  warnings: Fault[];
}

const idsIn = (files: object = {}): string => Object.values(files).join();

function readMoods(folder: Folder): Moods {
  const { pictures, sounds = {}, texts, story } = folder;
  const file = yamlNamed(MOODS, folder);
  if (!texts[file]?.trim()) return { moods: {}, warnings: [] };
  const { draft = {}, faults, faultAt } = draftIn(folder, file, moodsSchema);
  const [moods, warnings, names]: [Moods["moods"], Fault[], string[]] = [{}, [...faults], Object.keys(pictures)];
  for (const [written, { shows = "", sound = [], motion = [] } = {}] of Object.entries(draft)) {
    const id = pictures[fileNamed(written, names) ?? ""];
    // A lone story has only the pictures that it mentions, and may share this file with others.
    if (!id && !story) warnings.push(faultAt([written], unknownWord(written, "a picture in this folder", names)));
    if (!id) continue;
    warnings.push(
      ...mixFaults(sound, sounds, faultAt, [written, "sound"]),
      ...motionFaults(motion, faultAt, [written, "motion"]),
    );
    const filled = (words: readonly (string | undefined)[]): string[] => words.flatMap((each) => each ?? []);
    moods[id] = {
      shows,
      sound: mixOf(filled(sound), sounds),
      motion: filled(motion).map((each) => each.toLowerCase()),
    };
  }
  return { moods, warnings };
}

/** No mistake in pictures.yaml stops anyone from playing. */
export function moodsIn(folder: Folder): Moods {
  const { moods, warnings } = reusingReads(folder, "moods", [idsIn(folder.pictures), idsIn(folder.sounds)], readMoods);
  return { moods: { ...folder.base?.moods, ...moods }, warnings };
}
