import { collecting, type Fault, Faults } from "../../../core/faults.js";
import type { Compiled, Folder } from "../../../core/library.js";
import { Refusal } from "../../../core/refusal.js";
import { unknownWord } from "../../../core/words.js";
import { readYaml, type YamlFile } from "../../../core/yaml.js";
import { compileInk, filesOf } from "../../../ink/compile.js";
import { leaksIn } from "../../../ink/privacy.js";
import { SIDES } from "../rules/path.js";
import { type Content, storyFileOf } from "./book.js";
import { type House, houseSchema } from "./house.js";
import { type Manifest, manifestSchema } from "./manifest.js";
import { type Printed, paragraphsIn } from "./paragraphs.js";
import { tellerOf } from "./passage.js";
import { Misprint, type Reading, readEncounter } from "./reading.js";
import { crossRefer } from "./survey.js";

const RULES = "rules.ink";

interface Chapter {
  file: string;
  json: string;
  paragraphs: Printed[];
}

function chapterIn(file: string, { texts }: Folder, encounter: string | null): Chapter {
  const files = filesOf(file, texts);
  const faults = files.flatMap((name) => leaksIn(name, texts[name] ?? ""));
  if (!files.includes(RULES)) faults.push({ file, line: 1, message: `Start this file with INCLUDE ${RULES}` });
  const json = collecting(faults, () => compileInk(file, texts));
  if (json === undefined || faults.length > 0) throw new Faults(faults);
  return { file, json, paragraphs: paragraphsIn(texts[file] ?? "", encounter) };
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

function encounterIn(id: string, folder: Folder, { quests }: Manifest, house: House): Chapter {
  const chapter = chapterIn(storyFileOf(id), folder, id);
  const minds = chapter.json.includes('"VAR?":"quest"');
  const readings = readingsOf(chapter, house, Object.keys(quests).slice(0, minds ? undefined : 1));
  crossRefer(chapter.paragraphs, readings.slice(0, SIDES.length));
  const reached = new Set(readings.flatMap(({ paragraphs }) => paragraphs));
  const faults = chapter.paragraphs
    .filter(({ number }) => !reached.has(number))
    .map(({ number, line }) => ({ file: chapter.file, line, message: `Nothing leads to paragraph ${number}.` }));
  if (faults.length > 0) throw new Faults(faults);
  return chapter;
}

function numberFaults(chapters: readonly Chapter[]): Fault[] {
  const homes = new Map<number, string>();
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
  for (const id of Object.keys(manifest.encounters)) mustBe("a file", storyFileOf(id), "encounters", id);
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

export function compileBook(folder: Folder): Compiled {
  const yaml = readYaml("adventure.yaml", folder.texts["adventure.yaml"] ?? "", manifestSchema);
  const manifest = yaml.value;
  const house = readYaml("house.yaml", folder.texts["house.yaml"] ?? "", houseSchema).value;
  const faults = manifestFaults(yaml, folder, house);
  const compiled = (file: string, compile: () => Chapter): Chapter | [] =>
    (Object.hasOwn(folder.texts, file) && collecting(faults, compile)) || [];
  const chapters = [
    compiled(manifest.frame, () => chapterIn(manifest.frame, folder, null)),
    ...Object.keys(manifest.encounters).map((id) =>
      compiled(storyFileOf(id), () => encounterIn(id, folder, manifest, house)),
    ),
  ].flat();
  faults.push(...numberFaults(chapters));
  if (faults.length > 0) throw new Faults(faults);

  const content: Content = {
    manifest,
    house,
    pictures: { ...folder.pictures },
    stories: Object.fromEntries(chapters.map(({ file, json }) => [file, json])),
    paragraphs: chapters
      .flatMap(({ paragraphs }) => paragraphs.map(({ line: _line, ...paragraph }) => paragraph))
      .sort((one, other) => one.number - other.number),
  };
  const cover = folder.pictures[manifest.opening.picture ?? ""] ?? null;
  return { title: manifest.title, blurb: manifest.blurb, cover, content };
}
