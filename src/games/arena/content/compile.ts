import type { Compiled, Folder } from "../../../engine/editions.js";
import { fileFinder, yamlIn } from "../../../engine/find-files.js";
import { MANIFEST } from "../../../engine/manifest.js";
import { compileProse } from "../../../ink/prose.js";
import { unknownWord } from "../../../util/english.js";
import { collectFaults, type Fault, Faults } from "../../../util/faults.js";
import type { YamlFile } from "../../../util/yaml.js";
import { type ContentData, manifestSchema } from "./content.js";
import { CUES } from "./cues.js";
import { type Cards, cardsSchema, houseSchema } from "./house.js";

function strayFollowers({ value: { characters, followers }, faultAt }: YamlFile<Cards>): Fault[] {
  const known = Object.keys(followers);
  return Object.entries(characters).flatMap(([id, character]) =>
    character.followers
      .filter((card) => !known.includes(card))
      .map((card) => faultAt(["characters", id, "followers"], unknownWord(card, "a follower", known))),
  );
}

export function compileArena(folder: Folder): Compiled {
  const faults: Fault[] = [];
  const yaml = collectFaults(faults, () => yamlIn(folder, MANIFEST, manifestSchema));
  const house = collectFaults(faults, () => yamlIn(folder, "house.yaml", houseSchema).value);
  const cards = collectFaults(faults, () => yamlIn(folder, "cards.yaml", cardsSchema));
  if (!yaml || !house || !cards) throw new Faults(faults);
  faults.push(...strayFollowers(cards));

  const find = fileFinder(yaml, folder, faults);
  const manifest = {
    ...yaml.value,
    story: find.text(yaml.value.story, "story"),
    scenes: find.backdrops(yaml.value.scenes, "scenes"),
  };
  const cover = manifest.cover ? find.picture(manifest.cover, "cover") : "";
  const story =
    manifest.story && collectFaults(faults, () => compileProse(manifest.story, folder.texts, CUES, { nth: 0 }));
  if (!story || faults.length > 0) throw new Faults(faults);
  const data: ContentData = { manifest, house, cards: cards.value, pictures: { ...folder.pictures }, story };
  return { title: manifest.title, blurb: manifest.blurb, cover: folder.pictures[cover] ?? null, content: data };
}
