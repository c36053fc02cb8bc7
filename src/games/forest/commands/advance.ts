import { isAlive } from "../query.js";
import type { Turn } from "../turn.js";
import { halfwayAhead, passHalfway, turnUpNextCard } from "./arriving.js";
import { endIfAllFallen, reachThePost } from "./ending.js";
import { takeFavouriteQuest } from "./gathering.js";
import { isLaid, layTheRest } from "./laying.js";
import { offersOf } from "./moves.js";
import { proposalsAmong } from "./proposals.js";
import { updateRitual } from "./ritual.js";
import { answersOf, readTheResult, settle } from "./settling.js";
import { forceBet, updateShades } from "./shades.js";

/** Continue passes every offer, and makes for the party whatever choice it has not made. It never decides a player's fate. */
export function continueOn(turn: Turn): void {
  const { state, phase, ahead } = turn;
  const halfway = halfwayAhead(turn);
  if (state.stage === "gathering") takeFavouriteQuest(turn);
  else if (!isLaid(state)) layTheRest(turn);
  else if (phase === "betting") forceBet(turn);
  else if (phase === "opening") readTheResult(turn);
  else if (phase === "result") settle(turn);
  else if (ahead.length === 0) reachThePost(turn);
  else if (halfway) passHalfway(turn, halfway);
  else turnUpNextCard(turn);
}

/** An override may have taken away someone, or something, that the encounter was counting on. */
function repairEncounter(turn: Turn): void {
  if (turn.phase === null || turn.phase === "settled") return;
  const { encounter, living, state } = turn;
  const { attempt, silenced } = encounter;
  const isHere = (id: string | null): boolean => living.some((character) => character.id === id);
  encounter.mask &&= turn.artefact("prowess") !== undefined;
  encounter.ballad &&= turn.able("ballad") !== undefined && living.length > 1;
  if (!isHere(silenced)) encounter.silenced = null;
  if (!attempt) return;
  attempt.counters = attempt.counters.filter((each) => (each === "shelter" ? turn.artefact(each) : turn.able(each)));
  if (isHere(attempt.character)) return;
  Object.assign(encounter, { phase: "choosing", attempt: null });
  state.reading = encounter.scene;
}

/** Does all that follows from a command without anyone's say. */
export function advance(turn: Turn): void {
  const { state } = turn;
  if (state.stage !== "gathering") {
    repairEncounter(turn);
    if (turn.phase === "result" && answersOf(turn).length === 0) settle(turn);
    for (const character of state.party) if (!isAlive(character)) character.status = null;
    endIfAllFallen(turn);
    updateShades(turn);
    updateRitual(turn);
  }
  if (state.proposals.length === 0) return;
  state.proposals = proposalsAmong(state, offersOf(turn)).map(({ player, decision }) => ({ player, decision }));
}
