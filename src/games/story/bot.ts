import type { Chance } from "../../core/chance.js";
import type { Bot } from "../../core/game.js";
import type { Command } from "./commands.js";
import type { State } from "./state.js";

/** One choice in this many is any at all, since some ways on need the same choice twice. */
const WHIM = 5;

/** Prefers what it has tried least, and so finds its way out of a hub. */
export class Explorer implements Bot<State, Command> {
  readonly #taken = new Map<string, number>();

  constructor(private readonly chance: Chance) {}

  choose({ choices }: State): Command {
    const options = choices.map(({ path }, choice) => ({ path, choice, times: this.#taken.get(path) ?? 0 }));
    const fewest = Math.min(...options.map(({ times }) => times));
    const isWhim = this.chance.between(1, WHIM) === 1;
    const { path, choice, times } = this.chance.pick(options.filter((each) => isWhim || each.times === fewest));
    this.#taken.set(path, times + 1);
    return { type: "choose", choice };
  }
}
