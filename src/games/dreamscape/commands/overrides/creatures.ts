import { filled } from "../../../../util/input.js";
import { Refusal, refuse } from "../../../../util/refusal.js";
import { addCreature, mustBeFightable, ORDINARY, traitsOf } from "../../queries/creatures.js";
import { noteHeard } from "../../queries/memory.js";
import { creatureLabel } from "../../queries/names.js";
import { drops } from "../../rules/combat.js";
import type { HandlersFor, Turn } from "../../turn.js";
import { cancelOptionalTask } from "../acting.js";
import { endFight, fell, tellOfFight } from "../fight/ends.js";
import { commit, replan } from "../fight/exchange.js";
import { startFight } from "../fight/start.js";
import { strikeWith } from "../fight/strikes.js";

const MOST_CREATURES = 24;

/** Brings the fight into line with a change to its foes or its range. */
function reconsider(turn: Turn): void {
  const { fight } = turn.scene;
  if (fight && turn.standingFoes.length === 0) {
    endFight(turn, fight.foes.some((key) => turn.creature(key).health !== "standing") ? "won" : "calmed");
  } else if (fight?.fresh) replan(turn);
}

export const CREATURE_OVERRIDES: HandlersFor<"summon" | "change" | "fight" | "calm" | "range" | "strike"> = {
  summon(turn, { type: _type, hero: _hero, kind, name, portrait, presence = "shown", ...scores }) {
    if (!kind && !name) throw new Refusal("invalid", "Pick a creature, or type a name for a new one.", "name");
    if (turn.scene.creatures.length >= MOST_CREATURES) {
      refuse(`A scene holds ${MOST_CREATURES} creatures at most. Change one of those that are here.`);
    }
    const model = kind ? turn.content.kind(kind) : ORDINARY;
    const origin = { kind: kind || null, name: name || null, native: false, grown: false };
    const creature = addCreature(turn.scene, { ...model, ...filled(scores) }, kind ? traitsOf(turn, kind) : {}, origin);
    creature.presence = presence;
    if (name) noteHeard(turn.dream.memory, name);
    if (portrait && !turn.content.pictureId(portrait)) {
      throw new Refusal(
        "invalid",
        `${portrait} is not a picture of this adventure. Pick one from the list.`,
        "portrait",
      );
    }
    if (portrait) creature.portrait = portrait;
    turn.record(`Brought in: ${creatureLabel(turn, creature)}`);
  },
  change(turn, { type: _type, hero: _hero, creature: key, ...changes }) {
    const creature = turn.creature(key);
    turn.record(`Changed: ${creatureLabel(turn, creature)}`);
    const { fight } = turn.scene;
    const vanishes = creature.presence !== "hidden" && changes.presence === "hidden";
    if (vanishes && fight?.foes.includes(key) && !fight.unseen.includes(key)) fight.unseen.push(key);
    Object.assign(creature, filled(changes));
    const isDown = drops(creature, creature.damage);
    const falls = isDown && creature.health === "standing";
    if (falls) fell(turn, creature);
    if (!isDown) creature.health = "standing";
    if (falls && !turn.scene.fight && turn.scene.agenda.length === 0) tellOfFight(turn, [creature], "won");
    reconsider(turn);
  },
  fight(turn, { creature, opening, range }) {
    const foe = turn.creature(creature);
    turn.record(`Started a fight: ${creatureLabel(turn, foe)}`);
    if (range) turn.scene.range = range;
    const liesInWait = turn.scene.fight !== null && foe.presence === "hidden";
    startFight(turn, foe, opening);
    // One that joins a fight from hiding is first seen when it strikes.
    if (liesInWait) foe.presence = "hidden";
    reconsider(turn);
  },
  calm(turn) {
    if (!turn.scene.fight) refuse(`${turn.who} is not in a fight.`);
    turn.record("Ended the fight");
    if (!turn.dream.narrator) turn.say("This could go on for ever, and both sides know it. The fight is over.");
    endFight(turn, "calmed");
  },
  range(turn, { range }) {
    turn.logOpenly(`The range is ${range}`);
    turn.scene.range = range;
    reconsider(turn);
  },
  strike(turn, { creature, strike, spell, stage, drains }) {
    const foe = turn.creature(creature);
    // Paralysis starts a fight, and it is too late to refuse one when the card is down.
    if (strike === "paralysis") mustBeFightable(turn, foe);
    turn.record(`${creatureLabel(turn, foe)}: ${strike}`);
    cancelOptionalTask(turn);
    commit(turn);
    strikeWith(turn, foe, strike, filled({ spell, stage, drains }));
  },
};
