import { klona } from "klona/json";
import type { Chance } from "../../engine/chance.js";
import { rollDie } from "../../engine/dice.js";
import { Log } from "../../engine/log.js";
import { tell } from "../../engine/narration.js";
import type { Line } from "../../engine/story-lines.js";
import { nextTelling } from "../../engine/turn.js";
import type { World } from "../../engine/world.js";
import { HIGHEST_SEED } from "../../ink/runner.js";
import type { Quip } from "./content/knots.js";
import { Query } from "./query.js";
import type { State } from "./state.js";

/** One command being played, on its own copy of the state. */
export class Turn extends Query {
  readonly chance: Chance;
  readonly log: Log = new Log();
  #hasNews = false;

  constructor(state: State, { chance, library }: World) {
    super(klona({ ...state, passage: [] }), library);
    this.chance = chance;
  }

  die(seat: string, prompt: string): number {
    return rollDie(this.chance, this.state.settings.dice, { prompt, seat });
  }

  /** Logs it, and puts it on the screens in place of the last command's news. */
  announce(text: string): void {
    this.#clearNews();
    this.log.public(text);
    this.state.news.push(text);
  }

  showRoll(die: number, sum: string): void {
    this.#clearNews();
    this.log.public(sum);
    this.state.roll = { die, sum };
  }

  recite(room: string, knot: string): Line[] {
    return this.content.recite(room, knot, this.chance.between(0, HIGHEST_SEED));
  }

  /** Puts a new page of story on the screens. */
  read(lines: Line[]): void {
    if (lines.length === 0) return;
    Object.assign(this.state, { reading: lines, said: null });
    tell(this, lines);
  }

  remark(lines: Line[]): void {
    this.#clearNews();
    this.state.quips.push(...lines);
    tell(this, lines);
  }

  /** The next read-aloud line of this knot, with the notes that follow it. */
  quip(knot: Quip): void {
    const wanted = nextTelling(this.visit.told, knot) + 1;
    let place = 0;
    const lines = this.content.recite(this.state.room, knot).filter(({ aloud }) => {
      place += Number(aloud);
      return Math.max(1, place) === wanted;
    });
    this.remark(lines);
  }

  #clearNews(): void {
    if (!this.#hasNews) Object.assign(this.state, { news: [], quips: [], roll: null });
    this.#hasNews = true;
  }
}
