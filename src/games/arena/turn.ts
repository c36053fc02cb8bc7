import { klona } from "klona/json";
import type { Chance } from "../../engine/chance.js";
import { rollDie } from "../../engine/dice.js";
import { Log } from "../../engine/log.js";
import { tell } from "../../engine/narration.js";
import { nextTelling, withLatest } from "../../engine/turn.js";
import type { World } from "../../engine/world.js";
import { sentences } from "../../util/english.js";
import { CUES, type Cue } from "./content/cues.js";
import { Query } from "./query.js";
import type { Side } from "./rules/position.js";
import type { State } from "./state.js";

const NEWS_KEPT = 12;
const TRAILS_KEPT = 64;
/** Every count of lines up to eight divides it, so each line is as likely as another to come first. */
const FIRST_LINES = 840;

/** One command being played, on its own copy of the state. */
export class Turn extends Query {
  readonly chance: Chance;
  readonly log: Log = new Log();
  readonly #cues = new Set<Cue>();
  #latest: string | undefined;

  constructor(state: State, { chance, library }: World) {
    super(klona({ ...state, passage: [], said: null }), library);
    this.chance = chance;
  }

  get #news(): State["news"] {
    const { side, round } = this.position;
    if (this.state.news.side !== side || this.state.news.round !== round) {
      this.state.news = { side, round, lines: [], trails: [] };
      this.state.roll = [];
    }
    return this.state.news;
  }

  /** Puts it on the screens, but not in the log. */
  show(text: string): void {
    this.#news.lines = withLatest(this.#news.lines, text, NEWS_KEPT);
  }

  /** The log may have it at more length. */
  announce(text: string, inFull: string = text): void {
    this.log.public(inFull);
    this.show(text);
    this.#latest = text;
  }

  trail(trail: State["news"]["trails"][number]): void {
    this.#news.trails = withLatest(this.#news.trails, trail, TRAILS_KEPT);
  }

  /** The screens do not change until a command's last real die is in, so each question tells how the one before fell. */
  die(side: Side, prompt: string, showing: readonly number[] = []): number {
    // The laptop rolls all through the bot's turn. Each real die would be a step of its own for Undo.
    const isBots = this.state.enemy === "bot" && this.position.side === "enemy" && this.state.stage === "fighting";
    const asked = sentences(this.#latest && `${this.#latest}.`, prompt);
    this.#latest = undefined;
    const seat = this.state.enemy === "bot" ? "arena" : side;
    return rollDie(this.chance, isBots ? "rolled" : this.state.dice, {
      prompt: asked,
      seat,
      showing: showing.map(String),
    });
  }

  cue(cue: Cue): void {
    this.#cues.add(cue);
  }

  /** The crowd has its say on the greatest thing that has happened. */
  hearCrowd(): void {
    const { state, chance } = this;
    const cue = CUES.find((each) => this.#cues.has(each));
    if (!cue) return;
    const nth = nextTelling(state.heard, cue, () => chance.between(0, FIRST_LINES - 1));
    state.reading = this.content.prose.recite(cue, { nth });
    state.passage = [];
    tell(this, state.reading);
  }
}
