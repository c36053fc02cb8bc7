// What the rules ask of the story.

export const FRAME_KNOTS = ["gathering", "victory", "defeat"] as const;

/** Each of these gives one read-aloud line at a time, so that no joke is told twice. */
const QUIPS = ["hit", "hurt", "dodged", "sprung", "blessed", "death"] as const;
export type Quip = (typeof QUIPS)[number];

/** Every knot that a room may have, but for its tricks', and when it is read. */
export const ROOM_KNOTS: Record<Quip | "enter" | "again" | "won" | "passed" | "fled", string> = {
  enter: "On entering",
  again: "On coming back",
  hit: "When the monster is hit, a line at a time",
  hurt: "When it hurts someone, a line at a time",
  dodged: "When someone avoids the trap, a line at a time",
  sprung: "When it springs, a line at a time",
  blessed: "When someone uses the shrine, a line at a time",
  death: "When someone dies here, a line at a time",
  fled: "When the party flees",
  won: "When the monster is beaten",
  passed: "When everyone is past the trap",
};

export function trickKnot(id: string, works: boolean): string {
  return `${id.replace(/[-']/g, "_")}_${works ? "works" : "fails"}`;
}

interface Contents {
  monster?: unknown;
  trap?: unknown;
  tricks?: object | undefined;
}

export function knotsNeeded({ monster, trap }: Contents): string[] {
  return ["enter", ...(monster ? ["won"] : []), ...(trap ? ["passed"] : [])];
}

export function knotsKnown({ tricks = {} }: Contents): string[] {
  return [
    ...Object.keys(ROOM_KNOTS),
    ...Object.keys(tricks).flatMap((id) => [trickKnot(id, true), trickKnot(id, false)]),
  ];
}
