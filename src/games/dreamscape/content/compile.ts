import type { Compiled, Folder } from "../../../engine/editions.js";
import { draftIn, yamlNamed } from "../../../engine/find-files.js";
import { reusing, reusingReads } from "../../../engine/incremental.js";
import { MANIFEST } from "../../../engine/manifest.js";
import { isRules, unincludedIn } from "../../../ink/includes.js";
import { slipsAmong } from "../../../ink/slips.js";
import { type Fault, Faults } from "../../../util/faults.js";
import { memoize } from "../../../util/memoize.js";
import { fileNamed } from "../../../util/paths.js";
import { draftYaml, type YamlDraft } from "../../../util/yaml.js";
import { fileMeant, lostFile, manifestFaults, picturesIn } from "./check.js";
import type { ContentData } from "./content.js";
import { type Manifest, manifestSchema } from "./manifest.js";
import { memoryWarnings } from "./memories.js";
import { type ExtrasFiles, extrasFaults, readExtras } from "./read-extras.js";
import { type Roster, rosterSchema } from "./roster.js";
import { manifestFor } from "./single-file.js";
import { type Examined, examineStory } from "./story.js";
import { Vocabulary } from "./vocabulary.js";
import { wayWarnings } from "./ways.js";
import { wordingRemarks } from "./wordings.js";

interface Findings {
  content: ContentData | undefined;
  /** By the id of their site. */
  stories: Map<string, Examined>;
  faults: Fault[];
  warnings: Fault[];
}

/** Removes repeats: a mistake in a file that several sites include is found once for each. */
function once(faults: readonly Fault[]): Fault[] {
  const keyOf = ({ file, line, message }: Fault): string => `${file}:${line}:${message.split(". ")[0]}`;
  return [...new Map(faults.map((fault) => [keyOf(fault), fault])).values()];
}

interface Casting {
  /** The file of each site that has one. */
  sites: Map<string, string>;
  frame: string | undefined;
  faults: Fault[];
}

function storyFilesOf({ draft = {}, faultAt, isUnsure }: YamlDraft<Manifest>, inks: readonly string[]): Casting {
  const faults: Fault[] = [];
  const wanted = Object.entries(draft.sites ?? {}).map(([id, site]) => [id, site?.story ?? `${id}.ink`] as const);
  const used = new Set(wanted.map(([, written]) => fileNamed(written, inks)));
  const spare = inks.filter((ink) => !used.has(ink));
  function find(written: string, ...path: string[]): string | undefined {
    const found = fileNamed(written, inks);
    if (!found && !isUnsure(...path)) faults.push(faultAt(path, lostFile(written, "a file", spare)));
    return found ?? fileMeant(written, spare);
  }
  const sites = wanted.flatMap(([id, written]) => {
    const file = find(written, "sites", id, "story");
    return file ? [[id, file] as const] : [];
  });
  return { sites: new Map(sites), frame: draft.frame && find(draft.frame, "frame"), faults };
}

/** All that an adventure's YAML files say, and what is wrong with it. */
export interface Plan extends Casting {
  yaml: YamlDraft<Manifest>;
  lone: ReturnType<typeof manifestFor> | undefined;
  roster: YamlDraft<Roster>;
  extras: ExtrasFiles;
  vocabulary: Vocabulary;
  /** Each picture that adventure.yaml names, as it is written there and as the folder has it. */
  aliases: [written: string, file: string][];
}

function readPlan(folder: Folder): Plan {
  const lone = folder.story ? manifestFor(folder) : undefined;
  const yaml = lone ? draftYaml(MANIFEST, lone.yaml, manifestSchema) : draftIn(folder, MANIFEST, manifestSchema);
  const roster = draftIn(folder, yamlNamed("heroes.yaml", folder), rosterSchema);
  const extras = readExtras(yaml, folder);
  const vocabulary = new Vocabulary(yaml, [...extras.files.values()], lone !== undefined);
  const inks = Object.keys(folder.texts).filter((file) => /\.ink$/i.test(file) && !isRules(file));
  const { sites, frame, faults: lost } = storyFilesOf(yaml, inks);
  const pictures = Object.keys(folder.pictures);
  const aliases = picturesIn(yaml.draft ?? {}).map(([written]): [string, string] => [
    written,
    fileNamed(written, pictures) ?? "",
  ]);
  const faults = [
    ...(lone?.faults ?? []),
    ...yaml.faults,
    ...manifestFaults(yaml, folder, vocabulary),
    ...lost,
    ...roster.faults,
    ...extrasFaults(extras, vocabulary),
  ];
  return { yaml, lone, roster, extras, vocabulary, sites, frame, aliases, faults };
}

export function planOf(folder: Folder): Plan {
  return reusingReads(folder, "plan", [], readPlan);
}

function examine(folder: Folder): Findings {
  const { pictures } = folder;
  const plan = planOf(folder);
  const { yaml, lone, roster, extras, vocabulary, sites, frame } = plan;
  const storyIn = (file: string): Examined =>
    reusingReads(folder, `story of ${file}`, [vocabulary.fingerprint], (read) => examineStory(file, read, vocabulary));

  const told = new Set([...sites.values(), ...(frame ? [frame] : [])]);
  const stories = new Map([...told].map((file) => [file, storyIn(file)]));
  const spare = unincludedIn(folder).filter(
    (ink) => !told.has(ink) && ![...stories.values()].some(({ files }) => files.has(ink)),
  );
  const unused: Fault[] = [];
  for (const file of spare) {
    // While adventure.yaml is broken, any of these may be a site's.
    if (
      yaml.isUnsure("sites") ||
      yaml.isUnsure("frame") ||
      [...vocabulary.known("a site")].some((id) => yaml.isUnsure("sites", id, "story") && !sites.has(id))
    ) {
      stories.set(file, storyIn(file));
    } else {
      unused.push({
        file,
        line: 1,
        message: `No site uses this file. Add it under sites in ${MANIFEST}, or INCLUDE it.`,
        isUnlisted: true,
      });
    }
  }

  const examined = [...stories.values()];
  const bySite = new Map([...sites].map(([id, file]) => [id, stories.get(file) as Examined]));
  const faults = once([...plan.faults, ...examined.flatMap((story) => story.faults)]);
  const warnings = once([
    ...(lone ? lone.warnings : wayWarnings(yaml, bySite, vocabulary)),
    ...examined.flatMap((story) => story.warnings),
    ...(examined.every(({ isWhole }) => isWhole) ? memoryWarnings(examined.flatMap(({ files }) => [...files])) : []),
    ...(lone ? [] : unused),
  ]);
  if (!yaml.value || !roster.value || faults.length > 0)
    return { content: undefined, stories: bySite, faults, warnings };

  // Play looks files up exactly, so each is given the name that it really has, or kept under the one it was given.
  const filed = Object.entries(yaml.value.sites).map(([id, site]) => [id, { ...site, story: sites.get(id) }]);
  const aliases = plan.aliases.map(([written, file]) => [written, pictures[file]]);
  const content: ContentData = {
    manifest: { ...yaml.value, sites: Object.fromEntries(filed), ...(frame && { frame }) },
    roster: roster.value,
    extras: Object.fromEntries([...extras.files].flatMap(([id, { value }]) => (value ? [[id, value]] : []))),
    stories: Object.fromEntries([...stories].flatMap(([file, { compiled }]) => (compiled ? [[file, compiled]] : []))),
    sounds: { ...folder.sounds },
    pictures: { ...pictures, ...Object.fromEntries(aliases) },
  };
  return { content, stories: bySite, faults, warnings };
}

/** A folder is asked for its faults and then for its warnings, and one compiling finds both. */
export const findingsIn = memoize(examine);

export function compileAdventure(folder: Folder): Compiled {
  const { content, faults } = findingsIn(folder);
  if (!content) throw new Faults(faults);
  const { title, blurb, opening } = content.manifest;
  return { title, blurb, cover: content.pictures[opening.picture ?? ""] ?? null, content };
}

export function warningsAbout(folder: Folder): Fault[] {
  const { warnings, stories } = findingsIn(folder);
  const isTold = ({ file, line, message }: Fault): boolean =>
    warnings.some((told) => told.file === file && (told.line === line || message.includes(`since line ${told.line} `)));
  const { draft } = planOf(folder).yaml;
  const remarks = once(
    [...stories].flatMap(([site, story]) =>
      reusing(folder, `wordings of ${site}`, [draft, story], () => wordingRemarks(draft ?? {}, site, story)),
    ),
  );
  return [...warnings, ...slipsAmong(folder).filter((slip) => !isTold(slip)), ...remarks];
}
