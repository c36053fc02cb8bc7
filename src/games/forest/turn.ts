import type { Chance } from "../../core/chance.js";
import type { HandlersOf } from "../../core/commands.js";
import type { Step, World } from "../../core/game.js";
import { type Line, Scribe } from "../../core/scribe.js";
import type { Passage } from "./book/passage.js";
import type { Command } from "./commands.js";
import { Journey } from "./journey.js";
import type { State } from "./state.js";

const NEWS_KEPT = 6;

export type Handlers<Type extends Command["type"]> = HandlersOf<Turn, Command, Type>;

/** One command being played, on its own copy of the state. */
export class Turn extends Journey {
  readonly chance: Chance;
  readonly scribe: Scribe = new Scribe();

  constructor(state: State, { chance, library }: World) {
    super(state, library);
    this.chance = chance;
  }

  get step(): Step<State> {
    return this.scribe.stepTo(this.state);
  }

  /** With nobody in the chair, whoever reads the console is a player, and gets the public wording too. */
  log(open: string, secret: string = open): void {
    this.scribe.open(open, this.state.narrator ? secret : open);
  }

  /** The id in the log of the last result that was read. */
  get resultId(): string {
    return `${this.state.results ?? 0}`;
  }

  /** An override that replaces a result before it has been settled takes it out of the players' log. */
  withdrawResult(): void {
    if (this.phase === "result") this.scribe.withdraw(this.resultId);
  }

  /** Logs it, and puts it on the screens. */
  announce(text: string): void {
    this.log(text);
    this.state.news = [...this.state.news, text].slice(-NEWS_KEPT);
  }

  read(passage: Passage): void {
    this.state.reading = passage;
    this.tell(passage.lines.filter(({ aloud }) => aloud || this.state.narrator));
  }

  tell(lines: readonly Line[]): void {
    this.state.passage.push(...lines);
    this.scribe.story(lines);
  }
}
