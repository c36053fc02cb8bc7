import { EventEmitter } from "node:events";
import { Chance } from "../core/chance.js";
import type { Game, HandoutView, LogEntry, Move } from "../core/game.js";
import { checked } from "../core/input.js";
import { messageOf, Refusal, refuse } from "../core/refusal.js";
import type { Arrangement } from "./desk.js";
import { storageRefusal } from "./durable.js";
import type { Live, SavedStep, Timeline } from "./format.js";
import type { TableLibrary } from "./library.js";
import { textKey } from "./paging.js";
import type { Store } from "./store.js";
import { extended, lengthOf, movedTo, type Sealed, stepAt } from "./timeline.js";

export interface TableParts {
  id: string;
  game: Game;
  store: Store;
  library: TableLibrary;
}

/** A game in progress. Commands run one at a time, and none is seen by anyone until it is on disk. */
export class Table extends EventEmitter<{ change: [] }> {
  readonly id: string;
  readonly game: Game;
  readonly store: Store;
  readonly library: TableLibrary;
  /** What went wrong in opening it, for the Narrator to read. */
  notice: string | undefined;
  #live: Live;
  #step: SavedStep;
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ id, game, store, library }: TableParts, live: Live) {
    super();
    this.id = id;
    this.game = game;
    this.store = store;
    this.library = library;
    this.#live = live;
    this.#step =
      this.#checkedStep(live.timeline.cursor) ?? refuse("The save does not hold the step that it stands at.");
  }

  get live(): Readonly<Live> {
    return this.#live;
  }

  get state(): unknown {
    return this.#step.state;
  }

  moves(): Move<unknown>[] {
    return this.game.moves(this.state, this.library);
  }

  consoleView(): object {
    return this.game.views.console(this.state, this.library);
  }

  handoutView(): HandoutView {
    return this.game.views.handout(this.state, this.library);
  }

  /** What Undo would take back, and what Redo would do again. */
  labels(): { undo: string | null; redo: string | null } {
    const { cursor } = this.#live.timeline;
    const labelAt = (index: number): string => this.#logAt(index)?.[0]?.text ?? "a step";
    return {
      undo: cursor > 0 ? labelAt(cursor) : null,
      redo: cursor + 1 < lengthOf(this.#live.timeline) ? labelAt(cursor + 1) : null,
    };
  }

  /** The log of each of the last few steps, oldest first. It stops short at a damaged page. */
  log(steps = Number.POSITIVE_INFINITY): LogEntry[][] {
    const logs: LogEntry[][] = [];
    for (let index = this.#live.timeline.cursor; logs.length < steps; index--) {
      const log = this.#logAt(index);
      if (!log) break;
      logs.push(log);
    }
    return logs.reverse();
  }

  act(revision: number, input: unknown): Promise<void> {
    return this.#inTurn(async () => {
      const command = checked(this.game.schemas.command, input, "the command");
      this.#mustBeCurrent(revision);
      const chance = new Chance(this.#step.chance);
      const { state, log } = this.game.play(this.state, command, { chance, library: this.library });
      const step = { state, chance: chance.state, log };
      const { timeline, page } = extended(this.#live.timeline, step, this.store.readPage);
      await this.#goTo(timeline, step, page);
    });
  }

  undo(revision: number): Promise<void> {
    return this.#moveCursor(revision, -1, "There is nothing to undo: this is the first step.");
  }

  redo(revision: number): Promise<void> {
    return this.#moveCursor(revision, 1, "There is nothing to redo: this is the latest step.");
  }

  arrange({ page, ...rest }: Arrangement): Promise<void> {
    return this.#inTurn(() => {
      const turned = page === undefined ? {} : { page: { of: textKey(this.handoutView().aloud), number: page } };
      return this.#commit({ ...this.#live, desk: Object.assign({ ...this.#live.desk }, rest, turned) }, this.#step);
    });
  }

  /** Resolves once all that was asked before it has been saved or refused. */
  settled(): Promise<void> {
    return this.#inTurn(async () => undefined);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #mustBeCurrent(revision: number): void {
    if (revision === this.#live.revision) return;
    const cure = `Look at the table again, and send revision ${this.#live.revision}.`;
    throw new Refusal("stale", `The table has moved on since revision ${revision}, so nothing was done. ${cure}`);
  }

  #moveCursor(revision: number, by: 1 | -1, atTheEnd: string): Promise<void> {
    return this.#inTurn(async () => {
      this.#mustBeCurrent(revision);
      const { timeline } = this.#live;
      const step = this.#checkedStep(timeline.cursor + by) ?? refuse(atTheEnd);
      await this.#goTo(movedTo(timeline, timeline.cursor + by, step), step);
    });
  }

  #checkedStep(index: number): SavedStep | undefined {
    try {
      const step = stepAt(this.#live.timeline, index, this.store.readPage);
      return step && { ...step, state: checked(this.game.schemas.state, step.state, `step ${index}`) };
    } catch (error) {
      throw new Refusal("damaged", `Step ${index} cannot be read, so the table cannot go there. ${messageOf(error)}`);
    }
  }

  #logAt(index: number): LogEntry[] | undefined {
    try {
      return stepAt(this.#live.timeline, index, this.store.readPage)?.log;
    } catch {
      return undefined;
    }
  }

  #goTo(timeline: Timeline, step: SavedStep, page?: Sealed): Promise<void> {
    const { over, summary } = this.game.status(step.state, this.library);
    const [revision, playedAt] = [this.#live.revision + 1, new Date().toISOString()];
    return this.#commit({ ...this.#live, timeline, revision, over, summary, playedAt }, step, page);
  }

  async #commit(next: Live, step: SavedStep, page?: Sealed): Promise<void> {
    try {
      if (page) await this.store.writePage(page);
      const live = { ...next, editions: await this.library.keep() };
      await this.store.commit(live);
      this.#live = live;
    } catch (error) {
      throw storageRefusal(error);
    }
    if (step !== this.#step) this.notice = undefined;
    this.#step = step;
    this.emit("change");
  }
}
