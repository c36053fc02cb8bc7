import { Chance } from "../../src/engine/chance.js";
import { libraryOf } from "../../src/engine/editions.js";
import { sentOffers } from "../../src/games/dreamscape/commands/unnarrated/moves.js";
import { dreamscape } from "../../src/games/dreamscape/index.js";
import { Query } from "../../src/games/dreamscape/query.js";

const { rules, views } = dreamscape;

/** A game with no Narrator, through the real rules and ink. The first hero's player hosts. */
export class Unnarrated {
  constructor(edition, { seed = "test", ...setup } = {}) {
    this.library = libraryOf(edition);
    this.world = { chance: Chance.seeded(seed), library: this.library };
    const full = rules.schemas.setup.parse({ narrator: false, heroes: 1, cards: "phones", ...setup });
    ({ state: this.state, log: this.log } = rules.begin(full, this.world));
  }

  get dream() {
    return this.state.dream;
  }

  get isOver() {
    return rules.status(this.state, this.library).over;
  }

  moves(seat = this.dream.spotlight) {
    const moves = rules.moves(this.state, { seat, host: seat === "h1" }, this.library);
    return moves.filter(({ command }) => command.type !== "halt");
  }

  labels(seat) {
    return this.moves(seat).map(({ label }) => label);
  }

  get everyMove() {
    return this.dream.heroes.flatMap(({ id }) => this.moves(id));
  }

  seat(id = this.dream.spotlight) {
    return views.seat(this.state, id, this.library);
  }

  do(command) {
    const step = rules.play(this.state, rules.schemas.command.parse(command), this.world);
    this.state = step.state;
    this.log.push(...step.log);
    return this;
  }

  /** Presses the first of a seat's buttons whose label starts with these words. */
  tap(words, seat) {
    const move = this.moves(seat).find(({ label }) => label.startsWith(words));
    if (!move) throw new Error(`No move starts with ${words}: ${this.labels(seat).join(" | ")}`);
    return this.do(move.command);
  }

  /** The seat's move that stands for a bot's command. */
  moveFor(command) {
    const { dream, library } = this;
    const isSame = (other) => JSON.stringify({ ...other, hero: 0 }, Object.keys(other).sort()) === wanted(other);
    const wanted = (other) => JSON.stringify({ ...command, hero: 0 }, Object.keys(other).sort());
    const own = sentOffers(new Query(dream, library, command.hero)).find(({ means }) => isSame(means));
    const sent = JSON.stringify(own?.command ?? command);
    return this.everyMove.find((move) => JSON.stringify(move.command) === sent);
  }
}
