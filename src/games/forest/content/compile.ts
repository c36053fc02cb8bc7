import type { Compiled, Folder } from "../../../engine/editions.js";
import { fileFinder, yamlIn } from "../../../engine/find-files.js";
import { reusingReads } from "../../../engine/incremental.js";
import { MANIFEST } from "../../../engine/manifest.js";
import { unknownWord } from "../../../util/english.js";
import { collectFaults, type Fault, Faults } from "../../../util/faults.js";
import { hashOf } from "../../../util/hash.js";
import { checked } from "../../../util/input.js";
import { memoize } from "../../../util/memoize.js";
import type { YamlFile } from "../../../util/yaml.js";
import { type Chapter, encounterIn, frameIn } from "./chapter.js";
import { type ContentData, contentSchema, storyFileOf } from "./content.js";
import { type House, houseSchema } from "./house.js";
import { type Manifest, manifestSchema, packSchema } from "./manifest.js";
import { type Paragraph, paragraphsIn } from "./paragraphs.js";
import { unwrittenAmong } from "./threads.js";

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

/** The loot and the paragraphs that adventure.yaml names must exist. */
function manifestFaults({ value: manifest, faultAt }: YamlFile<Manifest>, folder: Folder, house: House): Fault[] {
  const faults: Fault[] = [];
  const known = {
    "an item or an artefact": Object.keys({ ...house.items, ...house.artefacts }),
    "a paragraph of the frame": paragraphsIn(folder.texts[manifest.frame] ?? "", null).map(({ number }) => `${number}`),
  };
  function mustBe(kind: keyof typeof known, name: string | number | undefined, ...path: PropertyKey[]): void {
    if (name && !known[kind].includes(`${name}`)) faults.push(faultAt(path, unknownWord(`${name}`, kind, known[kind])));
  }

  for (const [id, { grants, paragraph, halfway }] of Object.entries(manifest.quests)) {
    mustBe("an item or an artefact", grants, "quests", id, "grants");
    mustBe("a paragraph of the frame", paragraph, "quests", id, "paragraph");
    mustBe("a paragraph of the frame", halfway, "quests", id, "halfway");
  }
  mustBe("a paragraph of the frame", manifest.nobodyHome, "nobodyHome");
  for (const [row, { from: _from, ...columns }] of manifest.endings.entries()) {
    for (const [column, number] of Object.entries(columns))
      mustBe("a paragraph of the frame", number, "endings", row, column);
  }
  if (Object.keys(manifest.encounters).length === 0)
    faults.push(faultAt(["encounters"], "encounters needs at least 1"));
  return faults;
}

/** What every file of the book is read against. */
function sharedBy({ quests }: Manifest, house: House): string {
  return hashOf(JSON.stringify([Object.keys(quests), house]));
}

type Cards = Pick<YamlFile<Pick<Manifest, "encounters">>, "value" | "faultAt">;

function encountersIn(
  { value, faultAt }: Cards,
  folder: Folder,
  manifest: Manifest,
  house: House,
  faults: Fault[],
): Chapter[] {
  const find = fileFinder({ faultAt }, folder, faults);
  const shared = sharedBy(manifest, house);
  return Object.keys(value.encounters).flatMap((id) => {
    const file = find.text(storyFileOf(id), "encounters", id);
    const inputs = [file, shared, manifest.encounters[id]?.danger];
    const compile = (): Chapter =>
      reusingReads(folder, `encounter ${id}`, inputs, (read) => encounterIn(id, file, read, manifest, house));
    return (file && collectFaults(faults, compile)) || [];
  });
}

/** Compiles the book with these encounters added to those that it has. */
function bound(content: ContentData, chapters: readonly Chapter[], faults: readonly Fault[]): Compiled {
  const facts = { ...content.facts, ...Object.fromEntries(chapters.map((chapter) => [chapter.key, chapter.facts])) };
  const written = Object.values(facts).flatMap(({ writes }) => writes);
  // A card that is at fault may be the one that writes a word down.
  const unwritten = faults.length > 0 ? [] : chapters.flatMap(({ words }) => unwrittenAmong(words, written));
  const all = [...faults, ...numberFaults(chapters, content.paragraphs), ...unwritten];
  if (all.length > 0) throw new Faults(all);
  const paragraphs = chapters.flatMap((chapter) =>
    chapter.paragraphs.map(({ line: _line, ...paragraph }) => paragraph),
  );
  const data: ContentData = {
    ...content,
    facts,
    stories: { ...content.stories, ...Object.fromEntries(chapters.map(({ key, json }) => [key, json])) },
    paragraphs: [...content.paragraphs, ...paragraphs].sort((one, other) => one.number - other.number),
  };
  const { title, blurb, opening } = content.manifest;
  return { title, blurb, cover: content.pictures[opening.picture ?? ""] ?? null, content: data };
}

function houseIn(folder: Folder): House {
  return yamlIn(folder, "house.yaml", houseSchema).value;
}

function compilePack(folder: Folder, base: ContentData): Compiled {
  const yaml = yamlIn(folder, MANIFEST, packSchema);
  const { title, blurb, encounters } = yaml.value;
  const manifest = { ...base.manifest, title, blurb, encounters: { ...base.manifest.encounters, ...encounters } };
  const own = houseIn(folder);
  // The book's own cards are in the deck too, and need their numbers whatever the pack leaves out.
  const house = { ...own, dangers: { ...base.house.dangers, ...own.dangers } };
  const faults = Object.keys(encounters)
    .filter((id) => Object.hasOwn(base.stories, storyFileOf(id)))
    .map((id) =>
      yaml.faultAt(["encounters", id], `The book that this extends has a "${id}" too. Give this one a new id.`),
    );
  const chapters = encountersIn(yaml, folder, manifest, house, faults);
  return bound({ ...base, manifest, house, pictures: { ...base.pictures, ...folder.pictures } }, chapters, faults);
}

const bookIn = memoize(({ content }: Compiled) => checked(contentSchema, content, "the book"));

export function compileBook(folder: Folder): Compiled {
  if (folder.base) return compilePack(folder, bookIn(folder.base));
  const yaml = yamlIn(folder, MANIFEST, manifestSchema);
  const house = houseIn(folder);
  const faults: Fault[] = [];
  const find = fileFinder(yaml, folder, faults);
  const { opening, home, lost } = yaml.value;
  const manifest = {
    ...yaml.value,
    ...find.backdrops({ opening, home, lost }),
    frame: find.text(yaml.value.frame, "frame"),
  };
  faults.push(...manifestFaults({ ...yaml, value: manifest }, folder, house));
  const frame =
    manifest.frame &&
    collectFaults(faults, () =>
      reusingReads(folder, "frame", [manifest.frame, sharedBy(manifest, house)], (read) =>
        frameIn(read, manifest, house),
      ),
    );
  const chapters = [...(frame ? [frame] : []), ...encountersIn(yaml, folder, manifest, house, faults)];
  return bound(
    { manifest, house, pictures: { ...folder.pictures }, stories: {}, facts: {}, paragraphs: [] },
    chapters,
    faults,
  );
}
