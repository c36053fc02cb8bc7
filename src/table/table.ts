import { EventEmitter } from "node:events";
import pLimit from "p-limit";
import type { Audience } from "../engine/game.js";
import { seatOf } from "../storage/format/attendance.js";
import type { SavedStep, SaveFile, Timeline } from "../storage/format/save-file.js";
import { amended, extended, movedTo, type NewPage } from "../storage/timeline.js";
import { storageRefusal } from "../util/fs/durable.js";
import { Refusal, refuse } from "../util/refusal.js";
import { withArrival, withLaterArrivals } from "./arrivals.js";
import { closeIfFull, closeIfPlaying } from "./invitation.js";
import { loadStep, loadTableState } from "./load.js";
import { LoadedStep } from "./loaded-step.js";
import { hasReceipt, withReceipt } from "./receipts.js";
import { appointHost, reseat, type SeatChange } from "./reseating.js";
import { audienceAt, bumpRevisions, mustSeatsWait, type TableState } from "./revisions.js";
import { type Claimant, mustHaveNoSeat, secretClaimed, takeSeat, withClaimant } from "./seating.js";
import { Snapshot, type TableParts } from "./snapshot.js";
import { mustBeLatest, PromptHistory } from "./staleness.js";
import { forgetOldPage } from "./tv.js";
import { hostLabelsOf } from "./undo-labels.js";

interface TableEvents {
  /** How it will stand if the save in hand succeeds. This may be got ready, but not shown. */
  saving: [next: Snapshot, isMove: boolean];
  /** That save has succeeded, or has failed and changed nothing. */
  settled: [];
  closed: [];
}

/** Who sends a request. */
export interface Sent {
  /** Without one, it is the Narrator. */
  seat?: string | undefined;
  /** The same in every try of one request, which is then carried out only once. */
  key?: string | undefined;
  /** The revision at which a command was chosen, if that was before its `revision`. */
  seen?: number | undefined;
}

interface Change extends TableState {
  page?: NewPage | undefined;
  /** A command has been played for the first time. */
  isMove?: boolean;
}

/** A game in progress. Changes are made one at a time, and none is seen by anyone until it is on disk. */
export class Table extends Snapshot {
  readonly events = new EventEmitter<TableEvents>();
  readonly #history = new PromptHistory(this);
  readonly #queue = pLimit(1);
  #isClosed = false;

  constructor(parts: TableParts, saved: SaveFile) {
    super(parts, loadTableState(parts, saved));
  }

  act(revision: number, input: unknown, sent: Sent = {}): Promise<void> {
    return this.#request(sent, (by) => {
      const { save, loaded } = this.now;
      this.#history.mustBeCurrent(this.now, by, input, { revision, seen: sent.seen });
      if (by !== "narrator" && (mustSeatsWait(this.now) || !loaded.takesFrom(by, input)))
        refuse("That is not one of your moves just now.");
      const next = loaded.after(input, save.desk.inviting);
      const { timeline, page } = extended(save.timeline, next.step, this.store.readPage);
      const stepped = this.#saveAt(timeline, next.step, "step", by);
      return { save: closeIfPlaying(this, stepped, next.step.state, by, input), loaded: next, page, isMove: true };
    });
  }

  undo(revision: number, sent: Sent = {}): Promise<void> {
    return this.#request(sent, (by) => this.#moveCursor(revision, by, "undo"));
  }

  redo(revision: number, sent: Sent = {}): Promise<void> {
    return this.#request(sent, (by) => this.#moveCursor(revision, by, "redo"));
  }

  /** Changes what is the table's and not the game's. It is saved, but is no step. */
  amend(change: () => SaveFile | Promise<SaveFile>, sent: Sent = {}): Promise<void> {
    return this.#request(sent, async () => ({ save: await change(), loaded: this.now.loaded }));
  }

  /** Takes a free seat, and gives the secret for its link. */
  claim(id: string, claimant: Claimant = {}): Promise<string> {
    return this.#seat(claimant, () => ({ id, save: takeSeat(this, id, claimant), loaded: this.now.loaded }));
  }

  /** Seats a newcomer, and gives the secret for their link. */
  welcome(name: string, claimant: Claimant = {}): Promise<string> {
    return this.#seat(claimant, () => {
      const { game, library, save, step } = this;
      mustHaveNoSeat(this, claimant);
      if (save.held) refuse("The Narrator is reading ahead. Try again in a moment.");
      const command =
        game.seating.welcome?.(step.state, name) ?? refuse("This game has no room just now. Ask the Narrator.");
      const joined = this.now.loaded.after(command).step;
      const seated = game.seating.seats(step.state).map(({ id }) => id);
      const { id } =
        game.seating.seats(joined.state).find((seat) => !seated.includes(seat.id)) ?? refuse("No seat was free.");
      const loaded = new LoadedStep(game, library, withArrival(step, id, joined));
      const timeline = amended(save.timeline, loaded.step, this.store.readPage);
      return { id, save: withClaimant(this.#saveAt(timeline, loaded.step, "step", null), id, claimant), loaded };
    });
  }

  /** Finishes what was asked before, and takes nothing more. */
  close(): Promise<void> {
    return this.#inTurn(async () => {
      this.#isClosed = true;
      this.events.emit("closed");
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#queue(() => {
      if (this.#isClosed) throw new Refusal("not-found", "This table has been put away. Go back to the home page.");
      return work();
    });
  }

  #request({ seat, key }: Sent, make: (by: Audience) => Change | Promise<Change>): Promise<void> {
    return this.#inTurn(async () => {
      const by = seat === undefined ? "narrator" : audienceAt(this.save, seat);
      if (hasReceipt(this.save, by, key)) return;
      const change = await make(by);
      const hasActed = change.loaded !== this.now.loaded;
      await this.#commit({ ...change, save: withReceipt(change.save, by, key) }, hasActed ? by : null);
    });
  }

  #seat(claimant: Claimant, make: () => Change & { id: string }): Promise<string> {
    return this.#inTurn(async () => {
      const known = secretClaimed(this.save, claimant);
      if (known) return known;
      const { id, save, loaded } = make();
      await this.#commit({ save: closeIfFull(this, save, loaded.step.state), loaded }, null);
      return seatOf(save, id).secret ?? "";
    });
  }

  #moveCursor(revision: number, by: Audience, change: "undo" | "redo"): Change {
    const { timeline, undoneByHost } = this.save;
    const isHost = by !== "narrator";
    mustBeLatest(this.save, by, revision);
    if (isHost && !hostLabelsOf(this)[change]) refuse(`That step is not the host's to ${change}. Ask the Narrator.`);
    const direction = change === "undo" ? -1 : 1;
    const cursor = timeline.cursor + direction;
    const played =
      loadStep(this, timeline, cursor) ??
      refuse(`There is nothing to ${change}: this is the ${change === "undo" ? "first" : "latest"} step.`);
    const step = withLaterArrivals(this, played.step, direction);
    const loaded = step === played.step ? played : new LoadedStep(this.game, this.library, step);
    const save = this.#saveAt(movedTo(timeline, cursor, step, loaded !== played), step, change, by);
    return { save: { ...save, undoneByHost: isHost ? undoneByHost - direction : 0 }, loaded };
  }

  #saveAt(timeline: Timeline, { state }: SavedStep, change: SeatChange, by: Audience | null): SaveFile {
    const { over, summary } = this.game.rules.status(state, this.library);
    const save = reseat(this.game, this.save, this.state, state, change);
    const { desk, held } = save;
    const leads = by === "narrator" || (this.isUnnarrated && by?.host);
    return {
      ...save,
      // What was undone beneath a held screen is no longer part of the story.
      held: held && { ...held, cursor: Math.min(held.cursor, timeline.cursor) },
      desk: leads && desk.recap && !held ? { ...desk, recap: false } : desk,
      ...{ timeline, undoneByHost: 0, next: undefined, over, summary, playedAt: new Date().toISOString() },
    };
  }

  async #commit({ save, loaded, page, isMove = false }: Change, actor: Audience | null): Promise<void> {
    const hosted = { save: appointHost(this.game, save, this.state, loaded.step.state), loaded };
    const paged = { save: forgetOldPage(new Snapshot(this, hosted)), loaded };
    const now = { save: { ...bumpRevisions(this.game, this.now, paged, actor) }, loaded };
    if (actor === "narrator") this.store.notices.dismiss();
    try {
      if (page) await this.store.writePage(page);
      now.save.editions = await this.library.keep();
      const saved = this.store.commit(now.save);
      this.events.emit("saving", new Snapshot(this, now), isMove);
      await saved;
      this.#history.record(this.now, now.save);
      this.now = now;
    } catch (error) {
      throw storageRefusal(error);
    } finally {
      this.events.emit("settled");
    }
  }
}
