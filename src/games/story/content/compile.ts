import type { Compiled, Folder } from "../../../engine/editions.js";
import { tagValue } from "../../../ink/marks.js";
import { linesOf } from "../../../ink/source.js";
import type { Survey } from "../../../ink/survey.js";
import { sentences } from "../../../util/english.js";
import { type Fault, Faults } from "../../../util/faults.js";
import { LIMITS } from "../../../util/limits.js";
import { chaptersOf } from "./chapters.js";
import { type ContentData, pictureNamed } from "./content.js";
import { faultsWhere, type Source, sourceOf } from "./source.js";

export function hasMarks({ lines }: Survey): boolean {
  return lines.some(({ text, isChoice }) => !isChoice && text.startsWith(">"));
}

export function imagesIn({ tags }: Survey): string[] {
  return [...new Set(tags.flatMap(({ text }) => tagValue([text], "image") ?? []))];
}

export function externalIn(code: string): string | undefined {
  return /^EXTERNAL\s+([^\s(]+)/.exec(code)?.[1];
}

export function withoutFallback(source: Source, name: string): Fault[] {
  const message =
    `The external function ${name} has no fallback, and there is no game engine here to run it. ` +
    `Write "=== function ${name}(…) ===" in ink, with the same parameters.`;
  return faultsWhere(source, (code) => externalIn(code) === name, message);
}

export function compileStory(folder: Folder): Compiled {
  const source = sourceOf(folder);
  const { manifest, file, json, survey } = source;
  if (survey.unbound.length > 0) throw new Faults(survey.unbound.flatMap((name) => withoutFallback(source, name)));

  const globals = survey.tags.flatMap(({ text, isGlobal }) => (isGlobal ? [text] : []));
  const told = (name: "title" | "author"): string =>
    manifest[name] ?? tagValue(globals, name)?.slice(0, LIMITS.nameLength) ?? "";
  const { pictures } = folder;
  // Compiled, a function that nothing calls looks like any knot.
  const lines = source.sources.flatMap(([, text]) => linesOf(text));
  const functions = new Set(lines.flatMap(({ knot, inFunction }) => (inFunction ? [knot] : [])));
  const content: ContentData = {
    file,
    json,
    author: told("author"),
    hasMarks: hasMarks(survey),
    pictures,
    entrances: survey.entrances.filter((knot) => !functions.has(knot)),
    endings: survey.endings,
    chapters: chaptersOf(source, hasMarks(survey)),
  };
  const covers = manifest.cover ? [manifest.cover] : imagesIn(survey);
  return {
    title: told("title") || folder.name,
    blurb:
      manifest.blurb ??
      sentences(
        content.author ? `An ink story by ${content.author}.` : "An ink story.",
        "You pick, or the phones vote.",
      ),
    cover: covers.map((name) => pictureNamed(name, pictures)).find(Boolean) ?? null,
    content,
  };
}
