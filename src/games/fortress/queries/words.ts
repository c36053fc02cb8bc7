import { andList, capitalised, counted } from "../../../util/english.js";
import type { Action } from "../commands/schema.js";
import { CHAPTERS, letterOf } from "../content/maps/map.js";
import type { Terrain } from "../content/maps/terrain.js";
import type { Query } from "../query.js";
import { type Activation, pointsOf } from "../rules/activating.js";
import { burnOf } from "../rules/chamber.js";
import type { Happening, Option, Outcome } from "../rules/option.js";
import { type Die, type Loss, type Position, unused } from "../rules/position.js";

export const DIE_NAMES: Record<Die["kind"], string> = {
  movement: "Movement",
  combat: "Combat",
  orb: "Orb",
  luck: "Luck",
};

/** `outcome` is what `simulate` and the API call it. */
export const LOSS_WORDS: Record<Loss, { outcome: string; told: string }> = {
  terror: { outcome: "lost to Terror", told: "the last Terror box is ticked" },
  trapped: { outcome: "no legal move", told: "no legal move is left" },
  "no-orb": { outcome: "left without the Orb", told: "you leave without the Orb" },
  monster: { outcome: "met a monster", told: "you meet a monster without the Combat die" },
  "no-keys": { outcome: "stairs without the keys", told: "you reach the stairs without all three keys" },
  burnt: { outcome: "out of Fortitude", told: "Bram burns the last of your Fortitude" },
  cornered: { outcome: "cornered by Bram", told: "a whole round passes with no free space beside you" },
  conceded: { outcome: "conceded", told: "you concede" },
};

export function dieInWords({ kind, value }: Die): string {
  return kind === "movement" ? `${value}` : `${DIE_NAMES[kind]} ${value}`;
}

export function chapterHeading({ terrain, position, state }: Query): string {
  const { name } = terrain.map;
  return state.isPractice ? name : `Chapter ${CHAPTERS.indexOf(position.chapter) + 1}: ${name}`;
}

export function rangeOf({ map }: Terrain, lock: number): string {
  const { from, to } = map.locks[lock - 1] ?? {};
  return from === to ? `${from}` : `${from}–${to}`;
}

function happeningInWords(terrain: Terrain, { what, number }: Happening): string {
  return {
    trap: "springs a trap",
    "trap-ignored": "slips past a trap",
    teleporter: `enters teleporter ${letterOf(number)}`,
    relic: number ? `takes relic ${number}` : "takes a relic",
    orb: "takes the Orb",
    gate: "leaves by the gate",
    stone: `takes Lore Stone ${number}`,
    lock: `opens lock ${rangeOf(terrain, number)}`,
    "shut-lock": `finds lock ${rangeOf(terrain, number)} shut`,
    key: "takes a key",
    monster: "meets a monster",
    "monster-slain": "destroys a monster",
    stairs: "reaches the stairs",
    "relic-destroyed": `Bram destroys relic ${number}`,
    "stone-destroyed": `Bram destroys Lore Stone ${number}`,
  }[what];
}

export function happeningsInWords(terrain: Terrain, { happenings }: Outcome): string[] {
  return happenings.map((happening) => happeningInWords(terrain, happening));
}

/** "6 + Luck 4" */
function activationInWords(position: Position, { die, luck }: Activation): string {
  const [rolled, change] = [position.dice[die], unused(position, "luck")];
  return `${rolled ? dieInWords(rolled) : ""}${luck && change ? ` ${luck === "add" ? "+" : "−"} ${dieInWords(change)}` : ""}`;
}

function routeInWords(ways: readonly string[], { path }: Outcome): string {
  return ways.length > 0 ? ways.join(", then ") : path.length > 0 ? "through the teleporter" : "and stay put";
}

function aimInWords({ position, terrain }: Query, { space, path }: Option): string {
  const where = terrain.nameOf(space ?? path.at(-1) ?? 0);
  const { feature, number } = terrain.on(space ?? -1);
  if (position.wielding?.power === "gem")
    return `Restore ${feature === "stone" ? "Lore Stone" : "relic"} ${number}, at ${where}`;
  return `${space === undefined ? "Jump to" : "Throw at"} ${where}`;
}

/** What is done, leaving out what comes of it. */
export function deedInWords(query: Query, option: Option): string {
  const { position, terrain, house } = query;
  const { after, path, space = 0 } = option;
  const action: Action = option.action;
  const dieAt = (place: number): string => activationInWords(position, { die: place });
  switch (action.type) {
    case "start":
      return `Start at ${terrain.nameOf(space)}`;
    case "move": {
      const points = pointsOf(position, action);
      const leg = action.length === undefined ? "" : `${action.length} of `;
      const isPlain = !action.luck && position.dice[action.die]?.kind === "movement";
      return `Move ${leg}${points} ${routeInWords(action.ways, option)}${isPlain ? "" : ` (${activationInWords(position, action)})`}`;
    }
    case "turn":
      return `Go on ${action.length} ${action.way}`;
    case "door":
      return `Open the ${action.way} door with the ${dieAt(action.die)}`;
    case "orb":
      return `Jump to Orb teleporter ${unused(position, "orb")?.value}`;
    case "end-round":
      if (position.chapter === "chamber") return `End the round, and lose ${burnOf(position)} Fortitude`;
      return action.cross ? `End the round, with an X on (${action.cross})` : "End the round";
    case "use":
      return `Use the ${house.relics[action.relic].name}`;
    case "reflect":
      return `Mirror the ${house.relics[action.relic].name}`;
    case "aim":
      return aimInWords(query, option);
    case "hop":
      return `Hop ${action.length} ${routeInWords(action.ways, option)}`;
    case "set":
      return `Turn the ${dieAt(action.die)} to ${action.value}`;
    case "pick-up":
      return `Pick up the ${dieAt(action.die)} to reroll`;
    case "reroll":
      return `Reroll the ${andList((position.wielding?.picked ?? []).map(dieAt))}`;
    case "erase":
      return `Erase the X on (${action.cross})`;
    case "knock":
      return `Open the door ${action.way} of ${terrain.nameOf(Math.floor((option.side ?? 0) / 2))}`;
    case "trade":
      return `Trade the ${house.relics[action.give].name} for the ${house.relics[action.take].name}`;
    case "turn-over":
      return `Turn the dice over to ${after.dice.flatMap((die) => (die.isUsed ? [] : dieInWords(die))).join(", ")}`;
    case "attack":
      return `Strike Bram for ${position.bram - after.bram}${action.relics > 0 ? `, giving up ${counted(action.relics, "relic")}` : ""}`;
    case "step":
      return `Give up a relic to step ${action.way}, to ${terrain.nameOf(path.at(-1) ?? 0)}`;
    case "shift":
      return `Give up a relic to send Bram to section ${after.doom}`;
  }
}

export function labelOf(query: Query, option: Option): string {
  const results = happeningsInWords(query.terrain, option);
  return deedInWords(query, option) + (results.length > 0 ? `. ${capitalised(results.join(", "))}` : "");
}
