import { DIRECTIONS, type Direction, eastOf, type Feature, type FortressMap, type Space, southOf } from "./map.js";

const FLOOR: Space = { feature: "floor", number: 0 };
const OFFSETS: Record<Direction, readonly [number, number]> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

/** Each counts from 1, from the top left of the lowest level. */
export interface Place {
  column: number;
  row: number;
  level: number;
}

/** One side of a space, and what lies beyond it. */
export interface Side {
  id: number;
  direction: Direction;
  beyond: number;
  barrier: "wall" | "door" | null;
}

/** A map, with its geometry worked out once. Spaces are known by their place in `map.spaces`. */
export class Terrain {
  readonly levels: number;
  readonly everywhere: readonly number[];
  readonly #sides: Side[][];
  readonly #holding = new Map<Feature, number[]>();

  constructor(readonly map: FortressMap) {
    this.levels = map.spaces.length / (map.width * map.height);
    this.everywhere = [...map.spaces.keys()];
    const [walls, doors] = [new Set(map.walls), new Set(map.doors)];
    this.#sides = this.everywhere.map((space) =>
      DIRECTIONS.flatMap((direction): Side[] => {
        const { column, row, level } = this.placeOf(space);
        const [across, down] = OFFSETS[direction];
        const beyond = this.spaceAt({ column: column + across, row: row + down, level });
        if (beyond === undefined) return [];
        const id = (across === 0 ? southOf : eastOf)(Math.min(space, beyond));
        return [{ id, direction, beyond, barrier: walls.has(id) ? "wall" : doors.has(id) ? "door" : null }];
      }),
    );
    for (const [space, { feature }] of map.spaces.entries())
      this.#holding.set(feature, [...this.holding(feature), space]);
  }

  on(space: number): Space {
    return this.map.spaces[space] ?? FLOOR;
  }

  holding(feature: Feature): readonly number[] {
    return this.#holding.get(feature) ?? [];
  }

  numbered(feature: Feature, number: number): number | undefined {
    return this.holding(feature).find((space) => this.on(space).number === number);
  }

  twinOf(teleporter: number): number | undefined {
    const { number } = this.on(teleporter);
    return this.holding("teleporter").find((space) => space !== teleporter && this.on(space).number === number);
  }

  /** The map's edge is not among them. */
  sidesOf(space: number): readonly Side[] {
    return this.#sides[space] ?? [];
  }

  sideOf(space: number, direction: Direction): Side | undefined {
    return this.sidesOf(space).find((side) => side.direction === direction);
  }

  isOnTheEdge(space: number): boolean {
    return this.sidesOf(space).length < DIRECTIONS.length;
  }

  placeOf(space: number): Place {
    const { width, height } = this.map;
    const rows = Math.floor(space / width);
    return { column: (space % width) + 1, row: (rows % height) + 1, level: Math.floor(rows / height) + 1 };
  }

  spaceAt({ column, row, level }: Place): number | undefined {
    const { width, height } = this.map;
    const isOnTheMap = Math.min(column, row, level) >= 1 && column <= width && row <= height && level <= this.levels;
    return isOnTheMap ? ((level - 1) * height + row - 1) * width + column - 1 : undefined;
  }

  /** House rule: by Manhattan distance, on one level. */
  within(distance: number, of: number): number[] {
    const centre = this.placeOf(of);
    return this.everywhere.filter((space) => {
      const { column, row, level } = this.placeOf(space);
      return level === centre.level && Math.abs(column - centre.column) + Math.abs(row - centre.row) <= distance;
    });
  }

  /** As commands give it: "8,3" is column 8 and row 3, and "8,3,2" is on level 2. */
  addressOf(space: number): string {
    const { column, row, level } = this.placeOf(space);
    return this.levels > 1 ? `${column},${row},${level}` : `${column},${row}`;
  }

  /** "(8,3)", or "(8,3) on level 2". */
  nameOf(space: number): string {
    const { column, row, level } = this.placeOf(space);
    return `(${column},${row})${this.levels > 1 ? ` on level ${level}` : ""}`;
  }
}
