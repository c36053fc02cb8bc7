import type { Line } from "../engine/story-lines.js";

// The markup that the rules read in a story: a ">" before a line, and tags.

/** The words of a line that is to be read aloud. Every other line is the Narrator's alone. */
export function aloudIn(line: string): string | undefined {
  return line.startsWith(">") ? line.slice(1).trim() : undefined;
}

export function lineFrom(text: string): Line {
  const aloud = aloudIn(text);
  return { text: aloud ?? text, aloud: aloud !== undefined };
}

function unquoted(text: string): string {
  return text.trim().replace(/^["“”„«‘']\s*([^"“”]*?)\s*["“”»’']$/, "$1");
}

/** The tags in a piece of source, as they are written. */
export function tagsIn(code: string): string[] {
  return code.split(/(?<!\\)#/).slice(1);
}

/** What follows `name:` in one of the tags; "" for a bare `name`. */
export function tagValue(tags: readonly string[], name: string): string | undefined {
  for (const tag of tags) {
    const [key = "", ...value] = tag.split(":");
    if (key.trim().toLowerCase() === name) return unquoted(value.join(":"));
  }
  return undefined;
}
