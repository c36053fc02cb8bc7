import type { Compiled, Folder } from "../../../engine/editions.js";
import { fileFinder, yamlIn } from "../../../engine/find-files.js";
import { idOf, idSchema, MANIFEST } from "../../../engine/manifest.js";
import { compileProse } from "../../../ink/prose.js";
import { collectFaults, type Fault, Faults } from "../../../util/faults.js";
import { checked } from "../../../util/input.js";
import type { YamlFile } from "../../../util/yaml.js";
import { emptyHanded } from "../rules/chapters.js";
import { type ContentData, contentSchema, type Manifest, manifestSchema, packSchema } from "./content.js";
import { type House, houseSchema } from "./house.js";
import { knotsFor, variablesOf } from "./knots.js";
import { DRAWN_CHAPTERS } from "./maps/map.js";
import { readMap } from "./maps/read.js";

const MAP_FILE = /([^/]*)\.map$/i;

export function isMapFile(file: string | undefined): boolean {
  return MAP_FILE.test(file ?? "");
}

function houseIn(folder: Folder): House {
  return yamlIn(folder, "house.yaml", houseSchema).value;
}

/** A map's id is its file's name. */
function mapsIn({ texts }: Folder, house: House, faults: Fault[]): ContentData["maps"] {
  const maps: ContentData["maps"] = {};
  for (const [file, text] of Object.entries(texts).filter(([name]) => isMapFile(name))) {
    const stem = idOf(MAP_FILE.exec(file)?.[1] ?? "")
      .replace(/[^\p{L}\d]+/gu, "-")
      .slice(0, 36);
    const id = idSchema.safeParse(stem).data ?? `map-${stem.replace(/\W+/g, "")}`;
    if (Object.hasOwn(maps, id))
      faults.push({ file, line: 1, message: `Another map's file is called ${id} too. Rename one.` });
    const map = collectFaults(faults, () => readMap(file, text, house.terror));
    if (map) maps[id] = map;
  }
  return maps;
}

/** The manifest with each file named as the folder has it. */
function withFilesFound(yaml: YamlFile<Manifest>, folder: Folder, faults: Fault[]): Manifest {
  const { value } = yaml;
  const find = fileFinder(yaml, folder, faults);
  const scenes = find.backdrops(value.scenes, "scenes");
  const cover = value.cover && find.picture(value.cover, "cover");
  return { ...value, scenes, story: find.text(value.story, "story"), ...(cover && { cover }) };
}

function missingChapters(maps: ContentData["maps"], file: string): Fault[] {
  return DRAWN_CHAPTERS.filter(
    (chapter) => !Object.values(maps).some((map) => map.chapter === chapter && !map.isTutorial),
  ).map((chapter) => ({
    file,
    line: 1,
    message: `The campaign has no map for its ${chapter}. Add a .map file with chapter: ${chapter}.`,
  }));
}

function compiled(data: ContentData): Compiled {
  const { title, blurb, cover = "" } = data.manifest;
  return { title, blurb, cover: data.pictures[cover] ?? null, content: data };
}

/** A folder of maps, or one map with no adventure.yaml at all. */
function compilePack(folder: Folder, base: ContentData): Compiled {
  const faults: Fault[] = [];
  const pack = folder.story ? undefined : collectFaults(faults, () => yamlIn(folder, MANIFEST, packSchema).value);
  const house = collectFaults(faults, () => houseIn(folder)) ?? base.house;
  const maps = mapsIn(folder, house, faults);
  const [first] = Object.values(maps);
  if (!first && faults.length === 0)
    faults.push({ file: MANIFEST, line: 1, message: "There is no .map file in this folder. Add one." });
  // A map takes the place of any of ours with the same file name, whatever its chapter.
  faults.push(...missingChapters({ ...base.maps, ...maps }, folder.story ?? MANIFEST));
  if (!first || faults.length > 0) throw new Faults(faults);
  const { title = first.name, blurb = `${base.manifest.title}, with this map for its ${first.chapter}.` } = pack ?? {};
  // The story has a knot for each of its own titles, and no others.
  const { titles } = base.house;
  return compiled({
    ...base,
    manifest: { ...base.manifest, title, blurb },
    house: { ...house, titles },
    maps: { ...base.maps, ...maps },
    added: Object.keys(maps),
  });
}

export function compileCampaign(folder: Folder): Compiled {
  if (folder.base) return compilePack(folder, checked(contentSchema, folder.base.content, "the campaign"));
  const faults: Fault[] = [];
  const yaml = collectFaults(faults, () => yamlIn(folder, MANIFEST, manifestSchema));
  const house = collectFaults(faults, () => houseIn(folder));
  if (!yaml || !house) throw new Faults(faults);
  const manifest = withFilesFound(yaml, folder, faults);
  const sample = variablesOf({ ...emptyHanded("garden"), chapter: "garden" });
  const story =
    manifest.story && collectFaults(faults, () => compileProse(manifest.story, folder.texts, knotsFor(house), sample));
  const faultsBefore = faults.length;
  const maps = mapsIn(folder, house, faults);
  if (faults.length === faultsBefore) faults.push(...missingChapters(maps, MANIFEST));
  if (!story || faults.length > 0) throw new Faults(faults);
  return compiled({ manifest, house, pictures: { ...folder.pictures }, story, maps, added: [] });
}
