import { EventEmitter } from "node:events";
import type { Audience } from "../core/game.js";
import { Refusal, refuse } from "../core/refusal.js";
import { withArrival, withLaterArrivals } from "./arrivals.js";
import { seatOf } from "./attendance.js";
import { storageRefusal } from "./durable.js";
import type { Live, SavedStep, Timeline } from "./format.js";
import { closeIfFull, closeIfPlaying } from "./invitation.js";
import { hostLabelsOf } from "./labels.js";
import { momentIn, positionAt } from "./opening.js";
import { Position } from "./position.js";
import { forgetOldPage } from "./projection.js";
import { hasReceipt, withReceipt } from "./receipts.js";
import { appointHost, reseat, type SeatChange } from "./reseating.js";
import { audienceAt, bumpRevisions, type Moment } from "./revisions.js";
import { type Claimant, mustHaveNoSeat, secretClaimed, takeSeat, withClaimant } from "./seating.js";
import { mustBeLatest, PromptHistory } from "./staleness.js";
import { Standing, type TableParts } from "./standing.js";
import { amended, extended, movedTo, type Sealed } from "./timeline.js";

interface TableEvents {
  /** How it will stand if the save in hand succeeds. This may be got ready, but not shown. */
  saving: [next: Standing];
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

interface Change extends Moment {
  page?: Sealed | undefined;
}

/** A game in progress. Changes are made one at a time, and none is seen by anyone until it is on disk. */
export class Table extends Standing {
  readonly events = new EventEmitter<TableEvents>();
  readonly #history = new PromptHistory(this);
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(parts: TableParts, saved: Live) {
    super(parts, momentIn(parts, saved));
  }

  act(revision: number, input: unknown, sent: Sent = {}): Promise<void> {
    return this.#request(sent, (by) => {
      const { live, position } = this.now;
      this.#history.mustBeCurrent(this.now, by, input, { revision, seen: sent.seen });
      if (by !== "narrator" && (live.held || !position.takesFrom(by, input)))
        refuse("That is not one of your moves just now.");
      const next = position.after(input, live.desk.inviting);
      const { timeline, page } = extended(live.timeline, next.step, this.store.readPage);
      const stepped = this.#liveAt(timeline, next.step, "step", by);
      return { live: closeIfPlaying(this, stepped, next.step.state, by, input), position: next, page };
    });
  }

  undo(revision: number, sent: Sent = {}): Promise<void> {
    return this.#request(sent, (by) => this.#moveCursor(revision, by, "undo"));
  }

  redo(revision: number, sent: Sent = {}): Promise<void> {
    return this.#request(sent, (by) => this.#moveCursor(revision, by, "redo"));
  }

  /** Changes what is the table's and not the game's. It is saved, but is no step. */
  amend(change: () => Live | Promise<Live>, sent: Sent = {}): Promise<void> {
    return this.#request(sent, async () => ({ live: await change(), position: this.now.position }));
  }

  /** Takes a free seat, and gives the secret for its link. */
  claim(id: string, claimant: Claimant = {}): Promise<string> {
    return this.#seat(claimant, () => ({ id, live: takeSeat(this, id, claimant), position: this.now.position }));
  }

  /** Seats a newcomer, and gives the secret for their link. */
  welcome(name: string, claimant: Claimant = {}): Promise<string> {
    return this.#seat(claimant, () => {
      const { game, library, live, step } = this;
      mustHaveNoSeat(this, claimant);
      if (live.held) refuse("The Narrator is reading ahead. Try again in a moment.");
      const command = game.welcome?.(step.state, name) ?? refuse("This game has no room just now. Ask the Narrator.");
      const joined = this.now.position.after(command).step;
      const seated = game.seats(step.state).map(({ id }) => id);
      const { id } = game.seats(joined.state).find((seat) => !seated.includes(seat.id)) ?? refuse("No seat was free.");
      const position = new Position(game, library, withArrival(step, id, joined));
      const timeline = amended(live.timeline, position.step, this.store.readPage);
      return { id, live: withClaimant(this.#liveAt(timeline, position.step, "step", null), id, claimant), position };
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
    const done = this.#queue.then(() => {
      if (this.#isClosed) throw new Refusal("not-found", "This table has been put away. Go back to the home page.");
      return work();
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #request({ seat, key }: Sent, make: (by: Audience) => Change | Promise<Change>): Promise<void> {
    return this.#inTurn(async () => {
      const by = seat === undefined ? "narrator" : audienceAt(this.live, seat);
      if (hasReceipt(this.live, by, key)) return;
      const change = await make(by);
      const hasActed = change.position !== this.now.position;
      await this.#commit({ ...change, live: withReceipt(change.live, by, key) }, hasActed ? by : null);
    });
  }

  #seat(claimant: Claimant, make: () => Change & { id: string }): Promise<string> {
    return this.#inTurn(async () => {
      const known = secretClaimed(this.live, claimant);
      if (known) return known;
      const { id, live, position } = make();
      await this.#commit({ live: closeIfFull(this, live, position.step.state), position }, null);
      return seatOf(live, id).secret ?? "";
    });
  }

  #moveCursor(revision: number, by: Audience, change: "undo" | "redo"): Change {
    const { timeline, undoneByHost } = this.live;
    const isHost = by !== "narrator";
    mustBeLatest(this.live, by, revision);
    if (isHost && !hostLabelsOf(this)[change]) refuse(`That step is not the host's to ${change}. Ask the Narrator.`);
    const direction = change === "undo" ? -1 : 1;
    const cursor = timeline.cursor + direction;
    const played =
      positionAt(this, timeline, cursor) ??
      refuse(`There is nothing to ${change}: this is the ${change === "undo" ? "first" : "latest"} step.`);
    const step = withLaterArrivals(this, played.step, direction);
    const position = step === played.step ? played : new Position(this.game, this.library, step);
    const live = this.#liveAt(movedTo(timeline, cursor, step, position !== played), step, change, by);
    return { live: { ...live, undoneByHost: isHost ? undoneByHost - direction : 0 }, position };
  }

  #liveAt(timeline: Timeline, { state }: SavedStep, change: SeatChange, by: Audience | null): Live {
    const { over, summary } = this.game.status(state, this.library);
    const live = reseat(this.game, this.live, this.state, state, change);
    const { desk, held } = live;
    const leads = by === "narrator" || (this.isUnnarrated && by?.host);
    return {
      ...live,
      // What was undone beneath a held screen is no longer part of the story.
      held: held && { ...held, cursor: Math.min(held.cursor, timeline.cursor) },
      desk: leads && desk.recap && !held ? { ...desk, recap: false } : desk,
      ...{ timeline, undoneByHost: 0, next: undefined, over, summary, playedAt: new Date().toISOString() },
    };
  }

  async #commit({ live, position, page }: Change, actor: Audience | null): Promise<void> {
    const hosted = { live: appointHost(this.game, live, this.state, position.step.state), position };
    const paged = { live: forgetOldPage(new Standing(this, hosted)), position };
    const now = { live: { ...bumpRevisions(this.game, this.now, paged, actor) }, position };
    if (actor === "narrator") this.store.notices.dismiss();
    try {
      if (page) await this.store.writePage(page);
      now.live.editions = await this.library.keep();
      const saved = this.store.commit(now.live);
      this.events.emit("saving", new Standing(this, now));
      await saved;
      this.#history.record(this.now, now.live);
      this.now = now;
    } catch (error) {
      throw storageRefusal(error);
    } finally {
      this.events.emit("settled");
    }
  }
}
