import type { Chance } from "../../core/chance.js";
import type { LogEntry, Sight, World } from "../../core/game.js";
import type { Cards } from "./fate/deck.js";
import { Here } from "./here.js";
import { filledIn } from "./names.js";
import type { Dream, Held, Line, Scene, Task } from "./state.js";

const MOST_NOTES = 6;

/** What one command has to report, across all the heroes that it touches. */
export interface Report {
  log: LogEntry[];
  sights: Sight[];
}

/** One hero's part in one command. It works on a private copy of the dream, which is dropped on a refusal. */
export class Turn extends Here {
  readonly chance: Chance;
  played: Scene["played"] = null;
  /** The scene's choices came from ink after the last change, and need no refreshing. */
  choicesAreFresh = false;
  /** If the story starts a fight now, it is the hero's doing. */
  heroStruckFirst = false;
  /** What broke in the action that is being settled. */
  broken: Held[] = [];
  #lines: Line[] = [];
  #asides: string[] = [];
  #sums: string[] = [];

  constructor(
    dream: Dream,
    readonly world: World,
    readonly report: Report,
    heroId?: string,
  ) {
    super(dream, world.library, heroId);
    this.chance = world.chance;
  }

  for(heroId: string): Turn {
    return new Turn(this.dream, this.world, this.report, heroId);
  }

  get cards(): Cards {
    return { deck: this.dream.deck, hand: this.hero.hand, holder: this.hero.name };
  }

  set cards({ deck, hand }: Cards) {
    this.dream.deck = deck;
    this.hero.hand = hand;
  }

  /** Puts tasks ahead of all that is waiting. */
  next(...tasks: Task[]): void {
    this.scene.agenda.unshift(...tasks);
  }

  /** A line to read aloud. */
  say(text: string): void {
    this.#lines.push({ text, aloud: true });
    const heard = filledIn(this, text);
    this.report.log.push({ text: heard, public: heard, story: true });
  }

  /** Lines for the whole table, which belong to no scene. */
  announce(lines: readonly string[]): void {
    for (const line of lines) {
      const text = filledIn(this, line);
      this.dream.passage.push({ text, aloud: true });
      this.report.log.push({ text, public: text, story: true });
    }
  }

  /** A line for the Narrator alone. */
  note(text: string): void {
    this.#lines.push({ text, aloud: false });
    this.report.log.push({ text: filledIn(this, text), story: true });
  }

  /** A note about the table, which goes beside the scene's own notes and does not replace them. */
  aside(text: string): void {
    this.#asides.push(text);
    this.report.log.push({ text: filledIn(this, text), story: true });
  }

  log(text: string, publicly?: string): void {
    this.report.log.push({ text: filledIn(this, text), ...(publicly && { public: filledIn(this, publicly) }) });
  }

  /** Logs what everyone at the table has seen. */
  logOpenly(text: string): void {
    this.log(text, text);
  }

  /** Shows the Narrator how a number came about. */
  sum(text: string): void {
    this.#sums.push(text);
    this.log(text);
  }

  /** Leaves what was said with the hero's scene. A scene keeps its last words until new ones come. */
  finish(): void {
    const { scene } = this;
    const texts = (aloud: boolean): string[] =>
      this.#lines.flatMap((line) => (line.aloud === aloud ? [line.text] : []));
    const aloud = texts(true);
    if (aloud.length > 0) scene.aloud = aloud;
    if (aloud.length > 0 || this.played) scene.played = this.played;
    if (this.#lines.length > 0 || this.#sums.length > 0) {
      scene.notes = texts(false);
      scene.sums = this.#sums;
    }
    const asides = this.#asides.splice(0);
    if (asides.length > 0) scene.notes = [...asides, ...scene.notes].slice(0, MOST_NOTES);
    if (this.hero.id === this.dream.spotlight) {
      this.dream.passage.push(...this.#lines, ...asides.map((text) => ({ text, aloud: false })));
    }
    this.#lines = [];
    this.#sums = [];
  }
}
