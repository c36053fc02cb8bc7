/** A landmark that a game has passed, for `simulate` to count. */
export type CoveragePoint = readonly [kind: string, name: string];

/** The kinds of coverage that `simulate` understands. It merely counts any other. */
export const COVERAGE = {
  /** By the id of the site, if the game has a chart. */
  scene: "scenes",
  death: "deaths",
  /** A way that the story took itself, as `wayName` writes it. */
  way: "ways",
  /** A choice that was on offer, and one that was taken, as `file:line: label`. */
  offer: "offers",
  choice: "choices",
  /** A story has started itself again, which for a bot is its end. */
  restart: "restarts",
} as const;

export function wayName(from: string, to: string): string {
  return `${from} -> ${to}`;
}

/** Takes apart the name of an offer or a choice. */
export function choiceNamed(name: string): { file: string; line: number; label: string } | undefined {
  const [, file, line, label = ""] = /^(.+?):(\d+): (.*)$/.exec(name) ?? [];
  return file ? { file, line: Number(line), label } : undefined;
}

export interface Way {
  from: string;
  to: string;
  /** The card values that lead along it, or that it arrives on. It may be empty. */
  label: string;
  /** The story sends heroes along it, and no card does. */
  byStory: boolean;
}

/** An adventure's sites, beginning with the first, and the ways between them. */
export interface Chart {
  sites: { id: string; name: string }[];
  ways: Way[];
}
