import { collecting, Faults } from "../../../core/faults.js";
import type { Compiled, Folder } from "../../../core/library.js";
import { readYaml } from "../../../core/yaml.js";
import { compileInk, filesOf } from "../../../ink/compile.js";
import { leaksIn } from "../../../ink/privacy.js";
import { linesOf } from "../../../ink/source.js";
import { type Content, storyFileOf } from "./adventure.js";
import { manifestFaults, storyFaults } from "./check.js";
import { type Manifest, manifestSchema } from "./manifest.js";
import { outlineOf } from "./outline.js";
import { rosterSchema } from "./roster.js";

const RULES = "rules.ink";

/** The rules go to these knots, so a story that has no use for one gets a plain one. */
const USUAL_KNOTS: Record<string, string> = {
  hub: "=== hub ===\n-> DONE",
  after_fight: "=== after_fight(_who, _how) ===\n-> hub",
};

function compileStory(file: string, { texts }: Folder, manifest: Manifest): Content["stories"][string] {
  const files = filesOf(file, texts);
  const sourceOf = (name: string): string => texts[name] ?? "";
  const faults = files.flatMap((name) => [
    ...leaksIn(name, sourceOf(name)),
    ...storyFaults(name, sourceOf(name), manifest),
  ]);
  if (!files.includes(RULES)) faults.push({ file, line: 1, message: `Start this file with INCLUDE ${RULES}` });

  const knots = files.flatMap((name) => linesOf(sourceOf(name)).map(({ knot }) => knot));
  const missing = Object.entries(USUAL_KNOTS).flatMap(([knot, ink]) => (knots.includes(knot) ? [] : [ink]));
  const json = collecting(faults, () =>
    compileInk(file, { ...texts, [file]: [sourceOf(file), ...missing].join("\n") }),
  );
  if (json === undefined || faults.length > 0) throw new Faults(faults);

  const outline = files.filter((name) => name !== RULES).flatMap((name) => outlineOf(sourceOf(name)));
  return { json, outline: outline.filter(({ entries }) => entries.length > 0) };
}

export function compileAdventure(folder: Folder): Compiled {
  const yaml = readYaml("adventure.yaml", folder.texts["adventure.yaml"] ?? "", manifestSchema);
  const manifest = yaml.value;
  const faults = manifestFaults(yaml, folder);
  const roster = collecting(
    faults,
    () => readYaml("heroes.yaml", folder.texts["heroes.yaml"] ?? "", rosterSchema).value,
  );

  const stories: Content["stories"] = {};
  const files = [...Object.entries(manifest.sites).map(([id, site]) => storyFileOf(id, site)), manifest.frame];
  for (const file of new Set(files)) {
    if (file === undefined || !Object.hasOwn(folder.texts, file)) continue;
    const story = collecting(faults, () => compileStory(file, folder, manifest));
    if (story) stories[file] = story;
  }
  if (!roster || faults.length > 0) throw new Faults(faults);

  const content: Content = { manifest, roster, stories, pictures: { ...folder.pictures } };
  const cover = folder.pictures[manifest.opening.picture ?? ""] ?? null;
  return { title: manifest.title, blurb: manifest.blurb, cover, content };
}
