import type { Compiled, Folder } from "../../../engine/editions.js";
import { tagValue } from "../../../ink/marks.js";
import { linesOf } from "../../../ink/source.js";
import type { Survey } from "../../../ink/survey.js";
import { sentences } from "../../../util/english.js";
import { LIMITS } from "../../../util/limits.js";
import { chaptersOf } from "./chapters.js";
import { type ContentData, pictureNamed } from "./content.js";
import { styled } from "./html.js";
import { sourceOf } from "./source.js";

export function hasMarks({ lines }: Survey): boolean {
  return lines.some(({ text, isChoice }) => !isChoice && /^>(?!>>)/.test(text));
}

export function imagesIn({ tags }: Survey): string[] {
  return [...new Set(tags.flatMap(({ text }) => tagValue([text], "image") ?? tagValue([text], "background") ?? []))];
}

/** "the-old-mill" has hyphens in place of spaces. "The Half-Blood" has its own. */
function titleFrom(name: string): string {
  return name.includes(" ") ? name : name.replace(/(?<=[^_-])[-_]+(?=[^_-])/g, " ");
}

export function compileStory(folder: Folder): Compiled {
  const source = sourceOf(folder);
  const { manifest, file, json, survey } = source;

  const globals = survey.tags.flatMap(({ text, isGlobal }) => (isGlobal ? [text] : []));
  const asWords = (text: string): string => styled(text).text || text;
  const told = (name: "title" | "author"): string =>
    manifest[name] ?? asWords(tagValue(globals, name) ?? "").slice(0, LIMITS.nameLength);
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
    sounds: { ...folder.sounds },
    entrances: survey.entrances.filter((knot) => !functions.has(knot)),
    endings: survey.endings,
    unbound: survey.unbound,
    chapters: chaptersOf(source, hasMarks(survey)),
  };
  const covers = manifest.cover ? [manifest.cover] : imagesIn(survey);
  return {
    title: told("title") || titleFrom(folder.name),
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
