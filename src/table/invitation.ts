import { dequal } from "dequal";
import type { Audience } from "../engine/game.js";
import { isTaken } from "../storage/format/attendance.js";
import type { SaveFile } from "../storage/format/save-file.js";
import { isWelcoming } from "./seating.js";
import type { Snapshot } from "./snapshot.js";
import { hasAnsweredPrompt, isAnswer } from "./waiting.js";

// When the join code leaves the TV by itself.

function withoutCode(save: SaveFile): SaveFile {
  return { ...save, desk: { ...save.desk, inviting: false } };
}

/** Takes the join code off the TV once no seat is free and no newcomer could be added. */
export function closeIfFull({ game }: Snapshot, save: SaveFile, state: unknown): SaveFile {
  const isFull = game.seating.seats(state).every(({ id }) => isTaken(save, id)) && !isWelcoming(game, state);
  return isFull ? withoutCode(save) : save;
}

/** Whether a command was on offer or answered a prompt. Other overrides only prepare something. */
function isMove(table: Snapshot, after: unknown, input: unknown): boolean {
  const { game, state } = table;
  if (table.moves().some(({ command }) => dequal(command, input))) return true;
  return !isAnswer(input) && hasAnsweredPrompt(game, state, after, game.rules.schemas.command.parse(input));
}

/** Takes the join code off the TV once play has moved on. */
export function closeIfPlaying(
  table: Snapshot,
  save: SaveFile,
  state: unknown,
  by: Audience,
  input: unknown,
): SaveFile {
  const { game, library } = table;
  if (!save.desk.inviting) return save;
  const playsOn = by === "narrator" && isMove(table, state, input);
  if (!isWelcoming(game, state)) return playsOn || isWelcoming(game, table.state) ? withoutCode(save) : save;
  const wordsAt = (each: unknown): string[] => game.views.handout(each, library).aloud;
  return playsOn && !dequal(wordsAt(table.state), wordsAt(state)) ? withoutCode(save) : save;
}
