import type { Audience, Game, HandoutView, Move } from "../core/game.js";
import type { Question } from "../core/questions.js";
import { isTaken } from "./attendance.js";
import type { Live, SavedStep } from "./format.js";
import type { TableLibrary } from "./library.js";
import { type Moment, movesAt } from "./revisions.js";
import type { Store } from "./store.js";
import type { Typed } from "./waiting.js";

export interface TableParts {
  id: string;
  game: Game;
  store: Store;
  library: TableLibrary;
}

/** A table as it stands, to be looked at and not changed. */
export class Standing {
  readonly id: string;
  readonly game: Game;
  readonly store: Store;
  readonly library: TableLibrary;

  constructor(
    { id, game, store, library }: TableParts,
    protected now: Moment,
  ) {
    this.id = id;
    this.game = game;
    this.store = store;
    this.library = library;
  }

  get live(): Readonly<Live> {
    return this.now.live;
  }

  get step(): SavedStep {
    return this.now.position.step;
  }

  get state(): unknown {
    return this.step.state;
  }

  get isUnnarrated(): boolean {
    return this.game.isUnnarrated?.(this.state) ?? false;
  }

  /** The game as players see it, which lags while the Narrator holds the screens. */
  get shownState(): unknown {
    return this.live.held ? this.live.held.state : this.state;
  }

  get question(): Question | undefined {
    return this.now.position.question;
  }

  get typed(): Typed[] {
    return this.now.position.typed;
  }

  moves(audience: Audience = "narrator"): Move<unknown>[] {
    return movesAt(this.now, audience);
  }

  consoleView(): object {
    return this.game.views.console(this.state, this.library);
  }

  handoutView(): HandoutView {
    const { live } = this;
    const onPhones = live.desk.keepHands ? [] : Object.keys(live.seats).filter((id) => isTaken(live, id));
    return this.game.views.handout(this.shownState, this.library, onPhones);
  }
}
