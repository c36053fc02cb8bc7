import { entryOf } from "../../../../util/input.js";
import { mark } from "../../content/marks.js";
import { atEase } from "../../queries/hero.js";
import { hasOwnKnot } from "../../queries/knots.js";
import { creatureLabel, mention, unnumbered } from "../../queries/names.js";
import { holdsStory } from "../../queries/tasks.js";
import { isStanding } from "../../query.js";
import type { Creature, Task } from "../../state.js";
import type { Turn } from "../../turn.js";

/** What a story's after_fight is told. */
export type FightEnd = "won" | "killed" | "fled" | "feared" | "calmed";

const IN_THE_LOG: Record<FightEnd, string> = {
  won: "won the fight",
  killed: "finished it",
  fled: "escaped",
  feared: "fled in fear",
  calmed: "is no longer fighting",
};

function isFightTask({ kind }: Task): boolean {
  return ["manoeuvre", "exchange", "turn", "strike", "reckon"].includes(kind);
}

export function dropFightTasks({ scene }: Turn): void {
  scene.agenda = scene.agenda.filter((task) => !isFightTask(task));
}

/** Stops the fight without telling the story. Wounds already dealt are still owed. */
export function callOff(turn: Turn): void {
  const { scene } = turn;
  if (!scene.fight) return;
  dropFightTasks(turn);
  for (const hero of turn.party) hero.stance = atEase();
  Object.assign(scene, { fight: null, firstAid: [...scene.heroes] });
}

export function tellOfFight(turn: Turn, foes: readonly Creature[], how: FightEnd): void {
  const { scene } = turn;
  const who = foes.find(({ native }) => native)?.kind;
  // A story with neither knot carries on from where it was.
  if (!who || !(hasOwnKnot(turn, "after_fight") || hasOwnKnot(turn, "hub"))) return;
  if (!hasOwnKnot(turn, "hub")) scene.agenda = scene.agenda.filter((task) => !holdsStory(task));
  scene.agenda.push({ kind: "tell", knot: "after_fight", args: [who, how] });
}

export function endFight(turn: Turn, how: FightEnd): void {
  const { scene } = turn;
  const foes = (scene.fight?.foes ?? []).map((key) => turn.creature(key));
  callOff(turn);
  turn.logOpenly(`${turn.who} ${IN_THE_LOG[how]}`);
  if (how === "fled" || how === "feared") {
    // No story will see the Narrator's own creatures off.
    for (const foe of foes) if (!foe.native && isStanding(foe)) foe.presence = "gone";
    if (!foes.some(({ native }) => native)) scene.range = "melee";
  }
  tellOfFight(turn, foes, how);
}

export function fell(turn: Turn, creature: Creature): void {
  const { hero } = turn;
  creature.health = "dropped";
  if (creature.presence === "hidden") {
    const isFought = turn.scene.fight?.foes.includes(creature.key);
    turn.record(
      `${creatureLabel(turn, creature)} dropped`,
      isFought ? `${mention(turn, creature)} dropped` : undefined,
    );
    return;
  }
  const isFlock = entryOf(turn.content.manifest.creatures, creature.kind ?? "")?.plural;
  const beaten = creature.name ? unnumbered(turn, creature) : mark(isFlock ? "the" : "an", creature.kind ?? "");
  if (!hero.beaten.includes(beaten)) hero.beaten.push(beaten);
  turn.record(`${creatureLabel(turn, creature)} dropped`, `${mention(turn, creature)} dropped`);
}

/** One more attack kills a creature that has dropped, with no card. */
export function finishOff(turn: Turn, creature: Creature): void {
  creature.health = "dead";
  turn.logOpenly(`${turn.hero.name} killed ${mention(turn, creature)}`);
  turn.say(
    `You make sure that ${mention(turn, creature)} will not get up again.`,
    "It is quick, and afterward it is very quiet.",
    "You finish it.",
  );
  tellOfFight(turn, [creature], "killed");
}
