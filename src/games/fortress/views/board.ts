import { facesOf } from "../../../engine/dice.js";
import { memoize } from "../../../util/memoize.js";
import type { Point } from "../../../util/point.js";
import type { House } from "../content/house.js";
import { DIRECTIONS, DOOMS, letterOf } from "../content/maps/map.js";
import type { Terrain } from "../content/maps/terrain.js";
import { rangeOf } from "../queries/words.js";
import { doomedSpace } from "../rules/bram.js";
import { doomAfter } from "../rules/chamber.js";
import { fitsLock } from "../rules/entering.js";
import { GROUND, type Position } from "../rules/position.js";
import { type Layout, layoutOf, type Pane, type Route, UNIT } from "./layout.js";
import { type Legend, legendOf } from "./legend.js";

/** Broken floor, drawn from a space's centre. There are three, so that a trail does not look stamped. */
const PITS = [
  "m-19-18 14 2 9-3 15 2-2 14 2 9-1 13-15-2-9 2-14-2 2-13-2-10z",
  "m-18-19 11 2 14-2 12 2-1 11-2 12 3 12-12 1-13-3-13 2 2-12-2-12z",
  "m-19-19 16 3 10-3 12 1-3 15 3 8-2 14-11-2-12 2-13-1 3-14-3-9z",
];
/** For a map that is only being looked at. */
export const NO_DOOM = -1;

/** Something drawn on a space. `sign` names its symbol. */
interface Token extends Point {
  sign: string;
  label: string;
}

export interface BoardView {
  chapter: string;
  width: number;
  height: number;
  /** For someone who cannot see it. */
  description: string;
  panes: (Pane & { caption: string; floor: string; unit: number; columns: number[]; rows: number[] })[];
  /** The Chamber's, on the board or on the tower's plan of it. */
  sections: (Pane & { number: number; hasBram: boolean })[];
  walls: string;
  pits: string;
  doors: (Point & { isUpright: boolean; isOpen: boolean })[];
  tokens: Token[];
  legend: Legend;
  crosses: Point[];
  trail: Route;
  hero: (Point & { hasOrb: boolean }) | null;
}

const wallsOf = memoize((layout: Layout): string => {
  const { terrain } = layout;
  const half = UNIT / 2;
  const along = ({ x, y }: Point, isUpright: boolean): string =>
    isUpright ? `M${x} ${y - half}v${UNIT}` : `M${x - half} ${y}h${UNIT}`;
  const inner = terrain.map.walls.map((side) => along(layout.middleOf(side), layout.middleOf(side).isUpright));
  const outer = terrain.everywhere.flatMap((space) => {
    const { x, y } = layout.centreOf(space);
    const middles = {
      north: { x, y: y - half },
      east: { x: x + half, y },
      south: { x, y: y + half },
      west: { x: x - half, y },
    };
    const edges = terrain.on(space).feature === "gate" ? [] : DIRECTIONS.filter((way) => !terrain.sideOf(space, way));
    return edges.map((way) => along(middles[way], middles[way].y === y));
  });
  return [...inner, ...outer].join("");
});

function sectionsIn(
  { x, y, width: across, height: down }: Pane,
  rows: House["sections"],
): (Pane & { number: number })[] {
  return rows.flatMap((numbers, row) => {
    const [width, height] = [across / numbers.length, down / rows.length];
    return numbers.map((number, column) => ({ number, x: x + column * width, y: y + row * height, width, height }));
  });
}

export function signOn(
  terrain: Terrain,
  position: Position,
  space: number,
): [sign: string, label?: string] | undefined {
  const { feature, number } = terrain.on(space);
  const { ground, doom, hasOrb, stones, openLocks, at, chapter } = position;
  if (ground[space] === GROUND.rubble) return [chapter === "chamber" ? "cross" : "rubble"];
  if (ground[space] !== GROUND.whole || feature === "floor" || space === at) return undefined;
  switch (feature) {
    case "start":
      return at === null ? ["start"] : undefined;
    case "teleporter":
      return ground[terrain.twinOf(space) ?? -1] === GROUND.crumbled ? undefined : [feature, letterOf(number)];
    case "orb-spot":
      return hasOrb
        ? undefined
        : [
            number === doom ? "orb" : number === doomAfter(doom) && doom !== NO_DOOM ? "orb-next" : feature,
            `${number}`,
          ];
    case "lock": {
      const canOpen = stones.some((stone) => fitsLock(terrain, number, stone));
      return [canOpen || openLocks.includes(number) ? "lock-ready" : feature, rangeOf(terrain, number)];
    }
    default:
      return [feature, number ? `${number}` : ""];
  }
}

export function boardOf(
  terrain: Terrain,
  position: Position,
  house: House,
  lastPath: readonly number[] = [],
): BoardView {
  const layout = layoutOf(terrain);
  const { plan, levels } = layout;
  const { map } = terrain;
  const { at, ground, openDoors, crosses, hasOrb, doom } = position;
  const doomed = doomedSpace(terrain, position);
  const chamber = map.chapter === "chamber" ? levels[0] : plan;
  const twelve = facesOf(DOOMS);
  const tokens = terrain.everywhere.flatMap((space) => {
    const [sign, label = ""] = signOn(terrain, position, space) ?? [];
    return sign ? [{ sign, label, ...layout.centreOf(space) }] : [];
  });
  return {
    ...{ chapter: map.chapter, width: layout.width, height: layout.height, walls: wallsOf(layout) },
    description: `${map.name}, ${map.width} by ${map.height}.${at === null ? "" : ` The hero is at ${terrain.nameOf(at)}.`}`,
    panes: [
      ...levels.map((pane, level) => ({
        ...pane,
        caption: plan ? `Level ${level + 1}` : "",
        floor: map.chapter,
        unit: UNIT,
        columns: facesOf(map.width),
        rows: facesOf(map.height),
      })),
      ...(plan ? [{ ...plan, caption: "The Chamber above", floor: "chamber", columns: twelve, rows: twelve }] : []),
    ],
    sections: (chamber ? sectionsIn(chamber, house.sections) : []).map((section) => ({
      ...section,
      hasBram: !plan && section.number === doom && position.fate !== "won",
    })),
    pits: terrain.everywhere
      .filter((space) => ground[space] === GROUND.crumbled)
      .map((space) => {
        const { x, y } = layout.centreOf(space);
        return `M${x} ${y}${PITS[(space * space + (space >> 2)) % PITS.length]}`;
      })
      .join(""),
    doors: map.doors.map((side) => ({ ...layout.middleOf(side), isOpen: openDoors.includes(side) })),
    tokens: doomed === undefined ? tokens : [{ sign: "doomed", label: "", ...layout.centreOf(doomed) }, ...tokens],
    legend: legendOf(map),
    crosses: plan ? crosses.map((space) => layout.onPlan(space)) : [],
    trail: layout.route(lastPath),
    hero: at === null ? null : { ...layout.centreOf(at), hasOrb },
  };
}
