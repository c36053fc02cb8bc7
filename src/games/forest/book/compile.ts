import { collecting, type Fault, Faults } from "../../../core/faults.js";
import { checked } from "../../../core/input.js";
import type { Compiled, Folder } from "../../../core/library.js";
import { fileNamed } from "../../../core/paths.js";
import { messageOf, Refusal } from "../../../core/refusal.js";
import { unknownWord } from "../../../core/words.js";
import { readYaml, type YamlFile } from "../../../core/yaml.js";
import { compileInk, filesOf } from "../../../ink/compile.js";
import { leaksIn } from "../../../ink/privacy.js";
import { SIDES } from "../rules/path.js";
import { type Content, contentSchema, storyFileOf } from "./book.js";
import { type House, houseSchema } from "./house.js";
import { type Manifest, manifestSchema, packSchema } from "./manifest.js";
import { type Paragraph, type Printed, paragraphsIn } from "./paragraphs.js";
import { FROM_THE_TOP, hear, knotOf, tellerOf } from "./passage.js";
import { Misprint, type Reading, readEncounter } from "./reading.js";
import { misspeltIn } from "./spelling.js";
import { crossRefer } from "./survey.js";

const RULES = "rules.ink";

interface Chapter {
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
  const json = collecting(faults, () => compileInk(file, texts));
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
  const teller = tellerOf(file, json);
  try {
    return quests.flatMap((quest) => SIDES.map((side) => readEncounter(teller, house, { side, quest })));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const at = paragraphs.find(({ number }) => error instanceof Misprint && number === error.paragraph);
    throw new Faults([{ file, line: at?.line ?? 1, message: error.message }]);
  }
}

function encounterIn(id: string, file: string, folder: Folder, { quests }: Manifest, house: House): Chapter {
  const chapter = chapterIn(file, folder, id, house);
  const asksOfQuest = chapter.json.includes('"VAR?":"quest"');
  const readings = readingsOf(chapter, house, Object.keys(quests).slice(0, asksOfQuest ? undefined : 1));
  crossRefer(chapter.paragraphs, readings.slice(0, SIDES.length));
  const reached = new Set(readings.flatMap(({ paragraphs }) => paragraphs));
  const faults = chapter.paragraphs
    .filter(({ number }) => !reached.has(number))
    .map(({ number, line }) => ({ file: chapter.file, line, message: `Nothing leads to paragraph ${number}.` }));
  if (faults.length > 0) throw new Faults(faults);
  return chapter;
}

/** Reads each quest and ending for each quest, since nothing else would before a table had reached it. */
function frameIn(folder: Folder, { frame, quests }: Manifest, house: House): Chapter {
  const chapter = chapterIn(frame, folder, null, house);
  const teller = tellerOf(frame, chapter.json);
  for (const { number, line } of chapter.paragraphs) {
    try {
      for (const quest of Object.keys(quests))
        hear(teller, { from: FROM_THE_TOP, set: { quest }, go: { knot: knotOf(number) } });
    } catch (error) {
      throw new Faults([{ file: frame, line, message: messageOf(error) }]);
    }
  }
  return chapter;
}

function numberFaults(chapters: readonly Chapter[], taken: readonly Paragraph[]): Fault[] {
  const homes = new Map(taken.map(({ number }) => [number, "The book that this extends"]));
  return chapters.flatMap(({ file, paragraphs }) =>
    paragraphs.flatMap(({ number, line }) => {
      const other = homes.get(number);
      homes.set(number, other ?? file);
      return other
        ? [{ file, line, message: `${other} has a paragraph ${number} too. Give this one a new number.` }]
        : [];
    }),
  );
}

/** Whatever adventure.yaml names must exist. */
function manifestFaults({ value: manifest, faultAt }: YamlFile<Manifest>, folder: Folder, house: House): Fault[] {
  const faults: Fault[] = [];
  const known = {
    "a picture": Object.keys(folder.pictures),
    "a file": Object.keys(folder.texts),
    "an item or an artefact": Object.keys({ ...house.items, ...house.artefacts }),
    "a paragraph of the frame": paragraphsIn(folder.texts[manifest.frame] ?? "", null).map(({ number }) => `${number}`),
  };
  function mustBe(kind: keyof typeof known, name: string | number | undefined, ...path: PropertyKey[]): void {
    if (name && !known[kind].includes(`${name}`)) faults.push(faultAt(path, unknownWord(`${name}`, kind, known[kind])));
  }

  for (const key of ["opening", "home", "lost"] as const) mustBe("a picture", manifest[key].picture, key, "picture");
  mustBe("a file", manifest.frame, "frame");
  for (const [id, { grants, paragraph }] of Object.entries(manifest.quests)) {
    mustBe("an item or an artefact", grants, "quests", id, "grants");
    mustBe("a paragraph of the frame", paragraph, "quests", id, "paragraph");
  }
  for (const [row, { from: _from, ...columns }] of manifest.endings.entries()) {
    for (const [column, number] of Object.entries(columns))
      mustBe("a paragraph of the frame", number, "endings", row, column);
  }
  if (Object.keys(manifest.encounters).length === 0)
    faults.push(faultAt(["encounters"], "encounters needs at least 1"));
  return faults;
}

type Cards = Pick<YamlFile<Pick<Manifest, "encounters">>, "value" | "faultAt">;

function encountersIn(
  { value, faultAt }: Cards,
  folder: Folder,
  manifest: Manifest,
  house: House,
  faults: Fault[],
): Chapter[] {
  const files = Object.keys(folder.texts);
  return Object.keys(value.encounters).flatMap((id) => {
    const file = fileNamed(storyFileOf(id), files);
    if (!file) faults.push(faultAt(["encounters", id], unknownWord(storyFileOf(id), "a file", files)));
    return (file && collecting(faults, () => encounterIn(id, file, folder, manifest, house))) || [];
  });
}

/** Adds these chapters to whatever the book has already. */
function bound(book: Content, chapters: readonly Chapter[], faults: readonly Fault[]): Compiled {
  const all = [...faults, ...numberFaults(chapters, book.paragraphs)];
  if (all.length > 0) throw new Faults(all);
  const paragraphs = chapters.flatMap((chapter) =>
    chapter.paragraphs.map(({ line: _line, ...paragraph }) => paragraph),
  );
  const content: Content = {
    ...book,
    stories: { ...book.stories, ...Object.fromEntries(chapters.map(({ key, json }) => [key, json])) },
    paragraphs: [...book.paragraphs, ...paragraphs].sort((one, other) => one.number - other.number),
  };
  const { title, blurb, opening } = book.manifest;
  return { title, blurb, cover: book.pictures[opening.picture ?? ""] ?? null, content };
}

function houseIn({ texts }: Folder): House {
  return readYaml("house.yaml", texts["house.yaml"] ?? "", houseSchema).value;
}

function compilePack(folder: Folder, base: Content): Compiled {
  const yaml = readYaml("adventure.yaml", folder.texts["adventure.yaml"] ?? "", packSchema);
  const { title, blurb, encounters } = yaml.value;
  const manifest = { ...base.manifest, title, blurb, encounters: { ...base.manifest.encounters, ...encounters } };
  const house = houseIn(folder);
  const faults = Object.keys(encounters)
    .filter((id) => Object.hasOwn(base.stories, storyFileOf(id)))
    .map((id) =>
      yaml.faultAt(["encounters", id], `The book that this extends has a "${id}" too. Give this one a new id.`),
    );
  const chapters = encountersIn(yaml, folder, manifest, house, faults);
  return bound({ ...base, manifest, house, pictures: { ...base.pictures, ...folder.pictures } }, chapters, faults);
}

export function compileBook(folder: Folder): Compiled {
  if (folder.base) return compilePack(folder, checked(contentSchema, folder.base.content, "the book"));
  const yaml = readYaml("adventure.yaml", folder.texts["adventure.yaml"] ?? "", manifestSchema);
  const [manifest, house] = [yaml.value, houseIn(folder)];
  const faults = manifestFaults(yaml, folder, house);
  const frame =
    Object.hasOwn(folder.texts, manifest.frame) && collecting(faults, () => frameIn(folder, manifest, house));
  const chapters = [...(frame ? [frame] : []), ...encountersIn(yaml, folder, manifest, house, faults)];
  return bound({ manifest, house, pictures: { ...folder.pictures }, stories: {}, paragraphs: [] }, chapters, faults);
}
