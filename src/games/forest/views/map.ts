import type { Query } from "../query.js";
import { type Spot, spotsOf } from "../rules/path.js";
import type { Card } from "../state.js";

interface Tile extends Spot {
  kind: "quest" | "face-down" | "facing" | "post" | NonNullable<Card["mark"]>;
  /** Only of a card that has been turned up. */
  accent: string | null;
  isHere: boolean;
}

export interface MapView {
  across: number;
  down: number;
  tiles: Tile[];
  inWords: string;
}

/** The path, with only a position for each face-down card. */
export function mapOf({ state, content }: Query): MapView {
  const { path, cards, turned, stage } = state;
  const spots = spotsOf(path);
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const here = stage === "home" ? cards.length + 1 : stage === "laying" ? path.length : turned;

  function faceOf(place: number): Pick<Tile, "kind" | "accent"> {
    const card = cards[place - 1];
    if (!card) return { kind: place === 0 ? "quest" : "post", accent: null };
    if (place > turned) return { kind: "face-down", accent: null };
    return { kind: card.mark ?? "facing", accent: content.encounter(card.encounter).accent ?? null };
  }
  const laid = Math.min(path.length, cards.length);
  return {
    across: Math.max(...xs) - left + 1,
    down: Math.max(...ys) - top + 1,
    tiles: spots.map(({ x, y }, place) => ({ x: x - left, y: y - top, ...faceOf(place), isHere: place === here })),
    inWords:
      stage === "laying" ? `${laid} of ${cards.length} cards laid` : `${turned} of ${cards.length} cards turned up`,
  };
}
