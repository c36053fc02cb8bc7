import type { Journey } from "../journey.js";
import type { Phase } from "../state.js";

function lessonFor(phase: Phase, { house }: Journey): string | null {
  const failure = `Losing life is a failure, and costs the others ${house.longWay} each, though never their last.`;
  return {
    betting: null,
    choosing:
      "Anyone may face this, with a skill that is on their own card and on this one. Ranks rise Fair, Good, Great, Epic. Listen to the scene first: the skill that suits it beats a stronger one that does not.",
    opening:
      "The choice stands. The skill, and the side you came from, chose this paragraph. Rank will choose the next.",
    result: `${failure} An ability that could change this is being offered to its owner now.`,
    settled: `${failure} A status moves one skill by a rank, for ${house.statusLasts} encounters or until it is used. The party walks on either way.`,
  }[phase];
}

/** The Shades are taught when there is first a use for them, and never before. */
function shadesLessonOf({ state, phase }: Journey): string | null {
  if (phase === "settled" && state.players.some(({ fate }) => fate === "fallen")) {
    return "The forest does not let go. A fallen player may leave the game, or linger as a Shade, who wins if nobody gets home.";
  }
  if (phase !== "betting") return null;
  return state.bets === 0
    ? "No talking yet. The Shades secretly bet on the skill that you will use. If they are right, their ability strikes. An item beats any bet."
    : null;
}

/** The first encounter teaches the game, a step at a time. */
export function lessonOf(journey: Journey): string | null {
  const { state, phase } = journey;
  const ofShades = shadesLessonOf(journey);
  if (ofShades || !state.teach) return ofShades;
  if (state.stage === "laying") {
    return "Get home through these cards, alive if you can. Lay the path as you like: each card plays differently from each side.";
  }
  return phase && state.turned === 1 ? lessonFor(phase, journey) : null;
}
