import type { Audience, Move } from "../../../engine/game.js";
import { styled } from "../content/html.js";
import { isVoting } from "../rules/votes.js";
import { isPickable, type State } from "../state.js";
import type { Command } from "./schema.js";

/** Any other result is typed in. */
const COMMON_RESULTS = [true, false, 0, 1, ""];

function wordsOf(label: string): string {
  const { text, image } = styled(label);
  return text || (image?.alt ?? "");
}

export function movesOf(state: State, audience: Audience): Move<Command>[] {
  const { choices, turn, voters, asking } = state;
  const pickable = choices.flatMap((each, choice) =>
    isPickable(each) ? [{ label: wordsOf(each.label), choice }] : [],
  );
  if (audience === "narrator" && asking) {
    return COMMON_RESULTS.map((value) => ({
      label: `${value}` || "No words",
      command: { type: "return", value, turn },
    }));
  }
  if (audience === "narrator") {
    return pickable.map(({ label, choice }) => ({ label, command: { type: "choose", choice, turn } }));
  }
  const { seat: voter } = audience;
  if (!isVoting(state) || !voters.some(({ id }) => id === voter)) return [];
  return pickable.map(({ label, choice }) => ({ label, command: { type: "vote", voter, choice, turn } }));
}
