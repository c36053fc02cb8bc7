import { dequal } from "dequal";
import type { Audience } from "../core/game.js";
import { isTaken } from "./attendance.js";
import type { Live } from "./format.js";
import { isWelcoming } from "./seating.js";
import type { Standing } from "./standing.js";
import { hasAnsweredPrompt, isAnswer } from "./waiting.js";

// When the join code leaves the TV by itself.

function withoutCode(live: Live): Live {
  return { ...live, desk: { ...live.desk, inviting: false } };
}

/** Nobody else could use it. A seat that the Narrator named may still be unclaimed when the last newcomer joins. */
export function closeIfFull({ game }: Standing, live: Live, state: unknown): Live {
  const isFull = game.seats(state).every(({ id }) => isTaken(live, id)) && !isWelcoming(game, state);
  return isFull ? withoutCode(live) : live;
}

/** It was on offer, or it has answered a prompt. Any other override only prepares something. */
function isMove(table: Standing, after: unknown, input: unknown): boolean {
  const { game, state } = table;
  if (table.moves().some(({ command }) => dequal(command, input))) return true;
  return !isAnswer(input) && hasAnsweredPrompt(game, state, after, game.schemas.command.parse(input));
}

/** The party has set out, or the Narrator has played on with something new for the TV to show. */
export function closeIfPlaying(table: Standing, live: Live, state: unknown, by: Audience, input: unknown): Live {
  const { game, library } = table;
  if (!live.desk.inviting) return live;
  const playsOn = by === "narrator" && isMove(table, state, input);
  if (!isWelcoming(game, state)) return playsOn || isWelcoming(game, table.state) ? withoutCode(live) : live;
  const wordsAt = (each: unknown): string[] => game.views.handout(each, library).aloud;
  return playsOn && !dequal(wordsAt(table.state), wordsAt(state)) ? withoutCode(live) : live;
}
