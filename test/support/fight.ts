import { Night } from "./night.js";

/** Each score is different, so a target shows which one opposed the action. Too big for one blow to drop. */
export const BRUTE = { name: "brute", co: 3, ph: 12, in: 6, es: 7, dmg: 2, def: -1 };

/** A hero in the cell with these creatures, each a kind's id or a made-up one's scores. No site's story is involved. */
export function facing(creatures, hero = {}) {
  const night = new Night({ hero });
  for (const each of [creatures].flat()) {
    night.do({ type: "summon", ...(typeof each === "string" ? { kind: each } : each) });
  }
  return night;
}

/** As `facing`, with the fight begun against them all. */
export function fighting(creatures, { hero, gear = [], ...how } = {}) {
  const night = facing(creatures, hero);
  for (const item of gear) night.do({ type: "give", ...(typeof item === "string" ? { item } : item) });
  for (const { key } of night.view.creatures) night.do({ type: "fight", creature: key, ...how });
  return night;
}

/** The waiting action and its target. */
export function asked(night) {
  return [night.action, night.target];
}

/** Rules each of these outcomes in turn, waiving any wound, and lists what each card was for. */
export function deeds(night, ...outcomes) {
  return outcomes.map((outcome) => {
    const { deed } = night;
    if (night.rule(outcome).owed > 0) night.waive();
    return deed;
  });
}
