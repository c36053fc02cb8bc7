import { posix } from "node:path";

function plain(path: string): string {
  return posix.normalize(path.trim().normalize("NFC").replaceAll("\\", "/"));
}

function loose(path: string): string {
  return path
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, "-")
    .replaceAll("’", "'");
}

/** The file of an adventure that an author means, whichever system's slashes, letter case and spaces they wrote it in. */
export function fileNamed(written: string, files: readonly string[]): string | undefined {
  const path = plain(written);
  const alike = files.filter((file) => loose(plain(file)) === loose(path));
  const closer = alike.filter((file) => file.toLowerCase() === path.toLowerCase());
  return alike.find((file) => file === path) ?? [alike, closer].find(({ length }) => length === 1)?.[0];
}

export function leavesItsFolder(written: string): boolean {
  return /^(\.\.(\/|$)|\/|[a-z]:)/i.test(plain(written));
}

/** The files that an ink source includes, as written, and the line of each. */
export function includesIn(source: string): { name: string; line: number }[] {
  const uncommented = source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/[^\n]/g, ""));
  return uncommented.split("\n").flatMap((text, index) => {
    const name = /^\s*INCLUDE\s+(.*\S)/.exec(text)?.[1];
    return name ? [{ name, line: index + 1 }] : [];
  });
}
