import type { Position } from "../rules/position.js";

/** Says how good a position is. A hundred points is about the difference between a safe game and a lost one. */
export interface Judge {
  /** Quick enough for every position in a search, even in mid-round. */
  glance(position: Position): number;
  /** For the few best ends of a round. It adds dangers that a glance misses, so it is seldom higher. */
  study(position: Position): number;
}

export const LOST = -1e6;
