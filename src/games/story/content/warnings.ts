import type { Folder } from "../../../engine/editions.js";
import { tagValue } from "../../../ink/marks.js";
import { leaksIn } from "../../../ink/privacy.js";
import { slipsAmong } from "../../../ink/slips.js";
import { UNKNOWN } from "../../../ink/survey.js";
import { collectFaults, type Fault } from "../../../util/faults.js";
import { fileNamed, leavesItsFolder } from "../../../util/paths.js";
import { hasMarks, imagesIn } from "./compile.js";
import { pictureFile } from "./content.js";
import { faultsWhere, type Source, sourceOf } from "./source.js";
import { tryOut } from "./trying.js";

/** One line in this many, or fewer. */
const FEW = 5;

function againstPicture(name: string, pictures: readonly string[]): string | undefined {
  if (name.includes(UNKNOWN) || name === "" || pictureFile(name, pictures)) return undefined;
  // ink takes "//" for a comment, so all that is left of a web address may be "https:".
  if (/^([a-z][a-z0-9+.-]+:|\/\/)/i.test(name)) {
    return "This picture is a web address, and nothing is ever fetched. Save it beside the story, and name that file.";
  }
  if (leavesItsFolder(name)) return `${name} is outside this story's folder. Copy it in, and name that.`;
  const elsewhere = pictures.find((file) => fileNamed(name, [file.split("/").at(-1) ?? ""]));
  const cure = elsewhere
    ? `Did you mean "${elsewhere}"?`
    : "Put it there, as a PNG, JPEG, WebP, GIF or SVG. On Home, add the whole folder.";
  return `The picture ${name} is not in this story's folder. ${cure}`;
}

function missingPictures(source: Source, { pictures }: Folder): Fault[] {
  return imagesIn(source.survey).flatMap((name) => {
    const message = againstPicture(name, Object.keys(pictures));
    const namesIt = (code: string): boolean =>
      [...code.matchAll(/#\s*(?:image|background)\s*:([^#\]]*)/gi)].some(([, written = ""]) =>
        written.replaceAll("\\", "").trim().startsWith(name),
      );
    return message ? faultsWhere(source, namesIt, message) : [];
  });
}

function missingSounds(source: Source, { sounds = {} }: Folder): Fault[] {
  const written = source.survey.tags.flatMap(
    ({ text }) => tagValue([text], "audio") || tagValue([text], "audioloop") || [],
  );
  return [...new Set(written)].flatMap((name) => {
    if (name.includes(UNKNOWN) || pictureFile(name, Object.keys(sounds))) return [];
    const message = `The sound ${name} is not in this story's folder, and nothing is ever fetched. Put it there, as an MP3, M4A, Ogg or WAV.`;
    return faultsWhere(source, (code) => /#\s*audio/i.test(code) && code.replaceAll("\\", "").includes(name), message);
  });
}

function missingFunctions(source: Source): Fault[] {
  return source.survey.unbound.flatMap((name) => {
    const message = `${name} is for another engine, so a call does nothing, or asks the Narrator for its result. To answer it in ink, write "=== function ${name}(…) ===".`;
    const declares = (code: string): boolean => /^EXTERNAL\s+([^\s(]+)/.exec(code)?.[1] === name;
    return faultsWhere(source, declares, message).map((fault) => ({ ...fault, isRemark: true }));
  });
}

/** A ">" may be only a prompt or a quotation, and yet it makes a note of every other line. */
function fewMarks(source: Source): Fault[] {
  const lines = source.survey.lines.filter(({ isChoice }) => !isChoice);
  const marked = lines.filter(({ text }) => text.startsWith(">")).length;
  if (!hasMarks(source.survey) || marked * FEW > lines.length) return [];
  const message = `Only ${marked} of ${lines.length} lines start with ">", and the rest are kept off the TV as notes. To show them all, untick that at set-up.`;
  return faultsWhere(source, (code) => /^[-\s]*>(?!>>)/.test(code), message)
    .slice(0, 1)
    .map((fault) => ({ ...fault, isRemark: true }));
}

export function warningsOf(folder: Folder): Fault[] {
  const source = collectFaults([], () => sourceOf(folder));
  if (!source) return [];
  const { warnings, survey, sources } = source;
  // ink does not know that these tags keep a reader from ever coming to the end of a branch.
  const endsByTag = survey.tags.some(({ text }) => /^(restart|unclickable)$/i.test(text));
  return [
    ...warnings.map((each) => (endsByTag && each.message.includes("loose end") ? { ...each, isRemark: true } : each)),
    ...fewMarks(source),
    ...slipsAmong(folder, false),
    ...missingPictures(source, folder),
    ...missingSounds(source, folder),
    ...missingFunctions(source),
    ...(hasMarks(survey) ? sources.flatMap(([file, source]) => leaksIn(file, source)) : []),
    ...tryOut(source),
  ];
}
