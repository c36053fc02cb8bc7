import { Chance } from "../../engine/chance.js";

/** From one node to another, by their numbers. Node 0 is the first site. */
export type Link = readonly [from: number, to: number];

const TRIES = 30;
/** Roughly how many steps each search may take, so that a vast chart is drawn worse and not slower. */
const EFFORT = 3_000_000;

function triesFor(work: number): number {
  return Math.max(1, Math.min(TRIES, Math.floor(EFFORT / Math.max(1, work))));
}

/** Arrows should be short and point down. One that stays in its row cannot be drawn at all. */
function costOf(drop: number): number {
  if (drop === 0) return 1000;
  return drop > 0 ? drop : 3 - drop;
}

/** The row of each node. The first has the top row to itself, and no link joins two in one row. */
export function rowsOf(count: number, links: readonly Link[]): number[] {
  const chance = Chance.seeded("rows");
  const nodes = Array.from({ length: count }, (_, node) => node);
  const touching = nodes.map((node) => links.filter((link) => link.includes(node)));
  const cost = (rows: readonly number[], among: readonly Link[]): number =>
    among.reduce((sum, [from, to]) => sum + costOf((rows[to] ?? 0) - (rows[from] ?? 0)), 0);

  function attempt(): number[] {
    const order = new Set([0]);
    for (const node of order) for (const [, to] of chance.shuffled(touching[node] ?? [])) order.add(to);
    const inOrder = [...new Set([...order, ...nodes])];
    const rows = nodes.map(() => 0);
    inOrder.forEach((node, place) => {
      const above = (touching[node] ?? []).flat().filter((other) => inOrder.indexOf(other) < place);
      if (place > 0) rows[node] = 1 + Math.max(0, ...above.map((other) => rows[other] ?? 0));
    });
    for (let isBetter = true; isBetter; ) {
      isBetter = false;
      for (const node of chance.shuffled(nodes.slice(1))) {
        const own = touching[node] ?? [];
        for (const row of own.flat().flatMap((other) => [(rows[other] ?? 0) - 1, (rows[other] ?? 0) + 1])) {
          if (row < 1 || cost(rows.with(node, row), own) >= cost(rows, own)) continue;
          rows[node] = row;
          isBetter = true;
        }
      }
    }
    const used = [...new Set(rows)].sort((a, b) => a - b);
    return rows.map((row) => used.indexOf(row));
  }

  return Array.from({ length: triesFor(count * links.length * 20) }, attempt).reduce((best, rows) =>
    cost(rows, links) < cost(best, links) ? rows : best,
  );
}

/** Something that takes up room in a layer: a site, a label, or a line that is passing through. */
export interface Slot {
  /** How far it reaches to the left and right of `x`. */
  left: number;
  right: number;
  isSite: boolean;
  above: Slot[];
  below: Slot[];
  place: number;
  x: number;
}

function number(layer: readonly Slot[]): void {
  layer.forEach((slot, place) => {
    slot.place = place;
  });
}

function mean(values: readonly number[], otherwise: number): number {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : otherwise;
}

/** How many lines cross because `one` stands to the left of `other`. */
function crossings(one: Slot, other: Slot): number {
  let count = 0;
  for (const mine of one.above) for (const theirs of other.above) if (mine.place > theirs.place) count++;
  for (const mine of one.below) for (const theirs of other.below) if (mine.place > theirs.place) count++;
  return count;
}

function sweep(layers: Slot[][], round: number): void {
  const side = round % 2 === 0 ? "above" : "below";
  for (const layer of side === "above" ? layers : layers.toReversed()) {
    const pull = (slot: Slot): number =>
      mean(
        slot[side].map(({ place }) => place),
        slot.place,
      );
    number(layer.sort((one, other) => pull(one) - pull(other)));
  }
  // Swapping on a tie lets a crossing slide along two long lines, to where it can be undone.
  for (let pass = 0; pass < 4; pass++) {
    for (const layer of layers) {
      for (let place = 1; place < layer.length; place++) {
        const [one, other] = [layer[place - 1], layer[place]] as [Slot, Slot];
        const gain = crossings(one, other) - crossings(other, one);
        if (gain < 0 || (gain === 0 && (pass % 2 === 1 || crossings(one, other) === 0))) continue;
        [layer[place - 1], layer[place], other.place, one.place] = [other, one, place - 1, place];
      }
    }
  }
}

/** Orders each layer so that few lines cross. */
export function untangled(layers: readonly Slot[][]): Slot[][] {
  const chance = Chance.seeded("order");
  let best = { layers: [...layers], crossings: Number.POSITIVE_INFINITY };
  const work = layers.reduce((sum, layer) => sum + layer.length ** 2 * 12, 0);
  for (let tries = triesFor(work); tries > 0; tries--) {
    const tried = layers.map((layer) => chance.shuffled(layer));
    tried.forEach(number);
    for (let round = 0; round < 12; round++) {
      sweep(tried, round);
      let count = 0;
      for (const layer of tried)
        for (const one of layer) for (const other of layer.slice(one.place + 1)) count += crossings(one, other);
      if (count < best.crossings) best = { layers: tried.map((layer) => [...layer]), crossings: count };
    }
  }
  best.layers.forEach(number);
  return best.layers;
}

/** Moves each slot as near to its neighbours as the others in its layer allow, which straightens the lines. */
export function spread(layers: readonly Slot[][], gap: (one: Slot, other: Slot) => number): void {
  for (let round = 0; round < 400; round++) {
    for (const layer of round % 2 === 0 ? layers : layers.toReversed()) {
      // Slots that would overlap move as one block, to the mean of where they want to be.
      const blocks: { sum: number; weight: number; slots: [Slot, number][] }[] = [];
      let offset = 0;
      for (const slot of layer) {
        const before = layer[slot.place - 1];
        if (before) offset += before.right + gap(before, slot) + slot.left;
        const pulls = [...slot.above, ...slot.below].map(
          (other) => [other.x, slot.isSite || other.isSite ? 1 : 12] as const,
        );
        const weight = pulls.reduce((sum, [, pull]) => sum + pull, 0.01);
        const sum = pulls.reduce((all, [x, pull]) => all + x * pull, 0) - offset * weight;
        let block = { sum, weight, slots: [[slot, offset]] as [Slot, number][] };
        for (
          let last = blocks.at(-1);
          last && last.sum / last.weight > block.sum / block.weight;
          last = blocks.at(-1)
        ) {
          block = {
            sum: last.sum + block.sum,
            weight: last.weight + block.weight,
            slots: [...last.slots, ...block.slots],
          };
          blocks.pop();
        }
        blocks.push(block);
      }
      for (const { sum, weight, slots } of blocks) for (const [slot, along] of slots) slot.x = sum / weight + along;
    }
  }
}
