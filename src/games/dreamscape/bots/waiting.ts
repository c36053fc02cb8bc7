import type { Chance } from "../../../engine/chance.js";
import type { Move } from "../../../engine/game.js";
import type { Command } from "../commands/schema.js";
import { answerMoves, knockMoves, waitingMovesOf } from "../commands/waiting.js";
import { deedsOf } from "../queries/deeds.js";
import { onStage, waitingFor, witnessesIn } from "../queries/waiting.js";
import type { Query } from "../query.js";

/** Out of 100: how often a player who could help with one of the story's actions does. */
const HELPFULNESS = 20;

/** The players who are waiting. Each answers their question, speaks of one deed that they saw, and sometimes helps. */
export function waitingMove(query: Query, chance: Chance): Command | undefined {
  const stage = onStage(query);
  if (!stage || stage.hero.ending) return undefined;
  const waiting = waitingFor(stage).map((hero) => stage.as(hero));
  // A Narrator takes anything that is said aloud. With none, a player has only what their phone offers.
  const offered = (type: "suggest" | "knock", aloud: (own: Query) => Move<Command>[]): Move<Command>[] =>
    query.dream.narrator
      ? waiting.flatMap(aloud)
      : waiting.flatMap(waitingMovesOf).filter(({ command }) => command.type === type);
  // A Narrator cuts away as a hero arrives, and takes the answer on coming back.
  const answers = stage.scene.justArrived ? [] : offered("suggest", (own) => answerMoves(own, stage));
  const answer = answers.length > 0 ? chance.pick(answers).command : undefined;
  if (answer?.type === "suggest") {
    return query.dream.narrator ? { type: "dress", hero: answer.hero, text: answer.text } : answer;
  }

  const [[witness], deeds] = [witnessesIn(stage), deedsOf(stage)];
  if (witness && deeds.length > 0) {
    return { type: "testify", hero: witness.id, side: chance.pick(deeds).shows ? "for" : "against" };
  }
  const knocks = stage.task?.kind === "choice" ? offered("knock", knockMoves) : [];
  return knocks.length > 0 && chance.happens(HELPFULNESS) ? chance.pick(knocks).command : undefined;
}
