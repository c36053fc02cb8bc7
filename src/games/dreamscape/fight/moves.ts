import type { Move } from "../../../core/game.js";
import { signed } from "../../../core/words.js";
import { isAttack } from "../ask.js";
import { isPinned } from "../boons.js";
import type { Command } from "../commands.js";
import { weaponAt, weaponId, weaponsAt } from "../gear.js";
import type { Here } from "../here.js";
import { mention } from "../names.js";
import type { Fight, Intent, TaskOf } from "../state.js";

type Moves = Move<Command>[];

function steerMoves({ hero, scene }: Here, fight: Fight, task: TaskOf<"manoeuvre">): Moves {
  const now = fight.fresh && fight.surprise !== "foe";
  const mayOpen = !isPinned(hero);
  const offers: [Intent, string, boolean][] = [
    ["close", "Close in", now && scene.range !== "personal" && task.name !== "hold-off"],
    ["open", "Back away, still fighting", now && mayOpen],
    ["flee", now ? "Flee" : "Flee, once this is settled", mayOpen],
    ["attack", "Stand and fight", now || fight.intent === "flee"],
  ];
  return offers.flatMap(
    ([intent, label, isOpen]): Moves =>
      isOpen && intent !== fight.intent ? [{ label, command: { type: "steer", intent } }] : [],
  );
}

function openingMoves({ hero, scene }: Here, fight: Fight): Moves {
  if (!fight.fresh) return [];
  const offers = [
    ["surprise", fight.surprise === "foe" ? "Try to surprise it back" : "Try for surprise", fight.maySurprise],
    ["start-farther", "Try to start farther off", fight.mayPickRange && !isPinned(hero)],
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

export function fightMoves(here: Here, fight: Fight, task: TaskOf<"manoeuvre">): Moves {
  const letCome: Moves = task.name === "hold-off" ? [{ label: "Let it come", command: { type: "pass" } }] : [];
  return [
    ...letCome,
    ...steerMoves(here, fight, task),
    ...openingMoves(here, fight),
    ...(isAttack(task) ? attackChanges(here, task) : []),
  ];
}
