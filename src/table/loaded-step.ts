import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import type { Audience, Game, Move } from "../engine/game.js";
import type { Question } from "../engine/questions.js";
import type { SavedStep } from "../storage/format/save-file.js";
import type { TableLibrary } from "../storage/table-library.js";
import { checked } from "../util/input.js";
import {
  hasAnsweredPrompt,
  isAnswer,
  questionAfter,
  stepAfter,
  stepAfterAnswer,
  type Typed,
  typedSoFar,
  withQuestionKept,
} from "./waiting.js";

/** A game at one step: what can be done there, and which step each command leads to. */
export class LoadedStep {
  /** What the table is waiting to be told, if anything. */
  readonly question: Question | undefined;
  readonly #moves = new Map<string, Move<unknown>[]>();

  constructor(
    readonly game: Game,
    readonly library: TableLibrary,
    readonly step: SavedStep,
  ) {
    this.question = step.waiting && questionAfter(this, step.waiting);
  }

  get typed(): Typed[] {
    return this.question && this.step.waiting ? typedSoFar(this, this.step.waiting) : [];
  }

  movesOf(audience: Audience): Move<unknown>[] {
    const key = JSON.stringify(audience);
    const moves = this.#moves.get(key) ?? this.#workOutMoves(audience);
    this.#moves.set(key, moves);
    return moves;
  }

  #workOutMoves(audience: Audience): Move<unknown>[] {
    if (!this.question) return this.game.rules.moves(this.step.state, audience, this.library);
    if (audience !== "narrator" && audience.seat !== this.question.seat) return [];
    return Object.entries(this.question.pad.names).map(([answer, label]) => ({
      label,
      command: { type: "answer", answer },
    }));
  }

  offers(audience: Audience, command: unknown): Move<unknown> | undefined {
    return this.movesOf(audience).find((move) => isDeepStrictEqual(move.command, command));
  }

  /** While a question waits, the only thing that a seat may do is answer it, if it is theirs. */
  takesFrom(audience: Exclude<Audience, "narrator">, input: unknown): boolean {
    if (this.offers(audience, input)) return true;
    if (this.question) return isAnswer(input) && audience.seat === this.question.seat;
    const isForm = z.object({ type: z.enum(this.game.seating.forms ?? []) }).safeParse(input).success;
    if (isForm) checked(this.game.rules.schemas.command, input, "the form");
    const command = this.game.rules.schemas.command.safeParse(input);
    return command.success && Boolean(this.game.seating.allows?.(this.step.state, audience.seat, command.data));
  }

  after(input: unknown, isInviting = false): LoadedStep {
    return new LoadedStep(this.game, this.library, this.#stepAfter(input, isInviting));
  }

  #stepAfter(input: unknown, isInviting: boolean): SavedStep {
    const { game, question, step } = this;
    if (question && step.waiting && isAnswer(input)) return stepAfterAnswer(this, step.waiting, question, input);
    const command = checked(game.rules.schemas.command, input, "the command");
    const next = stepAfter(this, { command, answers: [] }, isInviting);
    if (next.waiting) next.label = this.offers("narrator", input)?.label ?? "Began a move";
    if (!question || !step.waiting) return next;
    return withQuestionKept(this, step.waiting, next, hasAnsweredPrompt(game, step.state, next.state, command));
  }
}
