import { capitalised, counted } from "../../../util/english.js";
import type { Action } from "../commands/schema.js";
import type { Query } from "../query.js";
import { type Activation, activationsIn, walkWith } from "../rules/activating.js";
import { isWithBram } from "../rules/chamber.js";
import { activationsOwed, mayActivate, type Relic, unused } from "../rules/position.js";
import { type Obstacle, straightWalks, type Walk } from "../rules/walking.js";

// Why a move is not allowed.

const OBSTACLES: Record<Obstacle, string> = {
  edge: "the map's edge",
  wall: "a wall",
  door: "a closed door",
  crumbled: "a crumbled space",
  rubble: "a blocked space",
  "no-footing": "it would end on a crumbled space",
};

export function blockedWalks({ terrain, position }: Query, activation: Activation): Walk[] {
  const start = walkWith(terrain, position, activation);
  return start.powers.includes("necklace") ? [] : straightWalks(terrain, start).filter(({ obstacle }) => obstacle);
}

/** "North: a wall after 2 spaces" */
export function obstacleInWords({ ways, obstacle = "edge", path }: Walk): string {
  const gone = Math.max(0, path.length - 1);
  const when = obstacle === "no-footing" ? "" : gone === 0 ? " is in the way" : ` after ${counted(gone, "space")}`;
  return `${capitalised(ways.join(", then "))}: ${OBSTACLES[obstacle]}${when}`;
}

export function whyNoOrbJump({ terrain, position }: Query): string {
  const orb = unused(position, "orb");
  const space = orb && terrain.numbered("orb-teleporter", orb.value);
  if (!orb) return "There is no Orb die to use.";
  if (space === undefined) return `This map has no Orb teleporter ${orb.value}.`;
  return `${space === position.at ? "You are on" : "You have crumbled"} Orb teleporter ${orb.value}.`;
}

function whyNoMove(query: Query, { die, luck, ways }: Extract<Action, { type: "move" }>): string | undefined {
  const { position } = query;
  if (!mayActivate(position)) return "Three dice have been used. End the round.";
  if (luck && !unused(position, "luck")) return "Luck has been used this round.";
  const activation = activationsIn(position).find((each) => each.die === die && each.luck === luck);
  if (!activation) return "That die has been used, or does not move. Pick another.";
  const blocked = blockedWalks(query, activation).find((walk) => walk.ways.every((way, leg) => way === ways[leg]));
  return blocked && `That move is not allowed. ${obstacleInWords(blocked)}.`;
}

function whyNoRelic({ position, house }: Query, relic: Relic): string {
  const { name } = house.relics[relic];
  const held = position.relics.find(({ id }) => id === relic);
  if (!held) return `You do not hold the ${name}. An override can give it to you.`;
  if (position.chapter === "chamber") return "Relics have no powers in the Chamber. Give one up instead.";
  return held.isSpent ? `The ${name} is spent until the next chapter.` : `The ${name} would do nothing just now.`;
}

export function whyNot(query: Query, action: Action): string {
  const { position, state, awaitsRoll } = query;
  const usual = "That is not among the moves just now. Pick one that is, or use an override.";
  if (state.stage !== "board" || awaitsRoll || position.at === null) return usual;
  if (position.stride)
    return `The move has ${counted(position.stride.left, "point")} left. Pick a leg that can finish it.`;
  if (position.wielding) return "A relic is in hand. Aim it at something that it can reach, or put it back.";
  if (action.type === "end-round" && activationsOwed(position) > 0)
    return `Activate ${counted(activationsOwed(position), "more die", "more dice")} before the round ends.`;
  if (action.type === "orb" && position.chapter !== "chamber") return whyNoOrbJump(query);
  if (action.type === "use") return whyNoRelic(query, action.relic);
  if (action.type === "attack" && position.chapter === "chamber" && !isWithBram(query.terrain, position))
    return `To strike Bram, stand in section ${position.doom}.`;
  return (action.type === "move" && whyNoMove(query, action)) || usual;
}
