import { klona } from "klona/json";
import { Chance } from "../../../engine/chance.js";
import { handle } from "../../../engine/commands.js";
import { Log } from "../../../engine/log.js";
import { waysInto } from "../../../ink/reach.js";
import { Refusal } from "../../../util/refusal.js";
import type { Query } from "../query.js";
import { OUTCOMES } from "../rules/attempt.js";
import { Turn } from "../turn.js";
import { ACTING } from "./acting.js";
import { askOf } from "./ask.js";
import { damageFrom } from "./fight/blows.js";
import type { Command, CommandOf } from "./schema.js";
import { settle } from "./settle.js";
import { memoizeByStory } from "./story/choices-seen.js";
import { tell } from "./story/tell.js";

// Finds what harm a move would bring by trying it on a copy of the dream, so that no author has to mark their choices.

const MOST_ACTIONS = 2;
const MOST_TELLINGS = 10;

/** Worst first. */
const VERBS = ["kill", "start", "provoke", "cost"] as const;

interface Harm {
  verb: (typeof VERBS)[number];
  what: string;
  when: "always" | "mishap" | "sometimes";
}

/** The knots of rules.ink that do harm, or run a tunnel that may. */
const PERILS = ["fight", "ambush", "strike", "wound", "wound_all", "die", "each_hero"];
const perilousAt = memoizeByStory((_, json) => waysInto(json, PERILS));

/** The choice or knot that a move would run. */
function entranceFor({ scene }: Query, command: Command): string | undefined {
  if (command.type === "choose") return scene.choices[command.choice]?.path;
  if (command.type === "cast") return command.creature === undefined ? "on_cast" : undefined;
  return command.type === "leave" || command.type === "use" ? `on_${command.type}` : undefined;
}

function copyOf({ dream, library, hero }: Query): Turn {
  return new Turn(klona(dream), { chance: Chance.seeded("foresight"), library }, new Log(), hero.id);
}

function harmNow(turn: Turn): Harm | undefined {
  const { task } = turn;
  const [foe] = turn.standingFoes;
  if (foe) {
    const blow = foe.traits.drains || foe.traits.spell ? "" : `: ${damageFrom(turn, foe).amount} damage a blow`;
    return { verb: "start", what: `a fight${blow}`, when: "always" };
  }
  if (task?.kind === "manoeuvre") return { verb: "provoke", what: "an attack", when: "always" };
  return task?.kind === "wound" ? { verb: "cost", what: `${task.owed} damage`, when: "always" } : undefined;
}

/** The worst that any outcome of the waiting action leads to. */
function harmOfAction(turn: Turn, actions: number): Harm | undefined {
  const harms = OUTCOMES.map((outcome) => {
    const copy = copyOf(turn);
    return harmOf(copy, () => settle(copy, outcome), actions + 1);
  });
  const [worst] = VERBS.flatMap((verb) => harms.find((harm) => harm?.verb === verb) ?? []);
  if (!worst) return undefined;
  const outcomes = OUTCOMES.filter((_, place) => harms[place]?.verb === worst.verb);
  if (outcomes.length === OUTCOMES.length) return worst;
  return { ...worst, when: worst.when === "mishap" || outcomes.join() === "mishap" ? "mishap" : "sometimes" };
}

/** Follows the story from a deed, until it does harm, offers a choice or leaves the site. */
function harmOf(turn: Turn, deed: () => void, actions = 0): Harm | undefined {
  const { hero, scene } = turn;
  const { deaths } = hero;
  deed();
  for (let told = 0; told < MOST_TELLINGS; told++) {
    const { task } = turn;
    if (task?.kind !== "tell" || turn.scene !== scene) break;
    scene.agenda.shift();
    tell(turn, task);
  }
  if (hero.deaths > deaths) return { verb: "kill", what: "the hero", when: "always" };
  if (turn.scene !== scene) return undefined;
  return harmNow(turn) ?? (actions < MOST_ACTIONS && askOf(turn) ? harmOfAction(turn, actions) : undefined);
}

/** "starts a fight: 53 damage a blow", for a move that is not plainly an attack. */
export function riskOf(query: Query, command: Command): string | undefined {
  const { content, scene } = query;
  const entrance = scene.fight ? undefined : entranceFor(query, command);
  // Trying a move costs as much as making it, and most could lead to no harm at all.
  if (entrance === undefined || !perilousAt(content, scene.site).has(entrance)) return undefined;
  try {
    const turn = copyOf(query);
    const harm = harmOf(turn, () => handle(ACTING, turn, command as CommandOf<keyof typeof ACTING>));
    if (!harm) return undefined;
    const { verb, what, when } = harm;
    return `${{ always: `${verb}s`, mishap: `a mishap ${verb}s`, sometimes: `may ${verb}` }[when]} ${what}`;
  } catch (error) {
    // A story that is broken there says so when the move is really made.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
