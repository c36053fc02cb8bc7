import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { type Question, Unanswered } from "./questions.js";

export type ChanceState = readonly number[];

/** Every random thing in a game. Its state is saved with each step, so undo restores every shuffle. */
export class Chance {
  readonly #generator: RandomGenerator;

  readonly #answers: string[] | undefined;

  /** Without `answers` there is nobody to ask, as in a simulation, and questions are answered at random. */
  constructor(state: ChanceState, answers?: readonly string[]) {
    this.#answers = answers && [...answers];
    this.#generator = xoroshiro128plusFromState(state);
  }

  static seeded(seed: string): Chance {
    const digest = createHash("sha256").update(seed).digest();
    return new Chance([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
  }

  get state(): ChanceState {
    return this.#generator.getState();
  }

  between(least: number, most: number): number {
    return uniformInt(this.#generator, least, most);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  happens(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  /** What was turned face up on the real table. */
  ask(question: Question): string {
    if (!this.#answers)
      return this.pick(Object.keys(question.pad.names).filter((each) => !question.doubtful.includes(each)));
    const answer = this.#answers.shift();
    if (answer === undefined) throw new Unanswered(question);
    return answer;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const shuffled: Item[] = [];
    for (const item of items) shuffled.splice(this.between(0, shuffled.length), 0, item);
    return shuffled;
  }
}
