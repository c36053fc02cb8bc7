import { EventEmitter } from "node:events";
import type { Audience } from "../core/game.js";
import { Refusal, refuse } from "../core/refusal.js";
import { storageRefusal } from "./durable.js";
import type { Live, SavedStep, Timeline } from "./format.js";
import { wasSeen } from "./labels.js";
import { momentIn, positionAt } from "./opening.js";
import { newToken } from "./packing.js";
import type { Position } from "./position.js";
import { type Moment, mustBeCurrent, revised } from "./revisions.js";
import { isWelcoming, settledIn, withDoorShut, withNewSeats } from "./seating.js";
import { Standing, type TableParts } from "./standing.js";
import { extended, movedTo, type Sealed } from "./timeline.js";

interface TableEvents {
  /** How it will stand if the save in hand succeeds. This may be got ready, but not shown. */
  saving: [next: Standing];
  /** That save has succeeded, or has failed and changed nothing. */
  settled: [];
  closed: [];
}

/** A game in progress. Changes are made one at a time, and none is seen by anyone until it is on disk. */
export class Table extends Standing {
  readonly events = new EventEmitter<TableEvents>();
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(parts: TableParts, saved: Live) {
    super(parts, momentIn(parts, saved));
  }

  act(revision: number, input: unknown, by: Audience = "narrator"): Promise<void> {
    return this.#inTurn(() => {
      const { live, position } = this.now;
      const command = this.game.schemas.command.safeParse(input);
      mustBeCurrent(live, by, revision, by === "narrator" && command.success && this.game.isOverride(command.data));
      if (by !== "narrator" && (live.held || !position.takesFrom(by, input)))
        refuse("That is not one of your moves just now.");
      return this.#stepTo(position.after(input), by, null);
    });
  }

  /** Seats a newcomer, and gives the secret for their link. */
  async welcome(name: string): Promise<string> {
    const secret = newToken();
    await this.#inTurn(() => {
      const command = this.live.held || this.question ? undefined : this.game.welcome?.(this.state, name);
      if (command === undefined) refuse("This game has no room for another player just now. Ask the Narrator.");
      return this.#stepTo(this.now.position.after(command), null, secret);
    });
    return secret;
  }

  undo(revision: number, by: Audience = "narrator"): Promise<void> {
    return this.#moveCursor(revision, by, -1, "There is nothing to undo: this is the first step.");
  }

  redo(revision: number, by: Audience = "narrator"): Promise<void> {
    return this.#moveCursor(revision, by, 1, "There is nothing to redo: this is the latest step.");
  }

  /** Changes what is the table's and not the game's. It is saved, but is no step. */
  amend(change: () => Live | Promise<Live>): Promise<void> {
    return this.#inTurn(async () => this.#commit({ live: await change(), position: this.now.position }, null));
  }

  /** Finishes what was asked before, and takes nothing more. */
  close(): Promise<void> {
    return this.#inTurn(async () => {
      this.#isClosed = true;
      this.events.emit("closed");
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(() => {
      if (this.#isClosed) throw new Refusal("not-found", "This table has been put away. Go back to the home page.");
      return work();
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #stepTo(position: Position, by: Audience | null, newcomer: string | null): Promise<void> {
    const { timeline, page } = extended(this.live.timeline, position.step, this.store.readPage);
    const seated = this.game.seats(this.state).map(({ id }) => id);
    const added = this.game.seats(position.step.state).flatMap(({ id }) => (seated.includes(id) ? [] : [id]));
    const joined = withNewSeats(this.#liveAt(timeline, position.step), added, newcomer);
    // A newcomer who takes the last place may be ahead of someone who has yet to tap their name.
    const live = newcomer ? joined : withDoorShut(this.game, this.state, position.step.state, joined);
    return this.#commit(
      { live: settledIn(this.game, position.step.state, live, isWelcoming(this.game, this.state)), position },
      by,
      page,
    );
  }

  #moveCursor(revision: number, by: Audience, steps: 1 | -1, atTheEnd: string): Promise<void> {
    return this.#inTurn(() => {
      const { timeline, undoneByHost } = this.live;
      mustBeCurrent(this.live, by, revision);
      const isHost = by !== "narrator";
      if (isHost && !(steps > 0 ? undoneByHost > 0 : wasSeen(this.now.position.step))) {
        refuse(`That step is not the host's to ${steps > 0 ? "redo" : "undo"}. Ask the Narrator.`);
      }
      const position = positionAt(this, timeline, timeline.cursor + steps) ?? refuse(atTheEnd);
      const moved = movedTo(timeline, timeline.cursor + steps, position.step);
      const live = { ...this.#liveAt(moved, position.step), undoneByHost: isHost ? undoneByHost - steps : 0 };
      return this.#commit({ live, position }, by);
    });
  }

  #liveAt(timeline: Timeline, { state }: SavedStep): Live {
    const { over, summary } = this.game.status(state, this.library);
    const { desk, held } = this.live;
    // A held screen stays as it is, whatever is on it. What was undone beneath it is no longer part of the story.
    const screens = held
      ? { held: { ...held, cursor: Math.min(held.cursor, timeline.cursor) } }
      : { desk: { ...desk, recap: false } };
    return { ...this.live, ...screens, timeline, undoneByHost: 0, over, summary, playedAt: new Date().toISOString() };
  }

  async #commit(next: Moment, actor: Audience | null, page?: Sealed): Promise<void> {
    const now = { live: revised(this.now, next, actor), position: next.position };
    if (actor === "narrator") this.store.notices.dismiss();
    try {
      if (page) await this.store.writePage(page);
      now.live.editions = await this.library.keep();
      const saved = this.store.commit(now.live);
      this.events.emit("saving", new Standing(this, now));
      await saved;
      this.now = now;
    } catch (error) {
      throw storageRefusal(error);
    } finally {
      this.events.emit("settled");
    }
  }
}
