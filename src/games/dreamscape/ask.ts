import { costIn, spellName } from "./casting.js";
import { isKeptUnseen, opponentIn } from "./creatures.js";
import { type Action, targetOf } from "./fate/actions.js";
import type { Attempt } from "./fate/attempt.js";
import { TO } from "./fate/combat.js";
import { ART_TABLE } from "./fate/spells.js";
import { FIGHT_TABLE } from "./fight/manoeuvres.js";
import { heldAs } from "./gear.js";
import type { Here } from "./here.js";
import { modifiersOf, scoreOf } from "./hero.js";
import { mark } from "./marks.js";
import { mention } from "./names.js";
import type { Creature, Held, Task, TaskOf } from "./state.js";

export type ActionTask = TaskOf<"choice" | "test" | "call" | "cast" | "first-aid" | "manoeuvre">;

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
};

function isActionTask(task: Task | undefined): task is ActionTask {
  return task !== undefined && ["choice", "test", "call", "cast", "first-aid", "manoeuvre"].includes(task.kind);
}

export function isAttack(task: Task | undefined): task is TaskOf<"manoeuvre"> {
  return task?.kind === "manoeuvre" && task.name === "attack";
}

export function isCasting({ hero, task }: Here): boolean {
  return hero.stance.readied !== null && (task?.kind === "cast" || isAttack(task));
}

/** Whether ink has stopped in mid-passage, until the rules have done this. */
export function holdsStory(task: Task): boolean {
  return task.kind === "test" || task.kind === "tell" || (task.kind === "leave" && !task.optional);
}

/** What the hero took up freely may be put down again, until a card is played. */
export function isOptional(task: Task | undefined): boolean {
  if (task?.kind === "leave") return task.optional;
  if (task?.kind === "manoeuvre") return task.name === "surprise" || task.name.startsWith("start-");
  return isActionTask(task) && task.kind !== "test";
}

export function attemptOf({ hero }: Here, action: Action, opponent: Creature | undefined): Attempt {
  return {
    ability: action.ability,
    score: scoreOf(hero, action.ability),
    modifiers: modifiersOf(hero),
    target: targetOf(action, opponent),
    trumpBonus: action.trumpBonus ?? false,
  };
}

/** " to Tobin", or nothing for the hero's own self. */
export function forAlly(here: Here, preposition: string, id: string | undefined): string {
  const ally = here.allyOr(id);
  return ally === here.hero ? "" : ` ${preposition} ${mark("hero", ally.id)}`;
}

function gistOf(here: Here, task: ActionTask): Gist | undefined {
  const { choices } = here.scene;
  const { readied } = here.hero.stance;
  if (readied && isCasting(here)) {
    const action = { difficulty: costIn(here, readied), ability: ART_TABLE[readied.spell.art].ability };
    return { deed: `Cast ${spellName(readied.spell)}${forAlly(here, "on", readied.ally)}`, deedIsPublic: true, action };
  }
  switch (task.kind) {
    case "choice": {
      const action = choices.find(({ label }) => label === task.label)?.action;
      return action && { deed: task.label, deedIsPublic: false, action, opponent: opponentIn(here) };
    }
    case "test":
      return {
        deed: task.deed || "The story calls for an action",
        deedIsPublic: false,
        action: task.action,
        opponent: opponentIn(here),
      };
    case "call": {
      const opponent = task.foe === undefined ? opponentIn(here) : here.creature(task.foe);
      return { deed: task.deed, deedIsPublic: false, action: task.action, opponent };
    }
    case "first-aid":
      return { deed: `Give first aid${forAlly(here, "to", task.ally)}`, deedIsPublic: true, action: TO.giveFirstAid() };
    case "manoeuvre": {
      const row = FIGHT_TABLE[task.name];
      const opponent = here.creature(task.foe);
      const action = row.action(here, task);
      const deed = row.deed(mention(here, opponent), task);
      const deedIsPublic = opponent.presence === "shown" || isKeptUnseen(here, opponent);
      return action && { deed, deedIsPublic, action, opponent, uses: row.uses?.(here) ?? [] };
    }
    default:
      return undefined;
  }
}

export function askOf(here: Here): Ask | undefined {
  const { task } = here;
  if (!isActionTask(task)) return undefined;
  const gist = gistOf(here, task);
  if (!gist) return undefined;
  const { deed, deedIsPublic, opponent, uses = [] } = gist;
  const action = {
    ...gist.action,
    difficulty: task.difficulty ?? gist.action.difficulty,
    trumpBonus: task.trumpBonus ?? gist.action.trumpBonus,
  };
  const tool = task.tool ? heldAs(here.hero, task.tool)[0] : undefined;
  const brittle = [...new Set([...uses, tool])].filter((held): held is Held => held?.brittle === true);
  return { task, deed, deedIsPublic, action, attempt: attemptOf(here, action, opponent), brittle };
}
