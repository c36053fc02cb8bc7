import type { Fault } from "../../../core/faults.js";
import type { Folder } from "../../../core/library.js";
import { messageOf } from "../../../core/refusal.js";
import { allOf, unknownWord } from "../../../core/words.js";
import type { YamlFile } from "../../../core/yaml.js";
import { linesOf } from "../../../ink/source.js";
import { parseAction } from "../fate/actions.js";
import { endingsOf, storyFileOf } from "./adventure.js";
import type { Manifest } from "./manifest.js";
import { type Spans, VALUES, valuesIn } from "./spans.js";
import { readTags } from "./tags.js";

type Path = readonly string[];
type Kinds = Record<"a site" | "a creature" | "an item" | "a bonus" | "an ending", string[]>;

function kindsIn(manifest: Manifest): Kinds {
  return {
    "a site": Object.keys(manifest.sites),
    "a creature": Object.keys(manifest.creatures),
    "an item": Object.keys(manifest.items),
    "a bonus": Object.keys(manifest.bonuses),
    "an ending": Object.keys(endingsOf(manifest)),
  };
}

/** Whatever adventure.yaml names must exist, and each row of its chart must cover every card once. */
export function manifestFaults({ value: manifest, faultAt }: YamlFile<Manifest>, folder: Folder): Fault[] {
  const faults: Fault[] = [];
  const known = {
    ...kindsIn(manifest),
    "a picture": Object.keys(folder.pictures),
    "a file": Object.keys(folder.texts),
  };

  function mustBe(kind: keyof typeof known, name: string | undefined, ...path: Path): void {
    if (name && !known[kind].includes(name)) faults.push(faultAt(path, unknownWord(name, kind, known[kind])));
  }

  function checkSpans(spans: Spans, kind: keyof Kinds, ...path: Path): number[] {
    const covered: number[] = [];
    for (const [span, name] of Object.entries(spans)) {
      const values = valuesIn(span);
      const twice = values.find((value) => covered.includes(value));
      if (values.length === 0)
        faults.push(faultAt([...path, span], `"${span}" is not a span of card values, such as 1-3.`));
      if (twice) faults.push(faultAt([...path, span], `The value ${twice} is given twice here. Make the spans meet.`));
      mustBe(kind, name, ...path, span);
      covered.push(...values);
    }
    return covered;
  }

  for (const key of ["first", "wake", "dawn"] as const) mustBe("a site", manifest[key], key);
  for (const key of ["opening", "closing"] as const) mustBe("a picture", manifest[key].picture, key, "picture");
  mustBe("a file", manifest.frame, "frame");
  mustBe("a picture", manifest.stranger, "stranger");
  for (const [id, { hurry }] of Object.entries(manifest.lengths)) mustBe("a site", hurry?.to, "lengths", id, "hurry");
  for (const [id, site] of Object.entries(manifest.sites)) {
    mustBe("a file", storyFileOf(id, site), "sites", id, "story");
    mustBe("a picture", site.picture, "sites", id, "picture");
    for (const [key, { picture }] of Object.entries(site.scenery))
      mustBe("a picture", picture, "sites", id, "scenery", key);
    checkSpans(site.meetings, "a creature", "sites", id, "meetings");
  }
  for (const [id, row] of Object.entries(manifest.chart)) {
    mustBe("a site", id, "chart", id);
    const covered = checkSpans(row, "a site", "chart", id);
    const gaps = VALUES.filter((value) => !covered.includes(value)).map(String);
    if (gaps.length > 0)
      faults.push(faultAt(["chart", id], `From ${id}, nothing is given for ${allOf(gaps)}. Cover 1 to 10.`));
  }
  for (const [id, { portrait, looks }] of Object.entries(manifest.creatures)) {
    mustBe("a picture", portrait, "creatures", id, "portrait");
    for (const [key, look] of Object.entries(looks)) {
      mustBe("a picture", look.portrait, "creatures", id, "looks", key);
      mustBe("a creature", look.like, "creatures", id, "looks", key);
    }
  }
  for (const [id, { seems, use }] of Object.entries(manifest.items)) {
    mustBe("an item", seems, "items", id, "seems");
    mustBe("a bonus", use?.bonus, "items", id, "use");
  }
  for (const [id, { seems }] of Object.entries(manifest.bonuses)) mustBe("a bonus", seems, "bonuses", id, "seems");
  return faults;
}

/** The functions and knots of rules.ink whose first argument names something in adventure.yaml. */
const CALLS: Record<keyof Kinds, RegExp> = {
  "a site": /\b(?:go|place)\(\s*"([^"{]*)"/g,
  "a creature": /\b(?:fight|ambush|strike|the|an|he|him|his|appear|appear_as|vanish|here|standing)\(\s*"([^"{]*)"/g,
  "an item": /\b(?:has|give|give_some|give_brittle|take|take_some|breaks)\(\s*"([^"{]*)"/g,
  "a bonus": /\b(?:bonus|has_bonus|end_bonus)\(\s*"([^"{]*)"/g,
  "an ending": /\bending\(\s*"([^"{]*)"/g,
};

function complaintOf(read: () => unknown): string[] {
  try {
    read();
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}

/** Misspelt names and actions, as far as they are written out. Computed ones are checked as they are played. */
export function storyFaults(file: string, source: string, manifest: Manifest): Fault[] {
  const known = kindsIn(manifest);
  return linesOf(source).flatMap(({ code, label, number }) => {
    const names = (Object.keys(CALLS) as (keyof Kinds)[]).flatMap((kind) =>
      [...code.matchAll(CALLS[kind])].flatMap(([, name = ""]) =>
        known[kind].includes(name) ? [] : [unknownWord(name, kind, known[kind])],
      ),
    );
    const tests = [...code.matchAll(/\b(?:test|test_to)\(\s*"([^"{]*)"/g)].flatMap(([, action = ""]) =>
      complaintOf(() => parseAction(action)),
    );
    const writtenTags = label
      .split("#")
      .slice(1)
      .filter((tag) => !tag.includes("{"));
    const stray = /\][^[]*#\s*action:/i.test(code) ? ["An action tag goes inside its choice's brackets."] : [];
    const messages = [...names, ...tests, ...complaintOf(() => readTags(writtenTags)), ...stray];
    return messages.map((message) => ({ file, line: number, message }));
  });
}
