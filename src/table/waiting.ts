import { dequal } from "dequal";
import * as z from "zod";
import { Chance } from "../engine/chance.js";
import type { Game } from "../engine/game.js";
import { type Question, Unanswered } from "../engine/questions.js";
import type { SavedStep } from "../storage/format/save-file.js";
import type { TableLibrary } from "../storage/table-library.js";
import { andList } from "../util/english.js";
import { checked, named } from "../util/input.js";
import { refuse } from "../util/refusal.js";

// A command that needs a real card or die is saved as a waiting step, and played again from the start with each answer.

type Waiting = NonNullable<SavedStep["waiting"]>;

/** The rules, and the step that a command is played from. */
export interface Start {
  game: Game;
  library: TableLibrary;
  step: SavedStep;
}

/** A question that has been answered, and whose answer can still be changed. */
export interface Typed extends Question {
  answer: string;
}

const answerSchema = z.strictObject({
  type: z.literal("answer"),
  answer: z.string().max(100),
  /** Replaces an earlier answer, counted from 0. */
  place: z.number().int().nonnegative().optional(),
});

export function isAnswer(command: unknown): boolean {
  return z.object({ type: z.literal("answer") }).safeParse(command).success;
}

function run(
  { game, library, step }: Start,
  { command, answers }: Waiting,
  isInviting = false,
): SavedStep | Unanswered {
  const chance = new Chance(step.chance, answers);
  try {
    const { state, log } = game.rules.play(step.state, command, { chance, library: library.inPlay, isInviting });
    return { state, chance: chance.state, log };
  } catch (error) {
    if (error instanceof Unanswered) return error;
    throw error;
  }
}

/** The step that a command leads to, which is a waiting one if it needs more answers. */
export function stepAfter(start: Start, waiting: Waiting, isInviting = false): SavedStep {
  const result = run(start, waiting, isInviting);
  const { state, chance } = start.step;
  return result instanceof Unanswered ? { state, chance, log: [], waiting } : result;
}

export function questionAfter(start: Start, { command, answers }: Waiting): Question | undefined {
  try {
    const result = run(start, { command: start.game.rules.schemas.command.parse(command), answers });
    return result instanceof Unanswered ? result.question : undefined;
  } catch {
    // An override, or a correction to the rules since it was saved, has made the command impossible.
    return undefined;
  }
}

export function typedSoFar(start: Start, { command, answers }: Waiting): Typed[] {
  return answers.flatMap((answer, place) => {
    const question = questionAfter(start, { command, answers: answers.slice(0, place) });
    return question ? [{ ...question, answer }] : [];
  });
}

function isSameQuestion(one: Question | undefined, other: Question | undefined): boolean {
  return one?.prompt === other?.prompt && dequal(one?.purpose, other?.purpose);
}

/** Adds each of `typed` for as long as the game still asks the question that it answered. */
function withAnswersThatFit(start: Start, { command, answers }: Waiting, typed: readonly Typed[]): Waiting {
  const kept = [...answers];
  for (const question of typed) {
    if (!isSameQuestion(questionAfter(start, { command, answers: kept }), question)) break;
    kept.push(question.answer);
  }
  return { command, answers: kept };
}

export function stepAfterAnswer(start: Start, waiting: Waiting, question: Question, input: unknown): SavedStep {
  const { answer, place = waiting.answers.length } = checked(answerSchema, input, "the answer");
  const isNew = place === waiting.answers.length;
  const [old, ...later] = isNew ? [] : typedSoFar(start, waiting).slice(place);
  const { pad } = isNew ? question : (old ?? refuse("Nothing has been typed in that place yet."));
  const name = named(pad.names, answer, "an answer to this");
  const label = old ? `Changed ${pad.names[old.answer]} to ${name}` : `Entered ${name}`;
  const answers = [...waiting.answers.slice(0, place), answer];
  return { ...stepAfter(start, withAnswersThatFit(start, { ...waiting, answers }, later)), label };
}

/** Whether a command has dealt with the prompt that it was for, as a move or a ruling on the result does. */
export function hasAnsweredPrompt(game: Game, before: unknown, after: unknown, command: unknown): boolean {
  return !dequal(game.rules.promptOf(before, command), game.rules.promptOf(after, command));
}

/**
 * `next` is the step after some other command, made while a question waited. The question goes on waiting if the game
 * would still ask it. Otherwise the log says what was set aside, and Undo brings it back.
 */
export function withQuestionKept(start: Start, waiting: Waiting, next: SavedStep, isSuperseded: boolean): SavedStep {
  const typed = typedSoFar(start, waiting);
  const resumed = { ...start, step: next };
  if (!isSuperseded && !next.waiting) {
    const { answers } = withAnswersThatFit(resumed, { ...waiting, answers: [] }, typed);
    const isAskedAgain = isSameQuestion(questionAfter(resumed, waiting), questionAfter(start, waiting));
    if (answers.length === typed.length && isAskedAgain) return { ...next, waiting };
  }
  if (typed.length === 0) return next;
  const text = `Set aside what had been typed in: ${andList(typed.map(({ pad, answer }) => pad.names[answer] ?? answer))}`;
  return { ...next, log: [...next.log, { text, public: text }] };
}
