import { capitalised } from "../../../../util/english.js";
import { costAgainstHero } from "../../queries/creatures.js";
import { mention } from "../../queries/names.js";
import type { Query } from "../../query.js";
import type { Ability } from "../../rules/abilities.js";
import { TO } from "../../rules/combat.js";
import { effectName } from "../../rules/spells.js";
import type { TaskOf } from "../../state.js";
import type { Turn } from "../../turn.js";
import { die, losePoints, wound } from "../harm.js";
import { leadsNowhere } from "../journey.js";
import { endFight } from "./ends.js";
import { restartWith } from "./exchange.js";
import type { Manoeuvre } from "./manoeuvre.js";
import { canFight } from "./ranks.js";
import { startFight } from "./start.js";

// Attacks that are more than a blow.

const USUAL_PARALYSIS_MINUTES = 6;

function damageOf({ spell }: TaskOf<"manoeuvre">): number {
  return spell?.effect.kind === "damage" ? spell.effect.amount : 0;
}

const spell: Manoeuvre = {
  deed: (_, task) => `Avoid the ${task.spell?.name || "spell"}`,
  action: (_, task) => TO.avoidSpell(task.spell?.art ?? "sorcery"),
  threat: (_here, _foe, task) => damageOf(task),
  settle(turn, foe, outcome, task) {
    if (!task.spell) return;
    const name = task.spell.name || "spell";
    foe.casts += 1;
    foe.spent += costAgainstHero(turn, task.spell);
    if (outcome === "success") {
      turn.say(
        `The ${name} from ${mention(turn, foe)} goes past you, close enough to lift your hair.`,
        `You duck, and the ${name} spends itself on whatever was behind you.`,
        `By luck or by bad aim, the ${name} is a hand too wide.`,
        `The ${name} misses.`,
      );
      return;
    }
    turn.say(
      `The ${name} from ${mention(turn, foe)} finds you.`,
      `You dodge, and the ${name} turns the corner after you.`,
      `You see the ${name} all the way in, which does not help.`,
      `The ${name} hits.`,
    );
    turn.sum(`The spell works: ${effectName(task.spell.effect)}, whatever the armour`);
    if (outcome === "mishap") turn.note("A mishap: add a side effect, such as a penalty, or something scorched.");
    wound(turn, damageOf(task));
  },
};

function hasHelp(query: Query): boolean {
  return query.companions.some((hero) => canFight(query, hero));
}

/** Drops this hero's remaining tasks in the exchange, and leaves the other heroes'. */
function dropOwnPart(turn: Turn): void {
  const { scene, hero } = turn;
  scene.agenda = scene.agenda.filter((task) => task.kind !== "manoeuvre" || task.hero !== hero.id);
}

const paralysis: Manoeuvre = {
  deed: () => "Resist paralysis",
  action: TO.resistParalysis,
  settle(turn, foe, outcome) {
    if (outcome === "success") {
      turn.say(
        "A numbness starts from the wound, and you shake it off.",
        "Your fingers begin to go dead. You make a fist until they think better of it.",
        "The numbness passes.",
      );
      return;
    }
    turn.say(
      "Cold spreads from the wound. Your arms stop answering, and then your legs.",
      "You mean to lift your arm. You go on meaning to.",
      "You cannot move.",
    );
    startFight(turn, foe, "even");
    const minutes = foe.traits.paralysis?.minutes ?? USUAL_PARALYSIS_MINUTES;
    turn.hero.stance.paralysis = { foe: foe.key, minutes };
    if (hasHelp(turn)) dropOwnPart(turn);
    else restartWith(turn, { kind: "reckon" });
  },
};

const swallow: Manoeuvre = {
  deed: () => "Avoid being swallowed",
  action: TO.avoidBeingSwallowed,
  settle(turn, foe, outcome) {
    if (outcome === "success") {
      turn.say(
        "The jaws close on the place where you just were.",
        "You get a foot against the lower jaw, and decline.",
        "The jaws miss.",
      );
      return;
    }
    if (hasHelp(turn) && !foe.traits.vision) {
      turn.say(`It is warm and dark inside ${mention(turn, foe)}. Only your friends can cut you out.`);
      startFight(turn, foe, "even");
      turn.hero.stance.swallowedBy = foe.key;
      return;
    }
    turn.say(
      `It is warm and dark inside ${mention(turn, foe)}, and there is nobody to cut you out.`,
      "There is a gulp, which you hear from the inside.",
      "You are swallowed whole.",
    );
    die(turn);
  },
};

const fear: Manoeuvre = {
  deed: () => "Stand firm against fear",
  action: TO.standFirm,
  settle(turn, _foe, outcome) {
    if (outcome === "success") {
      turn.say(
        "Every part of you wants to run. You stay.",
        "Your knees have already left. The rest of you holds its ground.",
        "You stand firm.",
      );
      return;
    }
    turn.say(
      "Your nerve goes, all at once, and your feet go with it.",
      "Somebody is running away, and making a noise about it. It is you.",
      "You bolt.",
    );
    const { scene } = turn;
    const wounds = scene.agenda.filter(({ kind }) => kind === "wound");
    if (scene.fight && turn.party.length > 1) Object.assign(turn.hero.stance, { feared: true, intent: "flee" });
    else if (scene.fight) endFight(turn, "feared");
    else if (leadsNowhere(turn)) turn.note("No card leads on from here. Say where they run to.");
    else scene.agenda = [...wounds, { kind: "leave", shift: 0, optional: false }];
  },
};

export function drainedBy(query: Query, task: TaskOf<"manoeuvre">): Ability {
  return task.drains ?? query.creature(task.foe).traits.drains ?? "spirit";
}

const drain: Manoeuvre = {
  deed: () => "Resist the drain",
  action: (query, task) => TO.resistDrain(drainedBy(query, task)),
  settle(turn, foe, outcome, task) {
    const ability = drainedBy(turn, task);
    if (outcome === "success") {
      turn.say(
        `You feel ${mention(turn, foe)} pulling at something inside you, and you hold on to it.`,
        "Cold fingers go through your thoughts like pockets, and come out empty.",
        "You hold on.",
      );
      return;
    }
    turn.say(`Something goes out of you and into ${mention(turn, foe)}. You have 1 less ${capitalised(ability)}.`);
    losePoints(turn, ability, 1);
  },
};

const breath: Manoeuvre = {
  deed: () => "Dodge the breath",
  action: TO.dodgeBreath,
  threat: (_, foe) => foe.ph,
  settle(turn, foe, outcome) {
    if (outcome === "success") {
      turn.say(
        "You throw yourself flat, and the blast roars over your back.",
        "You find a dip in the ground just deeper than you are. Your hair smokes.",
        "The blast misses you.",
      );
      return;
    }
    turn.say(
      `The breath of ${mention(turn, foe)} fills the whole world.`,
      "Everything turns white, with you in the middle of it.",
      "The blast takes you.",
    );
    turn.sum(`Breath: Ph ${foe.ph} = ${foe.ph} damage`);
    wound(turn, foe.ph);
  },
};

const awe: Manoeuvre = {
  deed: () => "Resist the awe",
  action: (_, { stage = "on sight" }) => TO.resistAwe(stage),
  settle(turn, foe, outcome) {
    if (outcome === "success") {
      turn.say(
        `You look straight at ${mention(turn, foe)}, and your heart holds.`,
        "It is magnificent. You decide to admire it later.",
        "Your heart holds.",
      );
      return;
    }
    turn.say(
      `You have never seen anything as splendid as ${mention(turn, foe)}. You forget to lift your arm.`,
      "It seems a shame to interrupt anything so beautiful, and so you do not.",
      "You stand and gape.",
    );
    turn.hero.stance.awed = true;
  },
};

export const SPECIALS = { spell, paralysis, swallow, fear, drain, breath, awe } satisfies Record<string, Manoeuvre>;
