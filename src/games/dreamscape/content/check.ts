import type { Folder } from "../../../engine/editions.js";
import { mixFaults } from "../../../engine/moods.js";
import { andList, nearestTo } from "../../../util/english.js";
import type { Fault } from "../../../util/faults.js";
import { entryOf } from "../../../util/input.js";
import { fileNamed, leavesItsFolder } from "../../../util/paths.js";
import type { Draft, YamlDraft } from "../../../util/yaml.js";
import { CALLS, type Named } from "./calls.js";
import type { Manifest } from "./manifest.js";
import { NAME_IN_YAML } from "./marks.js";
import { type Spans, VALUES, valuesIn } from "./spans.js";
import type { Vocabulary } from "./vocabulary.js";

type Path = readonly (string | number)[];

/** The entries that could be read. Any other has already been reported. */
export function entriesOf<Entry>(record: Record<string, Entry | undefined> | undefined): [string, Entry][] {
  return Object.entries(record ?? {}).flatMap(([id, entry]) => (entry === undefined ? [] : [[id, entry]]));
}

/** The file that is named, or failing that, the one that was probably meant. */
export function fileMeant(written: string, files: readonly string[]): string | undefined {
  const stemOf = (path: string): string => path.replace(/^.*[\\/]|\.\w+$/g, "");
  const stems = files.map(stemOf);
  return fileNamed(written, files) ?? files[stems.indexOf(nearestTo(stemOf(written), stems) ?? "/")];
}

export function lostFile(written: string, kind: "a picture" | "a file", files: readonly string[]): string {
  if (leavesItsFolder(written)) return `${written} is outside this adventure's folder. Copy it in, and name that.`;
  const meant = fileMeant(written, files);
  const cure =
    kind === "a picture" ? "Put it there, as an SVG, PNG or JPEG." : `Write one, starting with INCLUDE rules.ink`;
  return `"${written}" is not ${kind} in this adventure's folder. ${meant ? `Did you mean "${meant}"?` : cure}`;
}

/** A site or a creature, and each of its shapes, with the path to each. */
function withShapes<Shape extends object>(
  entry: NoInfer<Shape> & { shapes?: Record<string, Shape | undefined> | undefined },
  ...path: Path
): [Shape, ...Path][] {
  const shapes = entriesOf(entry.shapes).map(([id, shape]): [Shape, ...Path] => [shape, ...path, "shapes", id]);
  return [[entry, ...path], ...shapes];
}

/** What is wrong with the names that a text in YAML prints. */
export function nameFaults(text: string, vocabulary: Vocabulary): string[] {
  return [...text.matchAll(NAME_IN_YAML)].flatMap(([, call = "", name = ""]) => {
    const meaning = entryOf(CALLS, call.toLowerCase())?.[0];
    return meaning ? vocabulary.complaints(meaning, name) : [];
  });
}

type Backdrop = NonNullable<Draft<Manifest>["opening"]>;

function backdropsIn(manifest: Draft<Manifest>): [Backdrop, ...Path][] {
  const ofSites = entriesOf(manifest.sites)
    .flatMap(([id, site]) => withShapes(site, "sites", id))
    .flatMap(([shape, ...path]): [Backdrop, ...Path][] => [
      [shape, ...path],
      ...entriesOf(shape.scenery).map(([key, other]): [Backdrop, ...Path] => [other, ...path, "scenery", key]),
    ]);
  return [[manifest.opening ?? {}, "opening"], [manifest.closing ?? {}, "closing"], ...ofSites];
}

/** Each picture that adventure.yaml names, and where. */
export function picturesIn(manifest: Draft<Manifest>): [string, Path][] {
  const places: [string | undefined, ...Path][] = [[manifest.stranger, "stranger"]];
  for (const [{ picture }, ...path] of backdropsIn(manifest)) places.push([picture, ...path, "picture"]);
  for (const [id, kind] of entriesOf(manifest.creatures)) {
    for (const [{ portrait, looks }, ...path] of withShapes(kind, "creatures", id)) {
      places.push([portrait, ...path, "portrait"]);
      for (const [key, look] of entriesOf(looks)) places.push([look.portrait, ...path, "looks", key, "portrait"]);
    }
  }
  return places.flatMap(([picture, ...path]) => (picture ? [[picture, path]] : []));
}

/** Whatever adventure.yaml names must exist, and each row of its chart must cover every card once. */
export function manifestFaults(yaml: YamlDraft<Manifest>, folder: Folder, vocabulary: Vocabulary): Fault[] {
  const { draft: manifest = {}, faultAt, isUnsure } = yaml;
  const faults: Fault[] = [];

  function mustBe(kind: Named, name: string | undefined, ...path: Path): void {
    if (name) faults.push(...vocabulary.complaints(kind, name).map((message) => faultAt(path, message)));
  }

  /** The values that no span gives, unless a span is unclear. */
  function checkSpans(spans: Draft<Spans> = {}, kind: Named, ...path: Path): string[] {
    const covered = new Map<number, string>();
    let isClear = !isUnsure(...path);
    for (const [span, name] of Object.entries(spans)) {
      const values = valuesIn(span);
      const twice = values.filter((value) => covered.has(value));
      if (values.length === 0 && name !== undefined) {
        faults.push(
          faultAt([...path, span], `"${span}" is not a span of card values. Write one like 1-3, within 1 to 10.`),
        );
      } else if (twice.length > 0) {
        const which = twice.length > 1 ? `values ${andList(twice.map(String))} are` : `value ${twice[0]} is`;
        const where = andList([...new Set(twice.map((value) => covered.get(value) ?? "")), span]);
        faults.push(faultAt([...path, span], `The ${which} given twice here: ${where} overlap. Make the spans meet.`));
      }
      isClear &&= values.length > 0;
      mustBe(kind, name, ...path, span);
      for (const value of values) covered.set(value, span);
    }
    return isClear ? VALUES.filter((value) => !covered.has(value)).map(String) : [];
  }

  const pictures = Object.keys(folder.pictures);
  for (const [picture, path] of picturesIn(manifest)) {
    if (!fileNamed(picture, pictures)) faults.push(faultAt(path, lostFile(picture, "a picture", pictures)));
  }
  for (const [{ sound }, ...path] of backdropsIn(manifest))
    faults.push(...mixFaults(sound, folder.sounds ?? {}, faultAt, [...path, "sound"]));
  for (const key of ["first", "wake", "dawn"] as const) mustBe("a site", manifest[key], key);
  for (const [place, item] of (manifest.gear ?? []).entries()) mustBe("an item", item, "gear", place);
  for (const [id, { hurry, traits }] of entriesOf(manifest.lengths)) {
    mustBe("a site", hurry?.to, "lengths", id, "hurry", "to");
    for (const [kind] of entriesOf(traits)) mustBe("a creature", kind, "lengths", id, "traits", kind);
  }
  for (const [id, { meetings }] of entriesOf(manifest.sites))
    checkSpans(meetings, "a creature", "sites", id, "meetings");
  for (const [id, row] of entriesOf(manifest.chart)) {
    mustBe("a site", id, "chart", id);
    const gaps = checkSpans(row, "a site", "chart", id);
    if (gaps.length > 0) {
      faults.push(
        faultAt(["chart", id], `From ${id}, nothing is given for ${andList(gaps)}. Cover 1 to 10, with no gap.`),
      );
    }
  }
  for (const [id, { looks }] of entriesOf(manifest.creatures)) {
    for (const [key, { like }] of entriesOf(looks)) mustBe("a creature", like, "creatures", id, "looks", key, "like");
  }
  for (const [id, { seems, use }] of entriesOf(manifest.items)) {
    mustBe("an item", seems, "items", id, "seems");
    mustBe("a bonus", use?.bonus, "items", id, "use", "bonus");
  }
  for (const [id, { seems }] of entriesOf(manifest.bonuses)) mustBe("a bonus", seems, "bonuses", id, "seems");
  for (const [id, ending] of entriesOf(manifest.endings)) {
    for (const key of ["means", "declared"] as const) {
      const messages = nameFaults(ending[key] ?? "", vocabulary);
      faults.push(...messages.map((message) => faultAt(["endings", id, key], message)));
    }
  }
  return faults;
}
