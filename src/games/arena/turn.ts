import { klona } from "klona/json";
import type { Chance } from "../../engine/chance.js";
import { askDie } from "../../engine/dice.js";
import type { World } from "../../engine/game.js";
import type { Step } from "../../engine/log.js";
import { Log } from "../../engine/log.js";
import { sentences } from "../../util/english.js";
import { CUES, type Cue } from "./content/cues.js";
import { Bout } from "./query.js";
import type { Side } from "./rules/position.js";
import type { State } from "./state.js";

const NEWS_KEPT = 12;
const TRAILS_KEPT = 64;
/** Every count of lines up to eight divides it, so each line is as likely as another to come first. */
const FIRST_LINES = 840;

/** One command being played, on its own copy of the state. */
export class Turn extends Bout {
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
    this.#news.lines = [...this.#news.lines, text].slice(-NEWS_KEPT);
  }

  /** The log may have it at more length. */
  announce(text: string, inFull: string = text): void {
    this.log.public(inFull);
    this.show(text);
    this.#latest = text;
  }

  trail(trail: State["news"]["trails"][number]): void {
    this.#news.trails = [...this.#news.trails, trail].slice(-TRAILS_KEPT);
  }

  /** The screens do not change until a command's last real die is in, so each question tells how the one before fell. */
  die(side: Side, prompt: string, showing: readonly number[] = []): number {
    // The laptop rolls all through the bot's turn. Each real die would be a step of its own for Undo.
    const isBots = this.state.enemy === "bot" && this.position.side === "enemy" && this.state.stage === "fighting";
    if (this.state.dice === "rolled" || isBots) return this.chance.between(1, 6);
    const asked = sentences(this.#latest && `${this.#latest}.`, prompt);
    this.#latest = undefined;
    const seat = this.state.enemy === "bot" ? "arena" : side;
    return askDie(this.chance, 6, { prompt: asked, seat, showing: showing.map(String) });
  }

  cue(cue: Cue): void {
    this.#cues.add(cue);
  }

  /** The crowd has its say on the greatest thing that has happened. */
  finish(): Step<State> {
    const { state } = this;
    const cue = CUES.find((each) => this.#cues.has(each));
    if (cue) {
      const nth = state.heard[cue] ?? this.chance.between(0, FIRST_LINES - 1);
      state.heard[cue] = nth + 1;
      state.passage = this.programme.prose.recite(cue, { nth });
      state.reading = state.passage;
      this.log.story(state.passage);
    }
    return this.log.stepTo(state);
  }
}
