import type { Compiled, Folder } from "../../../engine/editions.js";
import { draftIn, fileFinder, yamlIn } from "../../../engine/find-files.js";
import { reusingReads } from "../../../engine/incremental.js";
import { MANIFEST } from "../../../engine/manifest.js";
import { filesOf } from "../../../ink/compile.js";
import { compileProse } from "../../../ink/prose.js";
import { linesOf, type SourceLine } from "../../../ink/source.js";
import { unknownWord } from "../../../util/english.js";
import { collectFaults, type Fault, Faults } from "../../../util/faults.js";
import { fileNamed } from "../../../util/paths.js";
import type { YamlDraft } from "../../../util/yaml.js";
import type { ContentData } from "./content.js";
import { FRAME_KNOTS, knotsKnown, knotsNeeded } from "./knots.js";
import { type Manifest, manifestSchema, namesSchema } from "./manifest.js";
import { faultsInPlan } from "./plan.js";

/** One ink file that the manifest calls for: the frame's, or a room's. */
interface Script {
  room?: string;
  written: string;
  path: string[];
  needed: readonly string[];
  known: readonly string[];
}

export function manifestIn(folder: Folder): YamlDraft<Manifest> {
  return draftIn(folder, MANIFEST, manifestSchema);
}

function scriptsIn({ draft = {} }: YamlDraft<Manifest>): Script[] {
  const rooms = Object.entries(draft.rooms ?? {}).map(([room, contents = {}]): Script => {
    const [needed, known] = [knotsNeeded(contents), knotsKnown(contents)];
    return { room, written: contents.story ?? `${room}.ink`, path: ["rooms", room, "story"], needed, known };
  });
  const frame = draft.story && { written: draft.story, path: ["story"], needed: FRAME_KNOTS, known: FRAME_KNOTS };
  return frame ? [frame, ...rooms] : rooms;
}

/** A script's lines, with those of all that it includes. */
function sourceOf(story: string, folder: Folder): (SourceLine & { file: string })[] {
  return reusingReads(folder, `lines of ${story}`, [], ({ texts }) => {
    const files = collectFaults([], () => filesOf(story, texts)) ?? [story];
    return files.flatMap((file) => linesOf(texts[file] ?? "").map((line) => ({ ...line, file })));
  });
}

function compileScript({ needed, known }: Script, story: string, folder: Folder, faults: Fault[]): string {
  const source = sourceOf(story, folder);
  for (const { file, number: line } of source.filter(({ kind }) => kind === "choice"))
    faults.push({
      file,
      line,
      message: "A dungeon's story has no choices. Make this a way or a trick, in adventure.yaml.",
    });
  const knots = known.filter((name) => needed.includes(name) || source.some(({ knot }) => knot === name));
  const compile = (): string =>
    reusingReads(folder, `story of ${story}`, knots, ({ texts }) => compileProse(story, texts, knots, {}));
  return collectFaults(faults, compile) ?? "";
}

export function compileDungeon(folder: Folder): Compiled {
  const yaml = manifestIn(folder);
  const { value: manifest, draft = {}, faultAt } = yaml;
  const faults = [...yaml.faults, ...faultsInPlan(yaml)];

  const pictures: ContentData["pictures"] = {};
  const find = fileFinder(yaml, folder, faults);
  const named = [
    [draft.cover, "cover"],
    [draft.victory?.picture, "victory", "picture"],
    [draft.defeat?.picture, "defeat", "picture"],
    ...Object.entries(draft.rooms ?? {}).map(([id, room]) => [room?.picture, "rooms", id, "picture"] as const),
  ] as const;
  for (const [written, ...path] of named) {
    if (written) pictures[written] = folder.pictures[find.picture(written, ...path)] ?? "";
  }

  const stories: ContentData["stories"] = {};
  for (const script of scriptsIn(yaml)) {
    const file = fileNamed(script.written, Object.keys(folder.texts));
    if (file) stories[script.room ?? ""] = { file, json: compileScript(script, file, folder, faults) };
    else
      faults.push(
        faultAt(script.path, `There is no ${script.written} in this folder. Write it, or name another as the story.`),
      );
  }

  const names = collectFaults(faults, () => yamlIn(folder, "names.yaml", namesSchema).value);
  if (!manifest || !names || faults.length > 0) throw new Faults(faults);
  const data: ContentData = { manifest, names, pictures, stories };
  return { title: manifest.title, blurb: manifest.blurb, cover: pictures[manifest.cover ?? ""] ?? null, content: data };
}

/** Knots that nothing would ever read, which are most likely misspelt. */
export function warningsIn(folder: Folder): Fault[] {
  const scripts = scriptsIn(manifestIn(folder));
  return scripts.flatMap(({ written }) => {
    const story = fileNamed(written, Object.keys(folder.texts));
    const known = scripts.flatMap((script) => (script.written === written ? script.known : []));
    const source = story ? sourceOf(story, folder) : [];
    const diverts = source.flatMap(({ code }) =>
      [...code.matchAll(/(?:->|<-)\s*([\p{L}\p{N}_]+)/gu)].map(([, to]) => to),
    );
    return source
      .filter(({ file, code, inFunction }) => file === story && code.startsWith("==") && !inFunction)
      .filter(({ knot }) => !known.includes(knot) && !diverts.includes(knot))
      .map(({ file, number: line, knot }) => ({
        file,
        line,
        message: unknownWord(knot, "a knot that the rules read", known),
      }));
  });
}
