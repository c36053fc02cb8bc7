import { resolve } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { Catalog, OWN_STORIES } from "../catalog/catalog.js";
import { GAMES } from "../games/index.js";
import { between } from "../util/input.js";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = between(least, most).safeParse(/^\d+$/.test(text) ? Number(text) : text).data;
    if (number === undefined) throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return number;
  };
}

/** `npm start` runs in the package's folder, wherever it was typed. */
export function workingFolder(): string {
  return (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) || process.cwd();
}

export function resolveUserPath(path: string): string {
  return workingFolder() === process.cwd() ? path : resolve(workingFolder(), path);
}

export function storiesOption(): Option {
  return new Option("--stories <dir>", "a folder of your own adventures, each added as a game").argParser(
    resolveUserPath,
  );
}

export function catalogWith(stories: string | undefined): Catalog {
  const catalog = new Catalog(GAMES).load(OWN_STORIES);
  return stories === undefined ? catalog : catalog.load(stories);
}
