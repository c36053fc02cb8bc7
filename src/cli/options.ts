import { resolve } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { between } from "../core/input.js";
import { GAMES } from "../games/catalogue.js";
import { OWN_STORIES, Shelf } from "../table/shelf/shelf.js";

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

export function typedPath(path: string): string {
  return workingFolder() === process.cwd() ? path : resolve(workingFolder(), path);
}

export function storiesOption(): Option {
  return new Option("--stories <dir>", "a folder of your own adventures, each added as a game").argParser(typedPath);
}

export function shelfWith(stories: string | undefined): Shelf {
  const shelf = new Shelf(GAMES).stock(OWN_STORIES);
  return stories === undefined ? shelf : shelf.stock(stories);
}
