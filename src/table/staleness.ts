import { dequal } from "dequal";
import type { Audience } from "../core/game.js";
import { Refusal } from "../core/refusal.js";
import type { Live, SavedStep } from "./format.js";
import { Position } from "./position.js";
import { audienceAt, type Moment, movesAt, senderOf } from "./revisions.js";
import type { TableParts } from "./standing.js";
import { isAnswer } from "./waiting.js";

/** As many steps as the store keeps in memory anyway. A command from further back is stale. */
const MOMENTS_KEPT = 50;

export interface Revisions {
  /** The sender's latest. They must not have acted since. */
  revision: number;
  /** The one at which they chose the command, if that was earlier. */
  seen?: number | undefined;
}

function stale(revision: number, current: number): Refusal {
  const cure = `Look at the table again, and send revision ${current}.`;
  return new Refusal(
    "stale",
    `The table has moved on since revision ${revision}, so nothing was done. ${cure}`,
    "revision",
  );
}

/** For undo and redo, which name a step: any change at all has put another in its place. */
export function mustBeLatest(live: Live, by: Audience, revision: number): void {
  const current = senderOf(live, by).revision;
  if (revision !== current) throw stale(revision, current);
}

/** How the table has lately stood, to tell whether a late command's prompt is still the one that its sender saw. */
export class PromptHistory {
  #past: { live: Live; step: SavedStep }[] = [];

  constructor(private readonly table: Pick<TableParts, "game" | "library">) {}

  /** Notes a moment that is passing. One in which nobody's prompt ended is not worth its place. */
  record({ live, position }: Moment, next: Live): void {
    if (live.revision === next.revision && dequal(live.seats, next.seats)) return;
    const timeline = { ...live.timeline, recent: [] };
    this.#past = [...this.#past, { live: { ...live, timeline }, step: position.step }].slice(-MOMENTS_KEPT);
  }

  mustBeCurrent(now: Moment, by: Audience, input: unknown, { revision, seen = revision }: Revisions): void {
    const { revision: current, actedAt } = senderOf(now.live, by);
    if (revision > current || revision < actedAt) throw stale(revision, current);
    const since = Math.min(seen, revision);
    if (since < current && !this.#hasLasted(now, by, input, since)) throw stale(since, current);
  }

  #hasLasted(now: Moment, by: Audience, input: unknown, since: number): boolean {
    const { game, library } = this.table;
    const prompt = this.#promptAt(now, by, input);
    const moments = this.#past.filter(({ live }) => senderOf(live, by).revision >= since);
    const isRemembered = moments.some(({ live }) => senderOf(live, by).revision === since);
    if (!isRemembered && (prompt !== undefined || by !== "narrator")) return false;
    return moments.every(({ live, step }) =>
      dequal(this.#promptAt({ live, position: new Position(game, library, step) }, by, input), prompt),
    );
  }

  /** All that this command would mean at that moment. Undefined if it answers nothing, and so cannot go stale. */
  #promptAt(moment: Moment, by: Audience, input: unknown): unknown {
    const { game } = this.table;
    const { state, waiting } = moment.position.step;
    const audience = by === "narrator" ? by : audienceAt(moment.live, by.seat);
    const label = movesAt(moment, audience).find(({ command }) => dequal(command, input))?.label;
    const command = game.schemas.command.safeParse(input);
    const prompt = command.success ? game.promptOf(state, command.data) : undefined;
    return prompt === undefined && label === undefined && !isAnswer(input) ? undefined : { prompt, label, waiting };
  }
}
