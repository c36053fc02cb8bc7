import { Graph, layout } from "@dagrejs/dagre";
import type { Point } from "../../util/point.js";

const LABEL_HEIGHT = 20;
const PORT_GAP = 22;
const LOOP_HEIGHT = 40;
/** A line runs straight for this far at a box, so that its arrowhead sits square. */
const STEM = 10;

export interface Size {
  width: number;
  height: number;
}

/** A centre and a size. */
export type Box = Point & Size;

export interface Arrow {
  /** From one box to another, by their indexes. */
  link: readonly [from: number, to: number];
  labelWidth: number;
}

export interface Layout extends Size {
  boxes: Box[];
  arrows: { path: string; label: Point }[];
}

function coordinates({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** An SVG path that passes through each point vertically. */
function curveThrough(points: readonly Point[]): string {
  const steps = points.map((to, index) => {
    const from = points[index - 1];
    if (!from) return `M${coordinates(to)}`;
    const y = (from.y + to.y) / 2;
    return `C${coordinates({ x: from.x, y })} ${coordinates({ x: to.x, y })} ${coordinates(to)}`;
  });
  return steps.join("");
}

/** Box indexes in the order that a breadth-first search from box 0 finds them. */
function breadthFirst(count: number, arrows: readonly Arrow[]): number[] {
  const found = new Set([0]);
  for (const box of found) for (const { link } of arrows) if (link[0] === box) found.add(link[1]);
  return [...new Set([...found, ...Array(count).keys()])];
}

/** An arrow as dagre sees it: `upper` and `lower` are its boxes, whichever way it points. */
interface Edge extends Box {
  upper: Box;
  lower: Box;
  isUpward: boolean;
  labelpos: "c";
  points: Point[];
}

/** dagre aims every line at a box's centre, where they bunch. This spreads them along its top or bottom instead. */
function portOf(edge: Edge, end: "upper" | "lower", edges: readonly Edge[]): Point[] {
  const [box, down] = [edge[end], end === "upper" ? 1 : -1];
  const nextX = ({ points }: Edge): number => points.at(end === "upper" ? 1 : -2)?.x ?? 0;
  const side = edges.filter((each) => each[end] === box && each.upper !== each.lower);
  side.sort((one, other) => nextX(one) - nextX(other));
  const x = box.x + (side.indexOf(edge) - (side.length - 1) / 2) * Math.min(PORT_GAP, box.width / (side.length + 1));
  const y = box.y + (down * box.height) / 2;
  return [y, y + down * STEM].map((y) => ({ x, y }));
}

function pathOf(edge: Edge, edges: readonly Edge[]): string {
  const { x, y, width, height } = edge.upper;
  if (edge.upper === edge.lower) {
    const [start, reach] = [{ x: x + width / 2, y: y - LOOP_HEIGHT / 2 }, edge.x - x - width / 2];
    return `M${coordinates(start)}h${reach}v${LOOP_HEIGHT}h${-reach}`;
  }
  // Every second point is in a row of boxes, which the line must pass straight through.
  const between = edge.points
    .slice(1, -1)
    .flatMap((point, index) =>
      index % 2 === 0 ? point : [-1, 1].map((side) => ({ x: point.x, y: point.y + (side * height) / 2 })),
    );
  const points = [...portOf(edge, "upper", edges), ...between, ...portOf(edge, "lower", edges).reverse()];
  return curveThrough(edge.isUpward ? points.reverse() : points);
}

/** Lays boxes out in rows from the first down, with a labelled arrow for each link. */
export function layOut(sizes: readonly Size[], arrows: readonly Arrow[], rowGap = 110): Layout {
  const graph = new Graph({ multigraph: true }).setGraph({ nodesep: 30, edgesep: 10, ranksep: rowGap });
  const rowHeight = Math.max(...sizes.map(({ height }) => height));
  // dagre writes each position into the object that it was given.
  const boxes = sizes.map(({ width }) => ({ width, height: rowHeight, x: 0, y: 0 }));
  for (const [index, box] of boxes.entries()) graph.setNode(`${index}`, box);
  // Left to itself, dagre breaks cycles depth first, which gives nearly every box a row of its own.
  const order = breadthFirst(sizes.length, arrows);
  const edges = arrows.map(({ link: [from, to], labelWidth }, index) => {
    const isUpward = order.indexOf(to) < order.indexOf(from);
    const [upper, lower] = isUpward ? [to, from] : [from, to];
    const label = { width: labelWidth, height: LABEL_HEIGHT, labelpos: "c", x: 0, y: 0 } as const;
    const edge: Edge = { ...label, upper: boxes[upper] as Box, lower: boxes[lower] as Box, isUpward, points: [] };
    graph.setEdge(`${upper}`, `${lower}`, edge, `${index}`);
    return edge;
  });
  layout(graph);
  const { width, height } = graph.graph();
  return {
    width,
    height,
    boxes,
    arrows: edges.map((edge) => ({ path: pathOf(edge, edges), label: { x: edge.x, y: edge.y } })),
  };
}
