import type { Chance } from "../../engine/chance.js";
import { Log } from "../../engine/log.js";
import { withLatest } from "../../engine/turn.js";
import type { World } from "../../engine/world.js";
import { variablesOf } from "./content/knots.js";
import { Query } from "./query.js";
import type { Position } from "./rules/position.js";
import type { State } from "./state.js";

const NEWS_KEPT = 4;

/** One command being played, on its own copy of the state. */
export class Turn extends Query {
  readonly chance: Chance;
  readonly log: Log = new Log();

  constructor(state: State, { chance, library }: World) {
    super({ ...state, passage: [], said: null }, library);
    this.chance = chance;
  }

  change(changes: Partial<Position>): void {
    this.state.position = { ...this.position, ...changes };
  }

  /** Logs it, and puts it on the screens. */
  announce(text: string): void {
    this.log.public(text);
    this.state.news = withLatest(this.state.news, text, NEWS_KEPT);
  }

  read(...knots: string[]): void {
    const lines = knots.flatMap((knot) => this.content.prose.recite(knot, variablesOf(this.position)));
    this.state.reading = lines;
    this.state.passage = lines;
    this.log.story(lines);
  }
}
