import { dequal } from "dequal";
import type { Audience } from "../engine/game.js";
import type { SavedStep, SaveFile } from "../storage/format/save-file.js";
import { Refusal } from "../util/refusal.js";
import { LoadedStep } from "./loaded-step.js";
import { audienceAt, movesAt, senderOf, type TableState } from "./revisions.js";
import type { TableParts } from "./snapshot.js";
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

/** Refuses an undo or redo unless nothing has changed since its sender looked. */
export function mustBeLatest(save: SaveFile, by: Audience, revision: number): void {
  const current = senderOf(save, by).revision;
  if (revision !== current) throw stale(revision, current);
}

/** The last few states, for checking that a late command still answers the prompt that its sender saw. */
export class PromptHistory {
  #past: { save: SaveFile; step: SavedStep }[] = [];

  constructor(private readonly table: Pick<TableParts, "game" | "library">) {}

  /** Notes a moment that is passing. One in which nobody's prompt ended is not worth its place. */
  record({ save, loaded }: TableState, next: SaveFile): void {
    if (save.revision === next.revision && dequal(save.seats, next.seats)) return;
    const timeline = { ...save.timeline, recent: [] };
    this.#past = [...this.#past, { save: { ...save, timeline }, step: loaded.step }].slice(-MOMENTS_KEPT);
  }

  mustBeCurrent(now: TableState, by: Audience, input: unknown, { revision, seen = revision }: Revisions): void {
    const { revision: current, actedAt } = senderOf(now.save, by);
    if (revision > current || revision < actedAt) throw stale(revision, current);
    const since = Math.min(seen, revision);
    if (since < current && !this.#hasLasted(now, by, input, since)) throw stale(since, current);
  }

  #hasLasted(now: TableState, by: Audience, input: unknown, since: number): boolean {
    const { game, library } = this.table;
    const prompt = this.#promptAt(now, by, input);
    const moments = this.#past.filter(({ save }) => senderOf(save, by).revision >= since);
    const isRemembered = moments.some(({ save }) => senderOf(save, by).revision === since);
    if (!isRemembered && (prompt !== undefined || by !== "narrator")) return false;
    return moments.every(({ save, step }) =>
      dequal(this.#promptAt({ save, loaded: new LoadedStep(game, library, step) }, by, input), prompt),
    );
  }

  /** All that this command would mean at that moment. Undefined if it answers nothing, and so cannot go stale. */
  #promptAt(moment: TableState, by: Audience, input: unknown): unknown {
    const { game } = this.table;
    const { state, waiting } = moment.loaded.step;
    const audience = by === "narrator" ? by : audienceAt(moment.save, by.seat);
    const label = movesAt(moment, audience).find(({ command }) => dequal(command, input))?.label;
    const command = game.rules.schemas.command.safeParse(input);
    const prompt = command.success ? game.rules.promptOf(state, command.data) : undefined;
    return prompt === undefined && label === undefined && !isAnswer(input) ? undefined : { prompt, label, waiting };
  }
}
