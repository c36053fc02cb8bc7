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
import { type CardFacts, CODAS, knotsIn, type Printed, paragraphsIn } from "./paragraphs.js";
import { FROM_THE_TOP, hear, knotOf, runnerOf } from "./passage.js";
import { Misprint, type Reading, readEncounter, type Setting } from "./reading.js";
import { misspeltIn } from "./spelling.js";
import { linkParagraphs } from "./survey.js";
import { type WordUse, wordsIn } from "./threads.js";

export interface Chapter {
  file: string;
  /** What the book calls it, however the file's name was written. */
  key: string;
  json: string;
  paragraphs: Printed[];
  words: WordUse[];
  facts: CardFacts;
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
  const words = files.flatMap((name) => wordsIn(name, texts[name] ?? ""));
  // An afterword also asks after the card's own words, and that starts no thread.
  const inPlay = words.filter(({ knot }) => !CODAS.some((coda) => coda === knot));
  const used = (isWriting: boolean): string[] => [
    ...new Set(inPlay.flatMap(({ word, writes }) => (writes === isWriting ? [word] : []))),
  ];
  const knots = knotsIn(texts[file] ?? "");
  const codas = { epitaph: knots.get("epitaph")?.lines ?? [], afterword: knots.get("afterword")?.lines ?? [] };
  return {
    words,
    facts: { asks: used(false), writes: used(true), codas },
    file,
    key: encounter ? storyFileOf(encounter) : file,
    json,
    paragraphs: paragraphsIn(texts[file] ?? "", encounter),
  };
}

/** Plays an encounter every way, so that no table ever meets a paragraph that does not work. */
function readingsOf({ file, json, paragraphs, facts }: Chapter, house: House, settings: readonly Setting[]): Reading[] {
  const runner = runnerOf(file, json);
  try {
    for (const { quest, written } of settings) {
      for (const knot of CODAS.filter((coda) => facts.codas[coda].length > 0))
        hear(runner, { from: FROM_THE_TOP, set: { quest }, go: { knot } }, written);
    }
    return settings.map((setting) => readEncounter(runner, house, setting));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const at = paragraphs.find(({ number }) => error instanceof Misprint && number === error.paragraph);
    throw new Faults([{ file, line: at?.line ?? 1, message: error.message }]);
  }
}

/** From every side: plainly, then on each quest that the card names, and then after each word that it asks about. */
function settingsFor({ json, facts }: Chapter, id: string, { quests, encounters }: Manifest): Setting[] {
  const ids = Object.keys(quests);
  const named = json.includes('"VAR?":"quest"') ? ids.filter((quest) => json.includes(`"^${quest}"`)) : [];
  const plain = { quest: ids.find((quest) => !named.includes(quest)) ?? ids[0] ?? "", written: [] };
  return [
    plain,
    ...named.map((quest) => ({ ...plain, quest })),
    ...facts.asks.map((word) => ({ ...plain, written: [word] })),
    ...(facts.asks.length > 1 ? [{ ...plain, written: facts.asks }] : []),
  ].flatMap((setting) => SIDES.map((side) => ({ ...setting, side, danger: encounters[id]?.danger })));
}

export function encounterIn(id: string, file: string, folder: Folder, manifest: Manifest, house: House): Chapter {
  const chapter = chapterIn(file, folder, id, house);
  const readings = readingsOf(chapter, house, settingsFor(chapter, id, manifest));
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
