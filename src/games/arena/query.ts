import type { Library } from "../../engine/editions.js";
import type { Audience } from "../../engine/game.js";
import { Content } from "./content/content.js";
import type { Cards, House } from "./content/house.js";
import { characterOf, type Piece, type Position, type Side } from "./rules/position.js";
import type { State } from "./state.js";

/** A state, read together with the edition that it is played on. */
export class Query {
  readonly content: Content;
  readonly house: House;
  readonly cards: Cards;

  constructor(
    readonly state: State,
    library: Library,
  ) {
    this.content = Content.of(library.edition(state.edition));
    ({ house: this.house, cards: this.cards } = this.content);
  }

  get position(): Position {
    return this.state.position;
  }

  get character(): Piece {
    return characterOf(this.position);
  }

  /** A seat's id is its side. */
  knowsHand(audience: Audience): boolean {
    if (audience !== "narrator") return audience.seat === "arena";
    const { enemy, isOpenHanded } = this.state;
    // Another person may come to the console for the enemy's turn.
    return isOpenHanded || enemy === "bot" || (enemy === "person" && this.position.side === "arena");
  }

  /** The Narrator can move for either side, so the game never waits on a phone. */
  isToMove(audience: Audience): boolean {
    return this.state.stage !== "over" && (audience === "narrator" || audience.seat === this.position.side);
  }

  nameOf(side: Side): string {
    return side === "arena" ? this.character.name : "The enemy";
  }
}
