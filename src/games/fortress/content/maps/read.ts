import * as z from "zod";
import { type Complain, type Fault, Faults } from "../../../../util/faults.js";
import { between, filledName } from "../../../../util/input.js";
import { isBlank } from "../../../../util/yaml/normalise.js";
import { draftYaml } from "../../../../util/yaml.js";
import { needsOf } from "./check.js";
import { type Grid, readGrid, type TypedLine } from "./grid.js";
import { DOOMS, DRAWN_CHAPTERS, type DrawnChapter, type FortressMap, LOCKS } from "./map.js";
import { Terrain } from "./terrain.js";

const RANGE = /^(\d+)(?:\s*\p{Pd}\s*(\d+))?$/u;
const LOCKS_IN_WORDS = `must be ${LOCKS} ranges within 1 to ${DOOMS}, such as 1-3, 4-6, 7-9, 10-12`;

function locksFrom(typed: string): FortressMap["locks"] {
  return typed.split(",").map((range) => {
    const [, from, to = from] = RANGE.exec(range.trim()) ?? [];
    return { from: Number(from), to: Number(to) };
  });
}

function areLocks(typed: string): boolean {
  const locks = locksFrom(typed);
  return locks.length === LOCKS && locks.every(({ from, to }) => from >= 1 && from <= to && to <= DOOMS);
}

const headSchema = z.strictObject({
  name: filledName,
  chapter: z.enum(DRAWN_CHAPTERS),
  terror: between(2, 30).optional(),
  locks: z.string().refine(areLocks, LOCKS_IN_WORDS).default("1-3, 4-6, 7-9, 10-12"),
  tutorial: z.boolean().default(false),
});

/** Blank lines and comments part the levels. A level may be indented, as a whole. */
function levelsIn(lines: readonly TypedLine[]): TypedLine[][] {
  const levels: TypedLine[][] = [[]];
  for (const line of lines) {
    if (isBlank(line.text)) levels.push([]);
    else levels.at(-1)?.push(line);
  }
  return levels
    .filter((level) => level.length > 0)
    .map((level) => {
      const indent = /^\s*/.exec(level[0]?.text ?? "")?.[0] ?? "";
      const unindented = (text: string): string => (text.startsWith(indent) ? text.slice(indent.length) : text);
      return level.map(({ number, text }) => ({ number, text: unindented(text).replaceAll("\u00a0", " ").trimEnd() }));
    });
}

function gridsIn(lines: readonly TypedLine[], chapter: DrawnChapter, complain: Complain): Grid[] {
  const grids: Grid[] = [];
  for (const level of levelsIn(lines)) {
    const grid = readGrid(level, chapter, grids.length * (grids[0]?.spaces.length ?? 0), complain);
    const [{ width, height } = grid ?? { width: 0, height: 0 }] = grids;
    const line = level[0]?.number ?? 1;
    if (grid && (grid.width !== width || grid.height !== height))
      complain(line, `This level is ${grid.width} by ${grid.height}. Make it ${width} by ${height}, like the first.`);
    if (grid) grids.push(grid);
  }
  return grids;
}

/** A few lines of YAML, and then the levels from the lowest up. It throws all the Faults that it finds. */
export function readMap(file: string, text: string, usualTerror: Record<DrawnChapter, number>): FortressMap {
  const lines = text.split("\n").map((each, place) => ({ number: place + 1, text: each }));
  const top = lines.findIndex((line) => /^\s*[+|]/.test(line.text));
  const typedHead = lines.slice(0, top < 0 ? undefined : top).map((line) => line.text);
  const { value: head, draft, faults: headFaults } = draftYaml(file, typedHead.join("\n"), headSchema);
  const faults: Fault[] = [...headFaults];
  const complain: Complain = (line, message) => void faults.push({ file, line, message });
  if (top < 0)
    complain(lines.length, "There is no level here. Draw one below the name and chapter, starting with +---+");
  const grids = top >= 0 && draft?.chapter ? gridsIn(lines.slice(top), draft.chapter, complain) : [];
  const [lowest] = grids;
  if (!head || !lowest || faults.length > 0) throw new Faults(faults);

  const { name, chapter, terror = usualTerror[chapter], tutorial: isTutorial } = head;
  const map: FortressMap = {
    ...{ name, chapter, terror, isTutorial, width: lowest.width, height: lowest.height },
    locks: chapter === "crypt" ? locksFrom(head.locks) : [],
    spaces: grids.flatMap(({ spaces }) => spaces),
    walls: grids.flatMap(({ walls }) => walls),
    doors: grids.flatMap(({ doors }) => doors),
  };
  const lineOf = grids.flatMap((grid) => grid.lines);
  for (const { space, message } of needsOf(new Terrain(map)))
    complain(space === undefined ? top + 1 : (lineOf[space] ?? 1), message);
  if (faults.length > 0) throw new Faults(faults);
  return map;
}
