import { taskOf } from "../queries/tasks.js";
import type { Dream, State } from "../state.js";
import { type Command, isOverride } from "./schema.js";

type Types = readonly Command["type"][];
/** Overrides that answer whatever the hero is being asked. */
export const RULINGS: Types = ["adjust", "decree", "waive"];
/** These are for the whole table, whoever has the spotlight. */
const FOR_EVERYONE: Types = [
  "say",
  "rename",
  "cards",
  "shuffle",
  "add-hero",
  "dawn",
  "narrator",
  "reveal",
  "secret-card",
];

function askedOf(dream: Dream, id: string): unknown {
  const { heroes, scenes } = dream;
  const scene = scenes.find((each) => each.heroes.includes(id));
  const hand = heroes.find((each) => each.id === id)?.hand;
  return { id, hand, site: scene?.site, exchange: scene?.fight?.exchange, task: taskOf(dream, id) };
}

export function promptOf({ dream, retake }: State, command: Command): unknown {
  const hero = command.hero ?? dream.spotlight;
  const numberOf = (id: string): unknown => dream.scenes.find(({ heroes }) => heroes.includes(id))?.number;
  if (command.type === "cut" || command.type === "job" || command.type === "dismiss") return undefined;
  if (command.type === "suggest") return numberOf(command.about);
  if (command.type === "dress" || command.type === "testify") return numberOf(dream.spotlight);
  if (command.type === "go-on") {
    return [dream.stage, dream.revealed, dream.interlude?.hero, numberOf(hero), hero, dream.sinceCut];
  }
  if (command.type === "halt") return undefined;
  if (command.type === "knock" || command.type === "grant") return [numberOf(dream.spotlight), dream.results];
  if (command.type === "overrule") return retake && askedOf(retake.dream, retake.hero);
  if (!isOverride(command) || RULINGS.includes(command.type)) return askedOf(dream, hero);
  // In a party a phone's card passes the spotlight, and a gift that names nobody would go to the next hero.
  return dream.together && !command.hero && !FOR_EVERYONE.includes(command.type) ? hero : undefined;
}
