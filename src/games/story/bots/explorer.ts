import type { Chance } from "../../../engine/chance.js";
import type { Bot } from "../../../engine/game.js";
import type { Command } from "../commands/schema.js";
import type { State } from "../state.js";

/** The chances of a choice never yet taken. One taken once has half as many, twice a third, and so on. */
const TICKETS = 60;

/** Prefers what it has tried least, and so finds its way out of a hub. */
export class Explorer implements Bot<State, Command> {
  readonly #taken = new Map<string, number>();

  constructor(private readonly chance: Chance) {}

  choose({ choices }: State): Command {
    const hat = choices.flatMap(({ path }, choice) => {
      const times = this.#taken.get(path) ?? 0;
      return Array.from({ length: Math.ceil(TICKETS / (times + 1)) }, () => ({ path, choice, times }));
    });
    const { path, choice, times } = this.chance.pick(hat);
    this.#taken.set(path, times + 1);
    return { type: "choose", choice };
  }
}
