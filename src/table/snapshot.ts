import type { Audience, Game, HandoutView, Move } from "../engine/game.js";
import type { Question } from "../engine/questions.js";
import { isTaken } from "../storage/format/attendance.js";
import type { SavedStep, SaveFile } from "../storage/format/save-file.js";
import type { Store } from "../storage/store.js";
import type { TableLibrary } from "../storage/table-library.js";
import { movesAt, type TableState } from "./revisions.js";
import type { Typed } from "./waiting.js";

export interface TableParts {
  id: string;
  game: Game;
  store: Store;
  library: TableLibrary;
}

/** A table as it stands, to be looked at and not changed. */
export class Snapshot {
  readonly id: string;
  readonly game: Game;
  readonly store: Store;
  readonly library: TableLibrary;

  constructor(
    { id, game, store, library }: TableParts,
    protected now: TableState,
  ) {
    this.id = id;
    this.game = game;
    this.store = store;
    this.library = library;
  }

  get save(): Readonly<SaveFile> {
    return this.now.save;
  }

  get step(): SavedStep {
    return this.now.loaded.step;
  }

  get state(): unknown {
    return this.step.state;
  }

  get isUnnarrated(): boolean {
    return this.game.seating.isUnnarrated?.(this.state) ?? false;
  }

  /** A game with no Narrator has ended, and its players may read what was behind it. */
  get isLaidOpen(): boolean {
    return this.isUnnarrated && this.save.over;
  }

  /** The game as players see it, which lags while the Narrator holds the screens. */
  get shownState(): unknown {
    return this.save.held ? this.save.held.state : this.state;
  }

  get question(): Question | undefined {
    return this.now.loaded.question;
  }

  get typed(): Typed[] {
    return this.now.loaded.typed;
  }

  moves(audience: Audience = "narrator"): Move<unknown>[] {
    return movesAt(this.now, audience);
  }

  consoleView(): object {
    return this.game.views.console(this.state, this.library);
  }

  handoutView(): HandoutView {
    const { save } = this;
    const onPhones = save.desk.keepHands ? [] : Object.keys(save.seats).filter((id) => isTaken(save, id));
    return this.game.views.handout(this.shownState, this.library, onPhones);
  }
}
