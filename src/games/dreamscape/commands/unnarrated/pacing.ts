import { hasOwnKnot } from "../../queries/knots.js";
import { isInScene, isOver } from "../../query.js";
import type { Turn } from "../../turn.js";
import { advance } from "../advance.js";
import type { Command } from "../schema.js";
import { WAITING } from "../waiting.js";

// What the rules do after each command when there is no Narrator, with nobody's say.

type Types = readonly Command["type"][];
const TAKE_TIME: Types = ["choose", "play", "pay"];
const GIVE_THE_SPOTLIGHT: Types = ["begin", "cut", "dawn"];

/** House rule: a party takes turns, a deed each. Whoever has begun a conversation finishes it. */
function passTurn(stage: Turn): void {
  const { dream, scene, companions } = stage;
  const [next] = companions;
  if (!next || scene.agenda.length > 0 || (scene.keepsPlace && hasOwnKnot(stage, "hub"))) return;
  dream.spotlight = next.id;
  advance(stage.for(next.id));
}

function readOutAnswers(stage: Turn): void {
  for (const { player, answer } of stage.scene.questions) {
    if (answer !== null) WAITING.dress(stage.for(player), { type: "dress" });
  }
}

export function keepPace(turn: Turn, { type }: Command): void {
  const { dream } = turn;
  if (!isInScene(dream) || isOver(dream)) return;
  if (GIVE_THE_SPOTLIGHT.includes(type)) dream.sinceCut = 0;
  if (TAKE_TIME.includes(type)) dream.sinceCut += 1;
  if (TAKE_TIME.includes(type) && dream.together) passTurn(turn.for(dream.spotlight));
  readOutAnswers(turn.for(dream.spotlight));
}
