import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { Chance } from "../core/chance.js";
import type { Audience, Game, Move } from "../core/game.js";
import { checked, named } from "../core/input.js";
import { type Question, Unanswered } from "../core/questions.js";
import type { SavedStep } from "./format.js";
import type { TableLibrary } from "./library.js";

const answerSchema = z.strictObject({ type: z.literal("answer"), answer: z.string().max(100) });

export function isAnswer(command: unknown): boolean {
  return z.object({ type: z.literal("answer") }).safeParse(command).success;
}

/** A game at one step: what can be done there, and which step each command leads to. */
export class Position {
  /** What the table is waiting to be told, if anything. */
  readonly question: Question | undefined;
  readonly #moves = new Map<string, Move<unknown>[]>();

  constructor(
    private readonly game: Game,
    private readonly library: TableLibrary,
    readonly step: SavedStep,
  ) {
    this.question = step.waiting && this.#questionIn(step.waiting);
  }

  movesOf(audience: Audience): Move<unknown>[] {
    const key = JSON.stringify(audience);
    const moves = this.#moves.get(key) ?? this.#workOutMoves(audience);
    this.#moves.set(key, moves);
    return moves;
  }

  #workOutMoves(audience: Audience): Move<unknown>[] {
    if (!this.question) return this.game.moves(this.step.state, audience, this.library);
    if (audience !== "narrator") return [];
    return Object.entries(this.question.pad.names).map(([answer, label]) => ({
      label,
      command: { type: "answer", answer },
    }));
  }

  offers(audience: Audience, command: unknown): Move<unknown> | undefined {
    return this.movesOf(audience).find((move) => isDeepStrictEqual(move.command, command));
  }

  /** While a question waits, no seat may move: it would drop the question. */
  takesFrom(audience: Exclude<Audience, "narrator">, input: unknown): boolean {
    if (this.offers(audience, input)) return true;
    const command = this.game.schemas.command.safeParse(input);
    return (
      !this.question && command.success && Boolean(this.game.allows?.(this.step.state, audience.seat, command.data))
    );
  }

  /** Any command but an answer drops the one that was waiting. */
  after(input: unknown, isInviting = false): Position {
    const { question, step } = this;
    if (question && step.waiting && isAnswer(input)) {
      const { answer } = checked(answerSchema, input, "the answer");
      const label = `Entered ${named(question.pad.names, answer, "an answer to this")}`;
      return this.#next({ ...this.#play(step.waiting.command, [...step.waiting.answers, answer]), label });
    }
    const next = this.#play(checked(this.game.schemas.command, input, "the command"), [], isInviting);
    return this.#next(
      next.waiting ? { ...next, label: this.offers("narrator", input)?.label ?? "Began a move" } : next,
    );
  }

  #next(step: SavedStep): Position {
    return new Position(this.game, this.library, step);
  }

  #run(command: unknown, answers: readonly string[], isInviting = false): SavedStep | Unanswered {
    const chance = new Chance(this.step.chance, answers);
    const world = { chance, library: this.library.inPlay, isInviting };
    try {
      const { state, log } = this.game.play(this.step.state, command, world);
      return { state, chance: chance.state, log };
    } catch (error) {
      if (error instanceof Unanswered) return error;
      throw error;
    }
  }

  #play(command: unknown, answers: string[], isInviting = false): SavedStep {
    const result = this.#run(command, answers, isInviting);
    const { state, chance } = this.step;
    return result instanceof Unanswered ? { state, chance, log: [], waiting: { command, answers } } : result;
  }

  #questionIn({ command, answers }: NonNullable<SavedStep["waiting"]>): Question | undefined {
    try {
      const result = this.#run(this.game.schemas.command.parse(command), answers);
      return result instanceof Unanswered ? result.question : undefined;
    } catch {
      // The rules have been corrected since it was saved. The game stands as it did before the command.
      return undefined;
    }
  }
}
