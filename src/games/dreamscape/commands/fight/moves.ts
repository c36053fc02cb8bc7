import type { Move } from "../../../../engine/game.js";
import { signed } from "../../../../util/english.js";
import { mark } from "../../content/marks.js";
import { weaponAt, weaponId, weaponsAt } from "../../queries/gear.js";
import { mention } from "../../queries/names.js";
import { isAttack } from "../../queries/tasks.js";
import { isUp, type Query } from "../../query.js";
import type { Fight, Intent, ManoeuvreName, TaskOf } from "../../state.js";
import { isPinned } from "../bonuses.js";
import type { Command } from "../schema.js";
import { frontRank, hasEscaped, isUndecided, isUntouched } from "./ranks.js";

type Moves = Move<Command>[];

function steerMoves(query: Query, fight: Fight, task: TaskOf<"manoeuvre">): Moves {
  const { hero, party, scene } = query;
  const now = isUndecided(query, fight) && fight.surprise !== "foe";
  const leads = now && isUntouched(fight);
  const offers: [Intent, string, boolean][] = [
    ["close", "Close in", leads && scene.range !== "personal" && task.name !== "hold-off"],
    ["open", "Back away, still fighting", leads && !party.some(isPinned)],
    ["flee", now ? "Flee" : "Flee, once this is settled", !isPinned(hero)],
    ["attack", "Stand and fight", now || hero.stance.intent === "flee"],
  ];
  return offers.flatMap(
    ([intent, label, isOpen]): Moves =>
      isOpen && intent !== hero.stance.intent ? [{ label, command: { type: "steer", intent } }] : [],
  );
}

function openingMoves({ party, scene }: Query, fight: Fight): Moves {
  if (!isUntouched(fight)) return [];
  const offers = [
    ["surprise", fight.surprise === "foe" ? "Try to surprise it back" : "Try for surprise", fight.maySurprise],
    ["start-farther", "Try to start farther off", fight.mayPickRange && !party.some(isPinned)],
    ["start-nearer", "Try to start nearer", fight.mayPickRange && scene.range !== "personal"],
  ] as const;
  return offers.flatMap(
    ([manoeuvre, label, isOpen]): Moves => (isOpen ? [{ label, command: { type: "open-with", manoeuvre } }] : []),
  );
}

function attackChanges(query: Query, task: TaskOf<"manoeuvre">): Moves {
  const { hero, scene } = query;
  const inHand = weaponAt(hero, scene.range);
  const others = new Map(weaponsAt(hero, scene.range).map((weapon) => [weaponId(weapon), weapon]));
  if (inHand) others.delete(weaponId(inHand));
  return [
    ...[...others].map(
      ([item, { held, bonus, reach }]): Move<Command> => ({
        label: held ? `${reach === "thrown" ? "Throw" : "Use"} the ${held.name} (${signed(bonus)})` : "Use bare hands",
        command: { type: "wield", item },
      }),
    ),
    ...query.standingFoes
      .filter(({ key }) => key !== task.foe)
      .map(
        (foe): Move<Command> => ({
          label: `Turn on ${mention(query, foe)}`,
          command: { type: "attack", creature: foe.key },
        }),
      ),
    { label: "Hold back", command: { type: "pass" } },
  ];
}

const BLOWS: readonly ManoeuvreName[] = ["parry", "dodge", "spell", "drain", "breath"];

/** The Narrator may turn a foe's blow on anyone else in its reach. */
function aimMoves(query: Query, fight: Fight, task: TaskOf<"manoeuvre">): Moves {
  const others = BLOWS.includes(task.name) ? frontRank(query, fight).filter((hero) => hero !== query.hero) : [];
  return others.map(({ id }) => ({ label: `Aim it at ${mark("hero", id)} instead`, command: { type: "aim", at: id } }));
}

/** One who has got away takes no more turns, unless they come back. */
export function rejoinMoves(query: Query): Moves {
  const isAway = query.scene.fight && isUp(query.hero) && hasEscaped(query, query.hero);
  return isAway ? [{ label: "Come back to the fight", command: { type: "steer", intent: "attack" } }] : [];
}

export function fightMoves(query: Query, fight: Fight, task: TaskOf<"manoeuvre">): Moves {
  const letCome: Moves = task.name === "hold-off" ? [{ label: "Let it come", command: { type: "pass" } }] : [];
  const steering = steerMoves(query, fight, task);
  // From melee, closing in is seldom wise, so it must not be the first thing to hand.
  const grapples = steering.filter(
    ({ command }) => query.scene.range === "melee" && command.type === "steer" && command.intent === "close",
  );
  return [
    ...letCome,
    ...steering.filter((move) => !grapples.includes(move)),
    ...openingMoves(query, fight),
    ...(isAttack(task) ? attackChanges(query, task) : []),
    ...aimMoves(query, fight, task),
    ...grapples,
  ];
}
