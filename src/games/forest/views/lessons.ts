import type { Query } from "../query.js";
import type { Phase } from "../state.js";

export const FALLEN_LESSON =
  "The forest does not let go. A fallen player may leave the game, or linger as a Shade, who wins if nobody gets home.";

function upshotLesson({ house, card, state }: Query): string {
  if (state.party.some(({ status }) => status)) {
    const lasts = `A status moves one skill by a rank, for ${house.statusLasts} cards or until it is used.`;
    return card.mark === "failed" ? `Losing life sends the others the long way, at a cost. ${lasts}` : lasts;
  }
  const toll = `sends the others the long way: ${house.longWay} life each, but never their last.`;
  return card.mark === "failed"
    ? `Losing life is a failure, and ${toll}`
    : `A miss would have cost life, which ${toll}`;
}

function lessonFor(phase: Phase, query: Query): string | null {
  return {
    betting: null,
    choosing:
      "Say what you notice. Ranks rise Fair, Good, Great, Epic. A skill that suits the scene needs less, and a perilous card needs more.",
    opening: "The choice stands. The skill and the side chose this paragraph, and rank will choose the next.",
    result: "Nothing is final yet. An ability is offered to its owner whenever it could help.",
    settled: upshotLesson(query),
  }[phase];
}

/** The Shades are taught when there is first a use for them, and never before. */
function shadesLessonOf({ state, phase }: Query): string | null {
  if (phase === "settled" && state.players.some(({ fate }) => fate === "fallen")) return FALLEN_LESSON;
  if (phase !== "betting") return null;
  return state.bets === 0
    ? "No talking yet. The Shades secretly bet on the skill that you will use. If they are right, their ability strikes. An item beats any bet."
    : null;
}

/** The first encounter teaches the game, a step at a time. */
export function lessonOf(query: Query): string | null {
  const { state, phase } = query;
  const ofShades = shadesLessonOf(query);
  if (ofShades || !state.teach) return ofShades;
  if (state.stage === "laying") {
    return "Get home through these cards, alive if you can. Lay the path as you like: each card plays differently from each side.";
  }
  return phase && state.turned === 1 ? lessonFor(phase, query) : null;
}
