import type { Query } from "../query.js";
import { laidAtRandom, openSteps } from "../rules/path.js";
import type { State } from "../state.js";
import type { HandlersFor, Turn } from "../turn.js";
import { type Offer, onwards } from "./offer.js";

/** A step to each card, and one to the Finishing Post. */
function wholeLength({ cards }: State): number {
  return cards.length + 1;
}

export function isLaid(state: State): boolean {
  return state.path.length >= wholeLength(state);
}

export function layTheRest(turn: Turn): void {
  const { state, chance } = turn;
  turn.record(state.path.length === 0 ? "The path is laid at random" : "The rest of the path is laid at random");
  state.path = [...laidAtRandom(state.path, wholeLength(state), chance)];
}

export function layingOffers({ state }: Query): Offer[] {
  if (state.stage !== "laying") return [];
  const what = state.path.length < state.cards.length ? "a card" : "the Finishing Post";
  const steps = openSteps(state.path, wholeLength(state));
  const rest = state.path.length === 0 ? "Lay a random path" : "Lay the rest at random";
  return [
    onwards(isLaid(state) ? "Set out" : rest),
    ...steps.map(
      (step): Offer => ({ by: "anyone", label: `Lay ${what} to the ${step}`, command: { type: "lay", step } }),
    ),
    ...(state.path.length > 0
      ? [{ by: "anyone", label: "Take the last card back", command: { type: "unlay" } } as const]
      : []),
  ];
}

export const LAYING: HandlersFor<"lay" | "unlay"> = {
  lay(turn, { step }) {
    turn.record(`The path goes ${step}`);
    turn.state.path.push(step);
  },
  unlay(turn) {
    turn.record("The last card is taken back");
    turn.state.path.pop();
  },
};
