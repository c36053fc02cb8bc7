import { bringIntoSight, escapeRange } from "../../queries/creatures.js";
import { mention } from "../../queries/names.js";
import { DIFFICULTIES } from "../../rules/actions.js";
import type { Outcome } from "../../rules/attempt.js";
import { TO } from "../../rules/combat.js";
import { isBeyond, shifted } from "../../rules/ranges.js";
import type { Creature } from "../../state.js";
import type { Turn } from "../../turn.js";
import { endFight } from "./ends.js";
import { replan } from "./exchange.js";
import type { Manoeuvre } from "./manoeuvre.js";
import { hasEscaped } from "./ranks.js";

// Surprise and range.

export function stepRange(turn: Turn, by: 1 | -1): void {
  const { scene } = turn;
  if (scene.fight && by > 0 && !isBeyond(scene.range, "melee")) scene.fight.chase = true;
  scene.range = shifted(scene.range, by);
  turn.logOpenly(`The range is ${turn.scene.range}`);
}

/** The hero's own step, which may be an escape. A step that the foe takes never is. */
function shiftRange(turn: Turn, by: 1 | -1): void {
  const { scene } = turn;
  stepRange(turn, by);
  if (!scene.fight || by < 0) return;
  if (!isBeyond(escapeRange(turn.standingFoes), scene.range)) endFight(turn, "fled");
}

function notice(sneaking: boolean): Manoeuvre {
  return {
    deed: () => "Avoid being surprised",
    action: () => TO.avoidSurprise(sneaking),
    settle(turn, foe, outcome) {
      const { fight } = turn.scene;
      const wasSeen = foe.presence === "shown";
      bringIntoSight(turn, foe);
      const them = mention(turn, foe);
      if (outcome === "success") {
        const warned = wasSeen
          ? `You are ready for ${them}.`
          : `Something warns you, and you turn in time to face ${them}.`;
        turn.say(warned, "You had half expected this, and that half is ready.", "You are ready.");
        return;
      }
      const caught = wasSeen ? "You are still taking it in when the attack comes." : `You never see ${them} coming.`;
      turn.say(caught, "You have time to think that this will go badly, and no more.", "You are caught unawares.");
      if (fight) Object.assign(fight, { surprise: "foe", maySurprise: outcome !== "mishap" });
    },
  };
}

function caughtOut(turn: Turn, foe: Creature): void {
  if (turn.scene.fight) Object.assign(turn.scene.fight, { surprise: "foe", maySurprise: false, mayPickRange: false });
  turn.say(`You are so busy being clever that you let ${mention(turn, foe)} take you by surprise.`);
}

const surprise: Manoeuvre = {
  deed: (foe) => `Take ${foe} by surprise`,
  action: ({ scene }) => TO.gainSurprise(scene.fight?.wary ?? false),
  settle(turn, foe, outcome) {
    const { fight } = turn.scene;
    if (!fight) return;
    Object.assign(fight, { maySurprise: false, mayPickRange: false });
    if (outcome === "success") {
      // House rule: when each side surprises the other, neither gains by it.
      fight.surprise = fight.surprise === "foe" ? null : "hero";
      turn.say(`You catch ${mention(turn, foe)} looking the wrong way.`);
    } else if (outcome === "mishap") caughtOut(turn, foe);
    else turn.say(`There is no fooling ${mention(turn, foe)}.`);
    replan(turn);
  },
};

function startAt(by: 1 | -1): Manoeuvre {
  return {
    deed: () => (by > 0 ? "Start the fight farther off" : "Start the fight nearer"),
    action: TO.changeStartingRange,
    settle(turn, foe, outcome) {
      if (turn.scene.fight) turn.scene.fight.mayPickRange = false;
      replan(turn);
      if (outcome === "success") {
        turn.say("You pick your ground before it is picked for you.");
        shiftRange(turn, by);
      } else if (outcome === "mishap") caughtOut(turn, foe);
      else turn.say("There is no time to pick your ground.");
    },
  };
}

function moveRange(turn: Turn, foe: Creature, outcome: Outcome, by: 1 | -1): void {
  const them = mention(turn, foe);
  if (outcome === "success") {
    if (by > 0)
      turn.say(
        `You put ground between yourself and ${them}.`,
        "You run, and the gap widens.",
        "You find that you are faster than you remembered.",
        "Your feet take charge, and make a good job of it.",
        "You do not look back, and it is worth a few yards.",
        "You gain ground.",
      );
    else turn.say(`You close in on ${them}.`, `Three quick steps take you toward ${them}.`, "You close in.");
    shiftRange(turn, by);
  } else if (outcome === "mishap") {
    turn.say(
      `You stumble, and give ${them} just the step that was wanted.`,
      "Your ankle turns, and the gap is not what it was.",
      `Something underfoot rolls the wrong way, and ${them} could not have asked for more.`,
      "You stumble.",
    );
    stepRange(turn, by > 0 ? -1 : 1);
  } else {
    turn.say(
      `Whichever way you step, you find ${them} matching you.`,
      "You gain no ground at all.",
      "You run as if through deep water.",
      "Every way out turns out to be the way that you came.",
      "You gain nothing.",
    );
  }
}

function changeRange(deed: Manoeuvre["deed"], by: 1 | -1): Manoeuvre {
  return {
    deed,
    action: () => TO.changeRange(false),
    settle: (turn, foe, outcome) => moveRange(turn, foe, outcome, by),
  };
}

/** House rule: in a party, each hero flees for themselves. */
const flee: Manoeuvre = {
  deed: (foe) => `Flee from ${foe}`,
  action({ standingFoes }) {
    const usual = TO.changeRange(true);
    const hardest = DIFFICULTIES.findLast((each) => standingFoes.some(({ traits }) => traits.escapeIs === each));
    return { ...usual, difficulty: hardest ?? usual.difficulty };
  },
  settle(turn, foe, outcome) {
    const { hero, party } = turn;
    if (party.length > 1 && outcome === "success") {
      hero.stance.away += 1;
      const them = mention(turn, foe);
      if (hasEscaped(turn, hero))
        turn.say(`You get clean away from ${them}.`, "When you do look back, there is nothing there.", "You get away.");
      else turn.say(`You put ground between yourself and ${them}.`, "You gain ground.");
    } else if (hero.stance.away > 0 && outcome === "mishap") {
      hero.stance.away -= 1;
      turn.say(
        "You stumble, and lose the ground that you had gained.",
        "You go sprawling, and all that running was for nothing.",
        "You lose ground.",
      );
    } else moveRange(turn, foe, outcome, 1);
  },
};

export function letClose(turn: Turn, foe: Creature): void {
  turn.say(
    `The gap between you and ${mention(turn, foe)} is gone in a few strides.`,
    "There was a safe distance a moment ago.",
    "You had counted on more time to watch it come.",
    "The gap is gone.",
  );
  stepRange(turn, -1);
}

const holdOff: Manoeuvre = {
  deed: (foe) => `Keep ${foe} from closing`,
  action: TO.stopFoeChangingRange,
  settle(turn, foe, outcome) {
    if (outcome === "success") {
      turn.say(
        `You keep your distance from ${mention(turn, foe)}.`,
        "You give a step for every step, and the gap holds.",
        "The gap holds.",
      );
      return;
    }
    letClose(turn, foe);
    if (outcome === "mishap" && turn.scene.fight) {
      turn.scene.fight.offGuard = true;
      turn.note(`Wrong-footed: the ${turn.party.length > 1 ? "party" : "hero"} is surprised in the next exchange.`);
    }
  },
};

export const FOOTWORK = {
  notice: notice(false),
  "notice-sneak": notice(true),
  surprise,
  "start-nearer": startAt(-1),
  "start-farther": startAt(1),
  flee,
  open: changeRange((foe) => `Back away from ${foe}`, 1),
  close: changeRange((foe) => `Close with ${foe}`, -1),
  "hold-off": holdOff,
} satisfies Record<string, Manoeuvre>;
