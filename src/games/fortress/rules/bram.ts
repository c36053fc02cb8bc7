import type { Terrain } from "../content/maps/terrain.js";
import { burnOf, chamberAddress, chamberSpace, doomAfter, isHemmedIn, isLastRound } from "./chamber.js";
import { takeObject, tickTerror } from "./entering.js";
import { type Option, type Outcome, outcomeOf } from "./option.js";
import { GROUND, isMover, type Position, withGround } from "./position.js";

/** The relic or Lore Stone that Bram destroys if the round ends now. */
export function doomedSpace(terrain: Terrain, { chapter, doom, ground }: Position): number | undefined {
  if (chapter !== "garden" && chapter !== "crypt") return undefined;
  const space = terrain.numbered(chapter === "garden" ? "relic" : "stone", doom);
  return space !== undefined && ground[space] === GROUND.whole ? space : undefined;
}

/** The Chamber's spaces that the unused dice and Doom name, and that have no X yet. */
function crossable({ dice, doom, crosses }: Position): number[] {
  const [one, other] = dice.filter((die) => isMover(die) && !die.isUsed).map(({ value }) => value);
  const numbers = one === undefined ? [] : other === undefined ? [one] : [Math.abs(one - other), one + other];
  const spaces = numbers.filter(Boolean).flatMap((number) => [chamberSpace(number, doom), chamberSpace(doom, number)]);
  return [...new Set(spaces)].filter((space) => !crosses.includes(space));
}

function nextRound(position: Position, changes: Partial<Position>): Outcome {
  return outcomeOf(position, { round: position.round + 1, dice: [], activated: 0, isGloved: false, ...changes });
}

function chamberRoundEnd(terrain: Terrain, position: Position): Outcome {
  const fortitude = position.fortitude - burnOf(position);
  const fate = fortitude <= 0 ? "burnt" : isLastRound(terrain, position) ? "cornered" : null;
  return nextRound(position, { fortitude, fate, beganHemmedIn: isHemmedIn(terrain, position) });
}

function roundEnd(terrain: Terrain, position: Position, crosses: number[]): Outcome {
  const outcome = nextRound(position, { crosses, doom: doomAfter(position.doom) });
  const { after, happenings } = outcome;
  const doomed = doomedSpace(terrain, position);
  if (doomed !== undefined) {
    after.ground = withGround(after.ground, doomed, GROUND.rubble);
    happenings.push({
      what: position.chapter === "garden" ? "relic-destroyed" : "stone-destroyed",
      number: position.doom,
    });
  }
  tickTerror(terrain, after);
  // House rule: a hero who is waiting on the Orb's next spot takes it as it arrives.
  if (!after.fate) takeObject(terrain, outcome, after.at ?? -1);
  return outcome;
}

/** Bram acts, Doom goes up, and Terror gains a tick. */
export function roundEnds(terrain: Terrain, position: Position): Option[] {
  const { chapter, crosses } = position;
  if (chapter === "chamber") return [{ action: { type: "end-round" }, ...chamberRoundEnd(terrain, position) }];
  const spaces = chapter === "tower" ? crossable(position) : [];
  if (spaces.length === 0) return [{ action: { type: "end-round" }, ...roundEnd(terrain, position, crosses) }];
  return spaces.map((space) => ({
    action: { type: "end-round", cross: chamberAddress(space) },
    ...roundEnd(terrain, position, [...crosses, space]),
  }));
}
