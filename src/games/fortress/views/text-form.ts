import { facesOf } from "../../../engine/dice.js";
import { offsetInWords, type TextForm, textForm } from "../../../engine/text-form.js";
import { andList, capitalised, compact, counted, phrases, sentences } from "../../../util/english.js";
import { DIRECTIONS, type Direction } from "../content/maps/map.js";
import type { Side } from "../content/maps/terrain.js";
import { dieInWords } from "../queries/words.js";
import type { Query } from "../query.js";
import { doomedSpace } from "../rules/bram.js";
import { chamberAddress } from "../rules/chamber.js";
import { GROUND, isOpen } from "../rules/position.js";
import { signOn } from "./board.js";

const GOALS = "Goals";
const DANGERS = "Dangers";
const PRIZES = "Relics and Lore Stones";
const OTHERS = "Other places";

/** For each sign on the board, its list and its name. "$" stands for its label. */
const SIGNS: Record<string, [list: string, name: string]> = {
  orb: [GOALS, "the Orb, on spot $"],
  gate: [GOALS, "a gate"],
  lock: [GOALS, "lock $"],
  "lock-ready": [GOALS, "lock $ (you have its stone)"],
  key: [GOALS, "a key"],
  stairs: [GOALS, "the stairs"],
  monster: [DANGERS, "a monster"],
  trap: [DANGERS, "a trap"],
  relic: [PRIZES, "relic $"],
  stone: [PRIZES, "Lore Stone $"],
  start: [OTHERS, "a start"],
  "orb-next": [OTHERS, "Orb spot $ (the Orb's next)"],
  "orb-spot": [OTHERS, "Orb spot $"],
  teleporter: [OTHERS, "teleporter $"],
  "orb-teleporter": [OTHERS, "Orb teleporter $"],
};

function thingOn({ terrain, position }: Query, space: number): { list: string; name: string } | undefined {
  const [sign = "", label = ""] = signOn(terrain, position, space) ?? [];
  const [list, name] = SIGNS[sign] ?? [];
  if (!list || !name) return undefined;
  const doomed = space === doomedSpace(terrain, position) ? " (Bram's target)" : "";
  return { list, name: name.replace("$", label).trim() + doomed };
}

function holeIn({ position }: Query, space: number): string | undefined {
  if (isOpen(position, space)) return undefined;
  if (position.ground[space] === GROUND.crumbled) return "crumbled floor";
  return position.chapter === "chamber" ? "an X" : "rubble";
}

function barrierOn({ position }: Query, { barrier, id }: Side): string | undefined {
  if (barrier === "wall") return "a wall";
  return barrier === "door" && !position.openDoors.includes(id) ? "a shut door" : undefined;
}

/** All that a straight walk would meet, up to what stops it. */
function lookFrom(query: Query, from: number, way: Direction): string {
  const met: string[] = [];
  let steps = 0;
  let side = query.terrain.sideOf(from, way);
  while (side && !barrierOn(query, side) && !holeIn(query, side.beyond)) {
    steps++;
    const thing = thingOn(query, side.beyond);
    if (thing) met.push(`${thing.name} at ${steps}`);
    side = query.terrain.sideOf(side.beyond, way);
  }
  const stop = side ? (barrierOn(query, side) ?? holeIn(query, side.beyond)) : "the edge";
  const reach = steps > 0 ? `${counted(steps, "space")}, then ${stop}` : stop;
  return sentences(`${capitalised(way)}: ${reach}.`, met.length > 0 && `On the way: ${met.join("; ")}.`);
}

/** How far a space is from the hero, whatever is between. Nothing, if it is on another level. */
function offsetOf({ terrain, position: { at } }: Query, space: number): [east: number, south: number] | undefined {
  const [here, there] = [terrain.placeOf(at ?? 0), terrain.placeOf(space)];
  return at === null || here.level !== there.level ? undefined : [there.column - here.column, there.row - here.row];
}

function nearestFirst(query: Query, spaces: readonly number[]): number[] {
  const far = (space: number): number => {
    const [east, south] = offsetOf(query, space) ?? [query.terrain.everywhere.length, 0];
    return Math.abs(east) + Math.abs(south);
  };
  return spaces.toSorted((one, other) => far(one) - far(other));
}

function whereIs(query: Query, space: number): string {
  const offset = offsetOf(query, space);
  return phrases(offset && offsetInWords(...offset), `at ${query.terrain.nameOf(space)}`);
}

function bramsSection(query: Query): string[] {
  const { terrain, position } = query;
  if (position.chapter !== "chamber" || position.fate === "won") return [];
  const spaces = terrain.everywhere.filter((space) => terrain.on(space).number === position.doom);
  const [nearest] = nearestFirst(query, spaces).filter((space) => space === position.at || isOpen(position, space));
  const [first = 0, last = 0] = [spaces[0], spaces.at(-1)];
  const reach = nearest === undefined ? "None of it is free." : `Its nearest free space: ${whereIs(query, nearest)}.`;
  return [
    sentences(
      `Bram: section ${position.doom}, from ${terrain.nameOf(first)} to ${terrain.nameOf(last)}.`,
      position.at !== null && (nearest === position.at ? "You are in it." : reach),
    ),
  ];
}

/** Each side is told once, with the space to its west or north. */
function spaceInWords(query: Query, space: number): string {
  const sides = query.terrain.sidesOf(space).filter(({ direction }) => direction === "east" || direction === "south");
  return phrases(
    space === query.position.at ? "you" : (holeIn(query, space) ?? thingOn(query, space)?.name),
    ...sides.map((side) => side.barrier && `${barrierOn(query, side) ?? "an open door"} to the ${side.direction}`),
  );
}

function rowsOf(query: Query): Record<string, string[]> {
  const { terrain } = query;
  const rowInWords = (row: number, level: number): string => {
    const spaces = facesOf(terrain.map.width).flatMap((column) => {
      const words = spaceInWords(query, terrain.spaceAt({ column, row, level }) ?? 0);
      return words ? [`Column ${column}: ${words}.`] : [];
    });
    return `Row ${row}. ${spaces.join(" ") || "Clear."}`;
  };
  return Object.fromEntries(
    facesOf(terrain.levels).map((level) => [
      terrain.levels > 1 ? `Level ${level}, row by row` : "Row by row",
      facesOf(terrain.map.height).map((row) => rowInWords(row, level)),
    ]),
  );
}

function newsOf({ terrain, position, state }: Query): string[] {
  if (state.stage !== "board") return [];
  const { at, chapter, dice, round, terror, doom, fortitude, bram } = position;
  const left = dice.filter(({ isUsed }) => !isUsed).map(dieInWords);
  const isChamber = chapter === "chamber";
  return compact(
    at !== null && `You are at ${terrain.nameOf(at)}${isChamber ? `, in section ${terrain.on(at).number}` : ""}.`,
    left.length > 0 && `Dice left: ${andList(left)}.`,
    isChamber
      ? `Round ${round}. Your Fortitude ${fortitude}, Bram's ${bram}. He is in section ${doom}.`
      : `Round ${round}. Terror ${terror} of ${terrain.map.terror}. Doom ${doom}.`,
  );
}

export function textFormOf(query: Query): TextForm {
  const { terrain, position } = query;
  const { at, chapter, crosses } = position;
  const { name, width, height } = terrain.map;
  const marked = terrain.everywhere.filter((space) => signOn(terrain, position, space));
  const things = nearestFirst(query, marked).flatMap((space) => {
    const thing = thingOn(query, space);
    return thing ? [{ list: thing.list, line: `${capitalised(thing.name)}: ${whereIs(query, space)}.` }] : [];
  });
  const listed = (wanted: string): string[] => things.filter(({ list }) => list === wanted).map(({ line }) => line);
  return textForm("The map in words", newsOf(query), {
    "Around you": at === null ? [] : DIRECTIONS.map((way) => lookFrom(query, at, way)),
    [GOALS]: [...bramsSection(query), ...listed(GOALS)],
    [DANGERS]: listed(DANGERS),
    [PRIZES]: listed(PRIZES),
    [OTHERS]: listed(OTHERS),
    "In the Chamber above": chapter === "tower" ? crosses.map((space) => `An X on (${chamberAddress(space)}).`) : [],
    "The whole map": [
      `${name}: ${width} columns by ${height} rows. A place is its column and then its row, from the north-west corner.`,
    ],
    ...rowsOf(query),
  });
}
