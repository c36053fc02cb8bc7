import type { Point } from "../../util/point.js";
import { type Link, rowsOf, type Slot, spread, untangled } from "./layers.js";

/** Lines that fan out from a crowded site need more height to do it in. */
const BETWEEN_ROWS = { least: 104, most: 170, forEachLine: 14 };
const PORT_GAP = 22;
const CORNER = 18;
const LOOP_REACH = 34;
const LOOP_HEIGHT = 26;
/** A line runs straight for this far into a site, so that its arrowhead sits square. */
const STEM = 10;

export interface Size {
  width: number;
  height: number;
}

export interface Arrow {
  link: Link;
  labelWidth: number;
}

export interface Layout extends Size {
  /** The middle and size of each box. */
  boxes: (Point & Size)[];
  arrows: { path: string; label: Point }[];
}

function slotOf(left: number, right: number, isSite = false): Slot {
  return { left, right, isSite, above: [], below: [], place: 0, x: 0 };
}

function at({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

function pathThrough(points: readonly Point[]): string {
  const steps = points.map((to, index) => {
    const from = points[index - 1];
    if (!from) return `M${at(to)}`;
    const y = (from.y + to.y) / 2;
    return from.x === to.x ? `L${at(to)}` : `C${at({ x: from.x, y })} ${at({ x: to.x, y })} ${at(to)}`;
  });
  return steps.join("");
}

/**
 * Lays boxes out in rows from the first down. Between two rows of boxes is a layer for labels, and every line has a
 * slot in each layer that it crosses, so none runs behind a box or a label.
 */
export function layOut(least: readonly Size[], arrows: readonly Arrow[]): Layout {
  const isLoop = ({ link: [from, to] }: Arrow): boolean => from === to;
  const links = arrows.filter((arrow) => !isLoop(arrow)).map(({ link }) => link);
  const rows = rowsOf(least.length, links);
  /** How many lines meet the busier side of each site. */
  const crowds = rows.map((row, node) => {
    const others = links.flatMap((link) => (link.includes(node) ? link.filter((end) => end !== node) : []));
    const above = others.filter((other) => (rows[other] ?? 0) < row).length;
    return Math.max(above, others.length - above);
  });
  const sizes = least.map(({ width, height }, node) => ({
    width: Math.max(width, 2 * CORNER + PORT_GAP * ((crowds[node] ?? 0) - 1)),
    height,
  }));
  const fanning = BETWEEN_ROWS.forEachLine * Math.max(...crowds);
  const betweenRows = Math.min(BETWEEN_ROWS.most, Math.max(BETWEEN_ROWS.least, fanning));
  const layerOf = (node: number): number => 2 * (rows[node] ?? 0);
  const layers = Array.from({ length: 2 * Math.max(...rows) + 1 }, (): Slot[] => []);
  const height = Math.max(...sizes.map((size) => size.height));
  const yOf = (layer: number): number => height / 2 + (layer * (height + betweenRows)) / 2;
  const loopsAt = (node: number): Arrow[] => arrows.filter((arrow) => isLoop(arrow) && arrow.link[0] === node);

  const sites = sizes.map(({ width }, node) => {
    const loops = loopsAt(node).map(({ labelWidth }) => LOOP_REACH + labelWidth);
    const slot = slotOf(width / 2, width / 2 + Math.max(0, ...loops), true);
    layers[layerOf(node)]?.push(slot);
    return slot;
  });
  const chains = arrows.map(({ link: [from, to], labelWidth }): Slot[] => {
    if (from === to) return [];
    const step = Math.sign(layerOf(to) - layerOf(from));
    const between = Array.from({ length: Math.abs(layerOf(to) - layerOf(from)) - 1 }, (_, index) => {
      // The label is beside the site that the arrow leaves, where a reader looks for the ways out.
      const slot = index === 0 ? slotOf(labelWidth / 2, labelWidth / 2) : slotOf(0, 0);
      layers[layerOf(from) + step * (index + 1)]?.push(slot);
      return slot;
    });
    const chain = [sites[from], ...between, sites[to]] as Slot[];
    (step > 0 ? chain : chain.toReversed()).reduce((upper, lower) => {
      upper.below.push(lower);
      lower.above.push(upper);
      return lower;
    });
    return chain;
  });

  spread(untangled(layers), (one, other) => (one.isSite && other.isSite ? 44 : one.isSite || other.isSite ? 26 : 18));
  const slots = layers.flat();
  const leftmost = slots.reduce((least, { x, left }) => Math.min(least, x - left), Number.POSITIVE_INFINITY);
  for (const slot of slots) slot.x -= leftmost;
  const boxes = sizes.map(({ width }, node) => ({ x: sites[node]?.x ?? 0, y: yOf(layerOf(node)), width, height }));

  /** Where a line meets a site: as near to straight as it can, in the order that keeps lines from crossing. */
  function portOf(site: Slot, next: Slot): number {
    const side = (site.above.includes(next) ? site.above : site.below).toSorted((one, other) => one.x - other.x);
    const room = 2 * (site.left - CORNER);
    const gap = Math.min(PORT_GAP, room / Math.max(1, side.length - 1));
    const within = (index: number, x: number): number =>
      Math.min(site.x + room / 2 - gap * (side.length - 1 - index), Math.max(site.x - room / 2 + gap * index, x));
    return side
      .slice(0, side.indexOf(next) + 1)
      .reduce((last, { x }, index) => Math.max(last + gap, within(index, x)), Number.NEGATIVE_INFINITY);
  }

  function loop(arrow: Arrow): Layout["arrows"][number] {
    const { x, y, width } = boxes[arrow.link[0]] as Point & Size;
    const loops = loopsAt(arrow.link[0]);
    const [edge, middle] = [x + width / 2, y + (loops.indexOf(arrow) - (loops.length - 1) / 2) * (LOOP_HEIGHT + 8)];
    const radius = LOOP_HEIGHT / 2;
    const straight = LOOP_REACH - radius - 4;
    return {
      path: `M${at({ x: edge, y: middle - radius })}h${straight}a${radius} ${radius} 0 0 1 0 ${LOOP_HEIGHT}h${-straight}`,
      label: { x: edge + LOOP_REACH + arrow.labelWidth / 2, y: middle },
    };
  }

  function line({ link: [from, to] }: Arrow, chain: readonly Slot[]): Layout["arrows"][number] {
    const step = Math.sign(layerOf(to) - layerOf(from));
    const points = chain.flatMap((slot, index): Point[] => {
      const y = yOf(layerOf(from) + step * index);
      const along = (x: number, ...distances: number[]): Point[] => distances.map((far) => ({ x, y: y + step * far }));
      if (index === 0) return along(portOf(slot, chain[1] as Slot), height / 2);
      if (slot.isSite) return along(portOf(slot, chain[index - 1] as Slot), -height / 2 - STEM, -height / 2);
      return index % 2 === 0 ? along(slot.x, -height / 2, height / 2) : along(slot.x, 0);
    });
    return { path: pathThrough(points), label: points[1] as Point };
  }

  return {
    width: slots.reduce((most, { x, right }) => Math.max(most, x + right), 0),
    height: yOf(layers.length - 1) + height / 2,
    boxes,
    arrows: arrows.map((arrow, index) => (isLoop(arrow) ? loop(arrow) : line(arrow, chains[index] ?? []))),
  };
}
