import type { Complain } from "../../../../util/faults.js";
import { DOOMS, type DrawnChapter, eastOf, type Feature, LOCKS, type Space, southOf } from "./map.js";

// One level, as it is typed. Each space is three characters wide, and each side has one between:
//
//   +---+---+---+
//   | @   r1| ^ |
//   +   +-D-+   +

const PITCH = 4;
const LARGEST_SIDE = 25;

export interface TypedLine {
  number: number;
  text: string;
}

export interface Grid {
  width: number;
  height: number;
  spaces: Space[];
  /** The line that each space is on. */
  lines: number[];
  walls: number[];
  doors: number[];
}

interface Mark {
  feature: Feature;
  /** The highest number that may follow it. */
  most?: number;
}

const EVERYWHERE: Record<string, Mark> = {
  "": { feature: "floor" },
  ".": { feature: "floor" },
  "@": { feature: "start" },
  "^": { feature: "trap" },
};
const INDOORS: Record<string, Mark> = {
  ...EVERYWHERE,
  r: { feature: "relic" },
  o: { feature: "orb-teleporter", most: 6 },
};
const MARKS: Record<DrawnChapter, Record<string, Mark>> = {
  garden: {
    ...EVERYWHERE,
    r: { feature: "relic", most: DOOMS },
    o: { feature: "orb-spot", most: DOOMS },
    g: { feature: "gate" },
  },
  crypt: { ...INDOORS, s: { feature: "stone", most: DOOMS }, l: { feature: "lock", most: LOCKS } },
  tower: { ...INDOORS, k: { feature: "key" }, m: { feature: "monster" }, ">": { feature: "stairs" } },
};

function spaceFrom(typed: string, chapter: DrawnChapter): Space | string {
  const word = typed.toLowerCase();
  if (/^t[a-z]$/.test(word)) return { feature: "teleporter", number: word.charCodeAt(1) - "a".charCodeAt(0) + 1 };
  const [, sign = word, digits = ""] = /^(\D?)(\d*)$/.exec(word) ?? [];
  const { feature, most = 0 } = (Object.hasOwn(MARKS[chapter], sign) && MARKS[chapter][sign]) || {};
  const number = Number(digits);
  if (feature && (most === 0 ? digits === "" : number >= 1 && number <= most)) return { feature, number };
  const known = Object.entries(MARKS[chapter]).flatMap(([each, mark]) =>
    each ? [mark.most ? `${each}1 to ${each}${mark.most}` : each] : [],
  );
  return `"${typed}" is not a space in a ${chapter}. Use one of: ${[...known, "tA to tZ"].join(", ")}`;
}

function barrierFrom(typed: string, wall: RegExp): "wall" | "door" | "open" | undefined {
  if (/^[-–— ]?d[-–— ]?$/i.test(typed)) return "door";
  return wall.test(typed) ? "wall" : typed.trim() === "" ? "open" : undefined;
}

/** A line that has slipped sideways would misplace all that follows it, so the shape is checked first. */
function shapeFault(lines: readonly TypedLine[], length: number): [number, string] | undefined {
  const [first, last] = [lines[0]?.number ?? 1, lines.at(-1)?.number ?? 1];
  if (length % PITCH !== 1 || length === 1)
    return [first, "A level's top edge is +---+---+, with three dashes for each space."];
  if (Math.max((length - 1) / PITCH, (lines.length - 1) / 2) > LARGEST_SIDE)
    return [first, `A level may be at most ${LARGEST_SIDE} spaces each way.`];
  for (const [place, { number, text }] of lines.entries()) {
    if (text.includes("\t")) return [number, "A tab has no fixed width, so the columns are unclear. Use spaces."];
    const isRuled = place % 2 === 0;
    if (isRuled !== text.startsWith("+"))
      return [
        number,
        "Lines of spaces take turns with lines that start with +. One is missing above, or this one has slipped.",
      ];
    if (text.length > length || (text.length < length && (isRuled || text.endsWith("|"))))
      return [number, `This line is ${text.length} characters long, and the top edge is ${length}. Line them up.`];
    const slip = [...text].findIndex((sign, column) => isRuled && (sign === "+") !== (column % PITCH === 0));
    if (slip >= 0)
      return [number, `Character ${slip + 1} is out of line. There is a + at every fourth, and nowhere else.`];
  }
  return lines.length % 2 === 0 || lines.length === 1
    ? [last, "This level needs its bottom edge, +---+---+."]
    : undefined;
}

/** `first` is the number of its first space, which follows the last of the level below. */
export function readGrid(
  lines: readonly TypedLine[],
  chapter: DrawnChapter,
  first: number,
  complain: Complain,
): Grid | undefined {
  const length = lines[0]?.text.length ?? 0;
  const fault = shapeFault(lines, length);
  if (fault) return void complain(...fault);
  const [width, height] = [(length - 1) / PITCH, (lines.length - 1) / 2];
  const grid: Grid = { width, height, spaces: [], lines: [], walls: [], doors: [] };
  const typedAt = (line: number, from: number, count: number): string =>
    (lines[line]?.text ?? "").padEnd(length).slice(from, from + count);

  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [line, left, id] = [2 * row + 1, PITCH * column, first + grid.spaces.length];
      const at = (place: number, message: string): void =>
        complain(lines[place]?.number ?? 1, `Column ${column + 1}: ${message}`);
      const space = spaceFrom(typedAt(line, left + 1, 3).trim(), chapter);
      if (typeof space === "string") at(line, space);
      grid.spaces.push(typeof space === "string" ? { feature: "floor", number: 0 } : space);
      grid.lines.push(lines[line]?.number ?? 1);

      const readSide = (place: number, typed: string, side: number | "edge"): void => {
        const barrier = barrierFrom(typed, place === line ? /^\|$/ : /^[-–—]{3}$/);
        const isGateway = barrier === "open" && grid.spaces.at(-1)?.feature === "gate";
        if (!barrier)
          at(
            place,
            `"${typed.trim()}" stands where a side goes. Use ${place === line ? "|" : "---"} for a wall, D for a door, or leave it blank.`,
          );
        else if (side === "edge" && barrier !== "wall" && !isGateway)
          at(place, "The map's edge is a wall, except beside a gate. Close it.");
        else if (barrier === "door" && chapter === "garden")
          at(place, "Doors begin in the crypt. Make this a wall, or leave it open.");
        else if (side !== "edge" && barrier !== "open") grid[`${barrier}s`].push(side);
      };
      if (row === 0) readSide(0, typedAt(0, left + 1, 3), "edge");
      if (column === 0) readSide(line, typedAt(line, 0, 1), "edge");
      readSide(line, typedAt(line, left + PITCH, 1), column === width - 1 ? "edge" : eastOf(id));
      readSide(line + 1, typedAt(line + 1, left + 1, 3), row === height - 1 ? "edge" : southOf(id));
    }
  }
  return grid;
}
