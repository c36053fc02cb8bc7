import type { Chance } from "../../engine/chance.js";
import type { Handlers } from "../../engine/commands.js";
import { Log } from "../../engine/log.js";
import type { Cue } from "../../engine/log-entry.js";
import { tell } from "../../engine/narration.js";
import { withLatest } from "../../engine/turn.js";
import type { World } from "../../engine/world.js";
import type { Command } from "./commands/schema.js";
import type { Passage } from "./content/passage.js";
import { settingOf } from "./queries/setting.js";
import { Query } from "./query.js";
import type { Character, State } from "./state.js";

const NEWS_KEPT = 6;

export type HandlersFor<Type extends Command["type"]> = Handlers<Turn, Command, Type>;

/** One command being played, on its own copy of the state. */
export class Turn extends Query {
  readonly chance: Chance;
  readonly log: Log = new Log();

  constructor(state: State, { chance, library }: World) {
    super(state, library);
    this.chance = chance;
  }

  /** With nobody in the chair, whoever reads the console is a player, and gets the public wording too. */
  record(open: string, secret: string = open): void {
    this.log.public(open, this.state.narrator ? secret : open);
  }

  /** The id in the log of the last result that was read. */
  get resultId(): string {
    return `${this.state.results ?? 0}`;
  }

  /** An override that replaces a result before it has been settled takes it out of the players' log. */
  withdrawResult(): void {
    if (this.phase === "result") this.log.withdraw(this.resultId);
  }

  get #cue(): Cue {
    const { heading: title, picture } = settingOf(this);
    return { type: "told", seats: null, title, picture, portraits: [] };
  }

  /** Logs it, and puts it on the screens and, once the walk has begun, in the journals. */
  announce(text: string): void {
    this.log.public(text, text, this.state.turned > 0 ? this.#cue : undefined);
    this.state.news = withLatest(this.state.news, text, NEWS_KEPT);
  }

  /** `actor` is whoever the passage is about, and heads it in the journals. */
  read(passage: Passage, actor?: Character): void {
    this.state.reading = passage;
    const portrait = actor && this.content.pictureFor("portraits", actor.id);
    const cue = { ...this.#cue, portraits: portrait ? [portrait] : [] };
    const lines = passage.lines.filter(({ aloud }) => aloud || this.state.narrator);
    tell(this, lines.slice(0, 1), { ...cue, ...(actor && { lead: this.subject(actor) }) });
    tell(this, lines.slice(1), cue);
  }
}
