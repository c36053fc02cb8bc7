import type { Folder } from "../../../engine/editions.js";
import { codeLinesOf } from "../../../ink/code.js";
import { gather, isRules } from "../../../ink/includes.js";
import { tagsIn, tagValue } from "../../../ink/marks.js";
import { isTypoOf } from "../../../util/english.js";
import type { Fault } from "../../../util/faults.js";
import { LIMITS } from "../../../util/limits.js";
import { fileNamed } from "../../../util/paths.js";
import { DIFFICULTIES, MEANS } from "../rules/actions.js";
import { lostFile } from "./check.js";
import { type Complaints, faultOn, type Line, stockIn } from "./single-file-entries.js";

// A story with no adventure.yaml, played as an adventure of one site. Its manifest is made up from its own lines.

/** Whether a rules.ink is ours, and not an author's own file of the same name. */
function isOurRules(text: string): boolean {
  return text.includes("# rules: test");
}

function filesOf({ story = "", texts }: Folder): [string, string][] {
  // Ours is not among the folder's files until a game has taken the story.
  return [...gather(story, { "rules.ink": "# rules: test", ...texts }).texts];
}

function linesIn(files: readonly [string, string][]): Line[] {
  return files
    .filter(([file, text]) => !(isRules(file) && isOurRules(text)))
    .flatMap(([file, text]) =>
      codeLinesOf(text).map((line) => {
        const tags = line.kind === "logic" ? [] : tagsIn(line.code);
        return { ...line, file, tags };
      }),
    );
}

/**
 * A mistyped action counts, or the story would be taken for a plain one and its notes projected. A stage direction
 * on a line of prose, such as `# action: bow`, does not.
 */
function hasAction({ kind, tags }: Line): boolean {
  return tags.some((tag) => {
    const words = tag.toLowerCase().match(/\p{L}+/gu) ?? [];
    const ours = [DIFFICULTIES, MEANS].filter((list: readonly string[]) => words.some((word) => list.includes(word)));
    if (kind === "choice" && (/^\s*action\s*:/i.test(tag) || ours.length === 2)) return true;
    return ours.length > 0 && (words[0] === "action" || isTypoOf(words[0] ?? "", "action"));
  });
}

export function isLoneAdventure(folder: Folder): boolean {
  if (!/\.ink$/i.test(folder.story ?? "")) return false;
  const files = filesOf(folder);
  return files.some(([file, text]) => isRules(file) && isOurRules(text)) || linesIn(files).some(hasAction);
}

/** The one site has one picture, which is the first. */
function pictureIn(lines: readonly Line[], folder: Folder, warnings: Fault[]): string | undefined {
  const pictures = Object.keys(folder.pictures);
  let first: string | undefined;
  for (const line of lines) {
    const written = tagValue(line.tags, "image");
    if (!written) continue;
    const found = fileNamed(written, pictures);
    first ??= found;
    if (!found) warnings.push(faultOn(line, lostFile(written, "a picture", pictures)));
    else if (found !== first)
      warnings.push(
        faultOn(line, `One ink file shows only its first picture, ${first}. For more, use dreamscape new.`),
      );
  }
  return first;
}

function storyWarnings(lines: readonly Line[], file: string): Fault[] {
  const warnings: Fault[] = [];
  if (!lines.some(({ content }) => content.startsWith(">")))
    warnings.push({ file, line: 1, message: "The TV will show no words. Start each line that is read aloud with >" });
  const hub = lines.filter(({ knot }) => knot.toLowerCase() === "hub");
  const isEndless = hub.some(({ code, bullets, condition }) => code.startsWith("+") && bullets === 1 && !condition);
  if (hub[0] && isEndless && !lines.some(({ bare }) => /->\s*(END|ending|die|drift|leave|leave_by)\b/i.test(bare)))
    warnings.push(faultOn(hub[0], "This hub is a dead end. Give the story a way to -> END or -> ending(...)."));
  return warnings;
}

/** The adventure.yaml that a lone story would have had, and whatever is wrong in the lines that it was made from. */
export function manifestFor(folder: Folder): Complaints & { yaml: string } {
  const files = filesOf(folder);
  const lines = linesIn(files);
  const faults: Fault[] = Object.entries(folder.texts)
    .filter(([file, text]) => isRules(file) && !isOurRules(text))
    .map(([file]) => ({
      file,
      line: 1,
      message: "A story with # action: needs our rules.ink, and this file has its name. Call it something else.",
    }));
  const warnings = storyWarnings(lines, folder.story ?? "");
  const title = (lines.map(({ tags }) => tagValue(tags, "title")).find(Boolean) ?? folder.name).slice(
    0,
    LIMITS.nameLength,
  );
  const picture = pictureIn(lines, folder, warnings);
  const manifest = {
    title,
    party: "together",
    opening: { picture },
    first: "story",
    sites: { story: { name: title, title, story: folder.story, picture } },
    ...stockIn(lines, { faults, warnings }),
  };
  return { yaml: JSON.stringify(manifest), faults, warnings };
}
