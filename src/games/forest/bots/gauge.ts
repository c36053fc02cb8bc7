import type { Library } from "../../../engine/editions.js";
import type { Gauge } from "../../../engine/game.js";
import { Query } from "../query.js";
import type { State } from "../state.js";

/** Measures how well a walk was shared out, and how much of it was remembered. */
export class WalkGauge implements Gauge<State> {
  #last!: State;

  constructor(private readonly library: Library) {}

  see(state: State): void {
    this.#last = state;
  }

  figures(): Record<string, number> {
    const query = new Query(this.#last, this.library);
    return {
      "characters who faced no card": this.#last.party.filter((each) => query.cardsFacedBy(each) === 0).length,
      "cards that picked up a thread": query.threadsMet.length,
    };
  }
}
