import { refuse } from "../../../util/refusal.js";
import { mark } from "../content/marks.js";
import { playersWording } from "../queries/choices.js";
import { mustBeFightable } from "../queries/creatures.js";
import { heldAs, mustCarry, receive, removeGear, removeHeld } from "../queries/gear.js";
import { hasKnot } from "../queries/knots.js";
import { takeTelling } from "../queries/memory.js";
import { mention } from "../queries/names.js";
import { isAttack, isOptional } from "../queries/tasks.js";
import { isStanding } from "../query.js";
import type { Creature, Intent } from "../state.js";
import type { HandlersFor, Turn } from "../turn.js";
import { forAlly } from "./ask.js";
import { gainBonus } from "./bonuses.js";
import { isHarmful, ready } from "./casting.js";
import { finishOff } from "./fight/ends.js";
import { steer } from "./fight/exchange.js";
import { letClose } from "./fight/footwork.js";
import { startFight } from "./fight/start.js";
import { manoeuvre } from "./fight/strikes.js";
import { payWound } from "./harm.js";
import { mustAsk } from "./settle.js";
import { keepKnock } from "./waiting.js";

// What a hero does in a scene. `play` has already checked that each of these, but for a payment, a spell or a gift, is on offer.

export function cancelOptionalTask(turn: Turn): void {
  if (turn.task?.kind === "cast") turn.hero.stance.readied = null;
  if (isOptional(turn.task)) turn.scene.agenda.shift();
}

/** An attack on a site's own creature goes to its `on_attack` knot first, which may prevent the fight. */
function attackCreature(turn: Turn, creature: Creature): void {
  const { fight } = turn.scene;
  mustBeFightable(turn, creature);
  turn.heroStruckFirst = true;
  if (!fight && creature.native && hasKnot(turn, "on_attack")) {
    turn.next({ kind: "tell", knot: "on_attack", set: { target: creature.kind ?? "" } });
    return;
  }
  startFight(turn, creature, "hero");
  if (fight) fight.target = creature.key;
}

const INTENDS: Record<Intent, string> = {
  attack: "stands and fights",
  flee: "means to flee",
  open: "backs away",
  close: "closes in",
};

type Deed = "choose" | "pay" | "back" | "leave" | "attack" | "finish" | "cast" | "use" | "apply" | "wield";

export const ACTING: HandlersFor<Deed | "first-aid" | "hand" | "aim" | "steer" | "open-with" | "pass"> = {
  choose(turn, { choice }) {
    const { dream, hero, scene } = turn;
    const chosen = scene.choices[choice] ?? refuse("That choice is no longer on offer.");
    const { label, action } = chosen;
    const wording = dream.narrator ? undefined : playersWording(chosen);
    turn.record(`${hero.name}: ${label}`, wording && `${hero.name}: ${wording}`);
    if (!dream.narrator) scene.choicesMade += 1;
    turn.choicesAreFresh = true;
    turn.next(action ? { kind: "choice", label } : { kind: "tell", choice });
  },
  pay(turn, { cards }) {
    if (turn.task?.kind !== "wound") refuse(`${turn.hero.name} has no wound to pay for.`);
    payWound(turn, turn.task, cards);
  },
  back(turn) {
    turn.logOwnMove(`${turn.hero.name} thought better of it`);
    turn.choicesAreFresh = true;
    if (isAttack(turn.task)) turn.hero.stance.readied = null;
    keepKnock(turn);
    cancelOptionalTask(turn);
  },
  leave(turn) {
    turn.logOwnMove(`${turn.hero.name} made to leave`);
    turn.choicesAreFresh = true;
    const isHeard = hasKnot(turn, "on_leave");
    turn.next(isHeard ? { kind: "tell", knot: "on_leave" } : { kind: "leave", shift: 0, optional: true });
  },
  attack(turn, { creature }) {
    turn.logOpenly(`${turn.hero.name} attacked ${mention(turn, turn.creature(creature))}`);
    attackCreature(turn, turn.creature(creature));
  },
  finish: (turn, { creature }) => finishOff(turn, turn.creature(creature)),
  cast(turn, { spell, creature, ally, anyway }) {
    cancelOptionalTask(turn);
    const { fight } = turn.scene;
    if (!fight && turn.scene.agenda.length > 0) refuse("Settle what is asked first, and then cast.");
    const target = creature === undefined ? undefined : turn.creature(creature);
    const casting = { spell, target: target?.key ?? null, ...(ally && { ally }) };
    ready(turn, casting, anyway);
    if (fight && turn.hero.stance.intent === "flee") steer(turn, fight, "attack");
    if (target && isStanding(target) && isHarmful(casting)) attackCreature(turn, target);
    else if (!fight) turn.next({ kind: "cast" });
  },
  use(turn, { item }) {
    const [held] = heldAs(turn.hero, item);
    if (!held?.use) return;
    turn.logOpenly(`${turn.hero.name}: ${held.use.label}`);
    removeHeld(turn.hero, held);
    turn.read(takeTelling(turn.dream.memory, [held.use.text, ...(held.use.retold ?? [])]));
    if (held.gives) gainBonus(turn, held.id, held.gives);
    else if (held.use.bonus) gainBonus(turn, held.use.bonus, turn.content.bonus(held.use.bonus));
    if (!turn.scene.fight && hasKnot(turn, "on_use")) turn.next({ kind: "tell", knot: "on_use", args: [item] });
  },
  apply(turn, { item }) {
    turn.logOpenly(`${turn.hero.name} took out the ${heldAs(turn.hero, item)[0]?.name}`);
    mustAsk(turn).task.tool = item;
  },
  wield(turn, { item }) {
    turn.logOwnMove(`${turn.hero.name} changed weapons`);
    turn.hero.wields = item;
  },
  "first-aid"(turn, { ally }) {
    turn.logOwnMove(`${turn.hero.name} tried first aid${forAlly(turn, "on", ally)}`);
    turn.next({ kind: "first-aid", ...(ally && { ally }) });
  },
  hand(turn, { item, to, count }) {
    const { hero } = turn;
    const other = turn.allyOr(to);
    if (other === hero || other.ending) refuse(`${hero.name} can hand things only to another living hero. Pick one.`);
    const { seems, name } = mustCarry(hero, item);
    const handed = removeGear([hero], item, count);
    const total = handed.reduce((sum, held) => sum + held.count, 0);
    const what = (called: string): string =>
      `${hero.name} handed ${other.name} ${total > 1 ? `${total} × ` : "the "}${called}`;
    turn.record(what(name), what(seems ? mark("item", seems) : name));
    receive(other, handed);
  },
  aim(turn, { at }) {
    const { task } = turn;
    turn.logOpenly(`${turn.allyOr(at).name} faced it in ${turn.hero.name}'s place`);
    if (task) task.hero = at;
  },
  steer(turn, { intent }) {
    turn.logOpenly(`${turn.hero.name} ${INTENDS[intent]}`);
    turn.choicesAreFresh = true;
    if (turn.scene.fight) steer(turn, turn.scene.fight, intent);
  },
  "open-with"(turn, { manoeuvre: name }) {
    turn.logOwnMove(`${turn.hero.name} looked for an edge`);
    if (turn.scene.fight) turn.next(manoeuvre(name, turn.creature(turn.scene.fight.target)));
  },
  pass(turn) {
    const { scene } = turn;
    const task = scene.agenda.shift();
    turn.logOpenly(`${turn.hero.name} held back`);
    if (scene.fight) scene.fight.fresh = false;
    if (task?.kind === "manoeuvre" && task.name === "hold-off") letClose(turn, turn.creature(task.foe));
    else turn.hero.stance.readied = null;
  },
};
