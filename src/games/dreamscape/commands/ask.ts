import { mark } from "../content/marks.js";
import { isKeptUnseen, opponentIn } from "../queries/creatures.js";
import { pleaModifiers } from "../queries/deeds.js";
import { heldAs } from "../queries/gear.js";
import { modifiersOf, scoreOf } from "../queries/hero.js";
import { mention } from "../queries/names.js";
import { type ActionTask, isActionTask, isAttack } from "../queries/tasks.js";
import type { Query } from "../query.js";
import { type Action, targetOf } from "../rules/actions.js";
import type { Attempt, Modifier } from "../rules/attempt.js";
import { TO } from "../rules/combat.js";
import { ART_TABLE } from "../rules/spells.js";
import type { Creature, Held } from "../state.js";
import { costIn, spellName } from "./casting.js";
import { FIGHT_TABLE } from "./fight/manoeuvres.js";

/** The action that is waiting for a card. It is worked out afresh each time, so no override can leave it stale. */
export interface Ask {
  task: ActionTask;
  deed: string;
  /** The words of a story's choice are spoilers. */
  deedIsPublic: boolean;
  action: Action;
  attempt: Attempt;
  /** Brittle things that will break, and fail the action. */
  brittle: Held[];
}

type Gist = Pick<Ask, "deed" | "deedIsPublic" | "action"> & {
  opponent?: Creature | undefined;
  uses?: (Held | undefined)[];
  weighs?: string | undefined;
};

export function isCasting({ hero, task }: Query): boolean {
  return hero.stance.readied !== null && (task?.kind === "cast" || isAttack(task));
}

export function attemptOf({ hero }: Query, action: Action, opponent: Creature | undefined, more: Modifier[]): Attempt {
  return {
    ability: action.ability,
    score: scoreOf(hero, action.ability),
    modifiers: [...modifiersOf(hero), ...more],
    target: targetOf(action, opponent),
    trumpBonus: action.trumpBonus ?? false,
  };
}

/** " to Tobin", or nothing for the hero's own self. */
export function forAlly(query: Query, preposition: string, id: string | undefined): string {
  const ally = query.allyOr(id);
  return ally === query.hero ? "" : ` ${preposition} ${mark("hero", ally.id)}`;
}

function gistOf(query: Query, task: ActionTask): Gist | undefined {
  const { choices } = query.scene;
  const { readied } = query.hero.stance;
  if (readied && isCasting(query)) {
    const action = { difficulty: costIn(query, readied), ability: ART_TABLE[readied.spell.art].ability };
    return {
      deed: `Cast ${spellName(readied.spell)}${forAlly(query, "on", readied.ally)}`,
      deedIsPublic: true,
      action,
    };
  }
  switch (task.kind) {
    case "choice": {
      const { action, weighs } = choices.find(({ label }) => label === task.label) ?? {};
      return action && { deed: task.label, deedIsPublic: false, action, weighs, opponent: opponentIn(query) };
    }
    case "test":
      return {
        deed: task.deed || "The story calls for an action",
        deedIsPublic: false,
        action: task.action,
        opponent: opponentIn(query),
      };
    case "call": {
      const opponent = task.foe === undefined ? opponentIn(query) : query.creature(task.foe);
      return { deed: task.deed, deedIsPublic: false, action: task.action, opponent };
    }
    case "first-aid":
      return {
        deed: `Give first aid${forAlly(query, "to", task.ally)}`,
        deedIsPublic: true,
        action: TO.giveFirstAid(),
      };
    case "manoeuvre": {
      const row = FIGHT_TABLE[task.name];
      const opponent = query.creature(task.foe);
      const action = row.action(query, task);
      const deed = row.deed(mention(query, opponent), task);
      const deedIsPublic = opponent.presence === "shown" || isKeptUnseen(query, opponent);
      return action && { deed, deedIsPublic, action, opponent, uses: row.uses?.(query) ?? [] };
    }
    default:
      return undefined;
  }
}

export function askOf(query: Query): Ask | undefined {
  const { task } = query;
  if (!isActionTask(task)) return undefined;
  const gist = gistOf(query, task);
  if (!gist) return undefined;
  const { deed, deedIsPublic, opponent, uses = [] } = gist;
  const action = {
    ...gist.action,
    difficulty: task.difficulty ?? gist.action.difficulty,
    trumpBonus: task.trumpBonus ?? gist.action.trumpBonus,
  };
  const tool = task.tool ? heldAs(query.hero, task.tool)[0] : undefined;
  const brittle = [...new Set([...uses, tool])].filter((held): held is Held => held?.brittle === true);
  const knock = task.knock ? [{ name: "a knock on the wall", amount: task.knock }] : [];
  const attempt = attemptOf(query, action, opponent, [...pleaModifiers(query, gist.weighs), ...knock]);
  return { task, deed, deedIsPublic, action, attempt, brittle };
}
