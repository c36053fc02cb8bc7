import { posix } from "node:path";

function normalised(path: string): string {
  return posix.normalize(path.trim().normalize("NFC").replaceAll("\\", "/"));
}

function looseSpelling(path: string): string {
  return path
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, "-")
    .replaceAll("’", "'");
}

/** The file of an adventure that an author means, whichever system's slashes, letter case and spaces they wrote it in. */
export function fileNamed(written: string, files: readonly string[]): string | undefined {
  const path = normalised(written);
  if (files.includes(path)) return path;
  const alike = files.filter((file) => looseSpelling(normalised(file)) === looseSpelling(path));
  const closer = alike.filter((file) => file.toLowerCase() === path.toLowerCase());
  return [alike, closer].find(({ length }) => length === 1)?.[0];
}

export function leavesItsFolder(written: string): boolean {
  return /^(\.\.(\/|$)|\/|[a-z]:)/i.test(normalised(written));
}

/** The files that an ink source includes, as written, and the line of each. */
export function includesIn(source: string): { name: string; line: number; hasColon: boolean }[] {
  const uncommented = source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/[^\n]/g, ""));
  return uncommented.split("\n").flatMap((text, index) => {
    const mistyped = /^\s*INCLUDE\s*:\s*(.*\.ink)\s*$/i.exec(text)?.[1];
    const name = mistyped ?? /^\s*INCLUDE\s+(.*\S)/.exec(text)?.[1];
    return name ? [{ name, line: index + 1, hasColon: mistyped !== undefined }] : [];
  });
}

/** How the script of Inky's export for the web begins. */
export const WEB_EXPORT: RegExp = /^\s*(?:var|let|const)\s+storyContent\s*=\s*/;
