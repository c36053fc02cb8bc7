import { memoize } from "../../../util/memoize.js";
import type { Point } from "../../../util/point.js";
import { DOOMS } from "../content/maps/map.js";
import type { Terrain } from "../content/maps/terrain.js";

/** The side of one space, in the drawing's units. */
export const UNIT = 40;
/** Room for the numbers of columns and rows, and for a level's name. */
const MARGIN = 22;
const CAPTION = 22;
const PANES_ACROSS = 2;

export interface Pane extends Point {
  width: number;
  height: number;
}

/** SVG paths for the steps of a move, and for its jumps. */
export interface Route {
  steps: string;
  jumps: string;
}

/** Where everything goes in a map's drawing. A tower's levels stand two abreast, with the Chamber after them. */
export class Layout {
  readonly width: number;
  readonly height: number;
  readonly levels: Pane[];
  /** The small plan on which a tower's Xs are marked. */
  readonly plan: (Pane & { unit: number }) | null;

  constructor(readonly terrain: Terrain) {
    const [width, height] = [terrain.map.width * UNIT, terrain.map.height * UNIT];
    const isTower = terrain.map.chapter === "tower";
    const top = MARGIN + (isTower ? CAPTION : 0);
    const paneAt = (place: number): Pane => ({
      x: MARGIN + (place % PANES_ACROSS) * (width + MARGIN + 8),
      y: top + Math.floor(place / PANES_ACROSS) * (height + top),
      width,
      height,
    });
    this.levels = Array.from({ length: terrain.levels }, (_, level) => paneAt(level));
    const side = Math.min(width, height);
    this.plan = isTower ? { ...paneAt(terrain.levels), width: side, height: side, unit: side / DOOMS } : null;
    const panes = [...this.levels, ...(this.plan ? [this.plan] : [])];
    this.width = Math.max(...panes.map((pane) => pane.x + pane.width)) + 8;
    this.height = Math.max(...panes.map((pane) => pane.y + pane.height)) + 8;
  }

  centreOf(space: number): Point {
    const { column, row, level } = this.terrain.placeOf(space);
    const { x = 0, y = 0 } = this.levels[level - 1] ?? {};
    return { x: x + (column - 0.5) * UNIT, y: y + (row - 0.5) * UNIT };
  }

  /** The middle of a side, and whether it runs up and down. */
  middleOf(side: number): Point & { isUpright: boolean } {
    const { x, y } = this.centreOf(Math.floor(side / 2));
    const isUpright = side % 2 === 0;
    return isUpright ? { x: x + UNIT / 2, y, isUpright } : { x, y: y + UNIT / 2, isUpright };
  }

  /** A space of the Chamber, on the small plan. */
  onPlan(space: number): Point {
    const { x = 0, y = 0, unit = 0 } = this.plan ?? {};
    return {
      x: Math.round(x + ((space % DOOMS) + 0.5) * unit),
      y: Math.round(y + (Math.floor(space / DOOMS) + 0.5) * unit),
    };
  }

  route(path: readonly number[]): Route {
    const route = { steps: "", jumps: "" };
    for (const [place, to] of path.slice(1).entries()) {
      const from = path[place] ?? to;
      const [start, end] = [this.centreOf(from), this.centreOf(to)];
      const isStep = this.terrain.sidesOf(from).some(({ beyond }) => beyond === to);
      route[isStep ? "steps" : "jumps"] += `M${start.x} ${start.y}L${end.x} ${end.y}`;
    }
    return route;
  }
}

export const layoutOf = memoize((terrain: Terrain): Layout => new Layout(terrain));
