import type { Move } from "../../../engine/game.js";
import { signed } from "../../../util/english.js";
import { isAttack } from "../ask.js";
import { isPinned } from "../boons.js";
import type { Command } from "../commands.js";
import { weaponAt, weaponId, weaponsAt } from "../gear.js";
import { type Here, isUp } from "../here.js";
import { mark } from "../marks.js";
import { mention } from "../names.js";
import type { Fight, Intent, ManoeuvreName, TaskOf } from "../state.js";
import { frontRank, hasEscaped, isUndecided, isUntouched } from "./ranks.js";

type Moves = Move<Command>[];

function steerMoves(here: Here, fight: Fight, task: TaskOf<"manoeuvre">): Moves {
  const { hero, party, scene } = here;
  const now = isUndecided(here, fight) && fight.surprise !== "foe";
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

function openingMoves({ party, scene }: Here, fight: Fight): Moves {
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

function attackChanges(here: Here, task: TaskOf<"manoeuvre">): Moves {
  const { hero, scene } = here;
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
    ...here.standingFoes
      .filter(({ key }) => key !== task.foe)
      .map(
        (foe): Move<Command> => ({
          label: `Turn on ${mention(here, foe)}`,
          command: { type: "attack", creature: foe.key },
        }),
      ),
    { label: "Hold back", command: { type: "pass" } },
  ];
}

const BLOWS: readonly ManoeuvreName[] = ["parry", "dodge", "spell", "drain", "breath"];

/** The Narrator may turn a foe's blow on anyone else in its reach. */
function aimMoves(here: Here, fight: Fight, task: TaskOf<"manoeuvre">): Moves {
  const others = BLOWS.includes(task.name) ? frontRank(here, fight).filter((hero) => hero !== here.hero) : [];
  return others.map(({ id }) => ({ label: `Aim it at ${mark("hero", id)} instead`, command: { type: "aim", at: id } }));
}

/** One who has got away takes no more turns, unless they come back. */
export function rejoinMoves(here: Here): Moves {
  const isAway = here.scene.fight && isUp(here.hero) && hasEscaped(here, here.hero);
  return isAway ? [{ label: "Come back to the fight", command: { type: "steer", intent: "attack" } }] : [];
}

export function fightMoves(here: Here, fight: Fight, task: TaskOf<"manoeuvre">): Moves {
  const letCome: Moves = task.name === "hold-off" ? [{ label: "Let it come", command: { type: "pass" } }] : [];
  const steering = steerMoves(here, fight, task);
  // From melee, closing in is seldom wise, so it must not be the first thing to hand.
  const grapples = steering.filter(
    ({ command }) => here.scene.range === "melee" && command.type === "steer" && command.intent === "close",
  );
  return [
    ...letCome,
    ...steering.filter((move) => !grapples.includes(move)),
    ...openingMoves(here, fight),
    ...(isAttack(task) ? attackChanges(here, task) : []),
    ...aimMoves(here, fight, task),
    ...grapples,
  ];
}
