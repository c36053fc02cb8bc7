import type { Query } from "../query.js";
import { unused } from "../rules/position.js";

/** What a newcomer needs to know next: a step for each die of the first round, and then a reminder of the goal. */
export function lessonOf({ state, position }: Query): string | null {
  const { chapter, round, activated, doom, hasOrb, relics, wielding, dice } = position;
  if (!state.isGuided || state.stage !== "board" || chapter !== "garden" || dice.length === 0 || wielding) return null;
  if (round === 1) {
    const luck = unused(position, "luck");
    return (
      [
        `Head for the Orb, glowing on spot ${doom}. Pick a die, and then one of the rings that light up. A die moves exactly its number, in a straight line, and picks up whatever it crosses.`,
        `The ground crumbles behind you, and you cannot cross it again. ${luck ? `Once a round, you may add Luck ${luck.value} to a die or take it away: press + or − before you move.` : "Luck changes only one die a round."} Now use a second die.`,
        "You must use three of the four dice, so always leave yourself room. Spikes tick Terror. A lettered teleporter spends a point to jump to its twin.",
      ][activated] ??
      "That is three. End the round: Bram destroys the relic that matches Doom, the Orb moves to the next spot, and Terror gains a tick. If Terror reaches the skull, you lose."
    );
  }
  if (hasOrb) return "You have the Orb. Now walk out through a gate in the hedge. Any die that is long enough will do.";
  const relic = relics.some(({ isSpent }) => !isSpent)
    ? " Each relic works once a chapter: press its name to use it."
    : "";
  return `The Orb is on spot ${doom} now, and moves on each round. Cross its spot before you leave.${relic}`;
}
