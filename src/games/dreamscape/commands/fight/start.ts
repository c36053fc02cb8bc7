import { mustBeFightable } from "../../queries/creatures.js";
import { hasOwnKnot } from "../../queries/knots.js";
import { creatureLabel } from "../../queries/names.js";
import { holdsStory } from "../../queries/tasks.js";
import type { Query } from "../../query.js";
import type { Opening } from "../../rules/combat.js";
import { isBeyond } from "../../rules/ranges.js";
import type { Creature, Fight } from "../../state.js";
import type { Turn } from "../../turn.js";
import { replan } from "./exchange.js";
import { fightersIn, forEachOf } from "./ranks.js";
import { manoeuvre } from "./strikes.js";

function newFight({ hero }: Query, foe: Creature, opening: Opening): Fight {
  return {
    foes: [],
    target: foe.key,
    exchange: 0,
    lead: hero.id,
    acted: [],
    fresh: false,
    surprise: opening === "certain" ? "foe" : null,
    offGuard: false,
    maySurprise: opening === "hero" || opening === "usual" || opening === "sneaking",
    mayPickRange: opening === "hero",
    wary: opening !== "hero",
    dive: null,
    chase: false,
    unseen: [],
  };
}

/** Starts a fight, or adds a foe to the one under way. A fight never returns to whatever led to it. */
export function startFight(turn: Turn, foe: Creature, opening: Opening): void {
  const { scene } = turn;
  mustBeFightable(turn, foe);
  if (scene.fight?.foes.includes(foe.key)) return;
  if (foe.health !== "standing") Object.assign(foe, { health: "standing", damage: 0 });
  const mayHide = !scene.fight && (opening === "usual" || opening === "sneaking");
  if (!mayHide || foe.presence === "gone") foe.presence = mayHide ? "hidden" : "shown";
  turn.record(`${turn.who} is fighting: ${creatureLabel(turn, foe)}`);

  if (!scene.fight) {
    scene.fight = newFight(turn, foe, opening);
    if (opening !== "hero") turn.hero.stance.readied = null;
    if (foe.traits.dives && isBeyond(scene.range, "melee")) scene.fight.dive = "climbing";
    const waiting = scene.agenda.filter(holdsStory);
    // A story that waits may be waiting for an attack that it has made.
    const first = scene.agenda.filter(({ kind }) => kind === "wound" || (kind === "manoeuvre" && waiting.length > 0));
    scene.agenda = [...first, { kind: "exchange" }, ...waiting];
  }
  // A story that a fight interrupts goes on afterwards, unless the foe is its own: then after_fight leads to the hub.
  if (foe.native && hasOwnKnot(turn, "hub")) scene.agenda = scene.agenda.filter((task) => !holdsStory(task));
  scene.fight.foes.push(foe.key);
  if (scene.fight.fresh) replan(turn);
  const everyone = fightersIn(turn, scene.fight);
  if (foe.traits.awe && !scene.fight.dive) {
    turn.next(...forEachOf(turn, everyone, manoeuvre("awe", foe, { stage: "as it attacks" })));
  }
  if (foe.traits.fear) turn.next(...forEachOf(turn, everyone, manoeuvre("fear", foe)));
  if (mayHide)
    turn.next(
      ...forEachOf(turn, everyone.slice(0, 1), manoeuvre(opening === "sneaking" ? "notice-sneak" : "notice", foe)),
    );
}
