import type { Chance } from "../../../engine/chance.js";
import type { Bot } from "../../../engine/game.js";
import type { Command } from "../commands/schema.js";
import { isPickable, type State } from "../state.js";

/** The chances of a choice never yet taken. One taken once has half as many, twice a third, and so on. */
const TICKETS = 60;
/** For a function of another engine's, which is most often a yes or a no, or a die. */
const HIGHEST_RESULT = 6;

/** Prefers what it has tried least, and so finds its way out of a hub. */
export class Explorer implements Bot<State, Command> {
  readonly #taken = new Map<string, number>();

  constructor(private readonly chance: Chance) {}

  choose({ choices, asking }: State): Command {
    if (asking) return { type: "return", value: this.chance.between(0, HIGHEST_RESULT) };
    const hat = choices.flatMap(({ path, tags }, choice) => {
      if (!isPickable({ tags })) return [];
      const times = this.#taken.get(path) ?? 0;
      return Array.from({ length: Math.ceil(TICKETS / (times + 1)) }, () => ({ path, choice, times }));
    });
    const { path, choice, times } = this.chance.pick(hat);
    this.#taken.set(path, times + 1);
    return { type: "choose", choice };
  }
}
