// One ink file of the book, compiled and read through in every way that a table could.

import type { Folder } from "../../../engine/editions.js";
import { compileInk, filesOf } from "../../../ink/compile.js";
import { RULES } from "../../../ink/includes.js";
import { leaksIn } from "../../../ink/privacy.js";
import { collectFaults, Faults } from "../../../util/faults.js";
import { messageOf, Refusal } from "../../../util/refusal.js";
import { SIDES } from "../rules/path.js";
import { storyFileOf } from "./content.js";
import type { House } from "./house.js";
import type { Manifest } from "./manifest.js";
import { type Printed, paragraphsIn } from "./paragraphs.js";
import { FROM_THE_TOP, hear, knotOf, runnerOf } from "./passage.js";
import { Misprint, type Reading, readEncounter } from "./reading.js";
import { misspeltIn } from "./spelling.js";
import { linkParagraphs } from "./survey.js";

export interface Chapter {
  file: string;
  /** What the book calls it, however the file's name was written. */
  key: string;
  json: string;
  paragraphs: Printed[];
}

function chapterIn(file: string, { texts }: Folder, encounter: string | null, house: House): Chapter {
  const files = filesOf(file, texts);
  const faults = files.flatMap((name) => [
    ...leaksIn(name, texts[name] ?? ""),
    ...misspeltIn(name, texts[name] ?? "", house),
  ]);
  if (!files.includes(RULES)) faults.push({ file, line: 1, message: `Start this file with INCLUDE ${RULES}` });
  const json = collectFaults(faults, () => compileInk(file, texts));
  if (json === undefined || faults.length > 0) throw new Faults(faults);
  return {
    file,
    key: encounter ? storyFileOf(encounter) : file,
    json,
    paragraphs: paragraphsIn(texts[file] ?? "", encounter),
  };
}

/** Plays an encounter every way, so that no table ever meets a paragraph that does not work. */
function readingsOf({ file, json, paragraphs }: Chapter, house: House, quests: readonly string[]): Reading[] {
  const runner = runnerOf(file, json);
  try {
    return quests.flatMap((quest) => SIDES.map((side) => readEncounter(runner, house, { side, quest })));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const at = paragraphs.find(({ number }) => error instanceof Misprint && number === error.paragraph);
    throw new Faults([{ file, line: at?.line ?? 1, message: error.message }]);
  }
}

export function encounterIn(id: string, file: string, folder: Folder, { quests }: Manifest, house: House): Chapter {
  const chapter = chapterIn(file, folder, id, house);
  const asksOfQuest = chapter.json.includes('"VAR?":"quest"');
  const readings = readingsOf(chapter, house, Object.keys(quests).slice(0, asksOfQuest ? undefined : 1));
  linkParagraphs(chapter.paragraphs, readings.slice(0, SIDES.length));
  const reached = new Set(readings.flatMap(({ paragraphs }) => paragraphs));
  const faults = chapter.paragraphs
    .filter(({ number }) => !reached.has(number))
    .map(({ number, line }) => ({ file: chapter.file, line, message: `Nothing leads to paragraph ${number}.` }));
  if (faults.length > 0) throw new Faults(faults);
  return chapter;
}

/** Reads each quest and ending for each quest, since nothing else would before a table had reached it. */
export function frameIn(folder: Folder, { frame, quests }: Manifest, house: House): Chapter {
  const chapter = chapterIn(frame, folder, null, house);
  const runner = runnerOf(frame, chapter.json);
  for (const { number, line } of chapter.paragraphs) {
    try {
      for (const quest of Object.keys(quests))
        hear(runner, { from: FROM_THE_TOP, set: { quest }, go: { knot: knotOf(number) } });
    } catch (error) {
      throw new Faults([{ file: frame, line, message: messageOf(error) }]);
    }
  }
  return chapter;
}
