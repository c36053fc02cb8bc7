import { capitalised } from "../../../util/english.js";
import type { Terrain } from "../content/maps/terrain.js";
import type { Query } from "../query.js";
import { roundEnds } from "../rules/bram.js";
import { isHemmedIn } from "../rules/chamber.js";
import type { Option } from "../rules/option.js";
import { isTrapped } from "../rules/options.js";
import { activationsOwed, mayActivate, type Position } from "../rules/position.js";
import { type Lack, lacksOf } from "../rules/prospects.js";
import { LOSS_WORDS, rangeOf } from "./words.js";

function lackInWords(terrain: Terrain, { what, number, isCutOff }: Lack): string {
  const lock = `lock ${rangeOf(terrain, number)}`;
  const [cutOff, gone] = {
    orb: ["every Orb spot is cut off", "every Orb spot has crumbled"],
    gate: ["every gate is cut off", "every gate has crumbled"],
    lock: [`${lock} is cut off`, `${lock} has crumbled, still shut`],
    stone: [`every Lore Stone for ${lock} is cut off`, `no Lore Stone is left for ${lock}`],
    key: ["a key is cut off", "a key is gone"],
    stairs: ["the stairs are cut off", "the stairs have crumbled"],
  }[what];
  return (isCutOff ? cutOff : gone) ?? "";
}

function keyOf({ what, number, isFinal }: Lack): string {
  return `${what} ${number} ${isFinal}`;
}

function newLack(terrain: Terrain, known: readonly Lack[], position: Position): Lack | undefined {
  return lacksOf(terrain, position).find(
    (lack) => !known.some((each) => keyOf(each) === keyOf(lack) || (each.isFinal && each.what === lack.what)),
  );
}

/** Why the chapter can no longer be won, if it cannot. */
export function hopelessness({ terrain, position }: Query): string | undefined {
  const lack = lacksOf(terrain, position).find(({ isFinal }) => isFinal);
  return lack && `This chapter can no longer be won: ${lackInWords(terrain, lack)}.`;
}

/** Gives the warning that each option needs, if any. */
export function warner({ terrain, position }: Query): (option: Option) => string | undefined {
  const known = lacksOf(terrain, position);
  return ({ action, after, happenings, path }) => {
    if (after.fate === "won") return undefined;
    const loss = after.fate ?? (isTrapped(terrain, after) ? "trapped" : null);
    if (loss) return `This loses the game: ${LOSS_WORDS[loss].told}.`;
    if (isHemmedIn(terrain, after) && !isHemmedIn(terrain, position))
      return `This hems you in. You lose unless the Orb beats Bram by the end of ${after.beganHemmedIn ? "this" : "the next"} round.`;
    const shut = happenings.find(({ what }) => what === "shut-lock");
    if (shut) return `You have no stone for lock ${rangeOf(terrain, shut.number)}. It crumbles behind you, still shut.`;
    // Standing still does no harm, unless it wastes the relic that the chapter hangs on.
    const isStill = path.length === 0 && !["end-round", "move", "door"].includes(action.type);
    if (isStill && known.every(({ isFinal }) => isFinal)) return undefined;

    // The last die is the last chance to save what Bram is about to destroy.
    const isLast = after.dice.length > 0 && activationsOwed(position) > 0 && !mayActivate(after) && !after.stride;
    const ended = isLast && position.chapter === "crypt" ? roundEnds(terrain, after)[0]?.after : undefined;
    const now = newLack(terrain, known, after);
    const lack = now ?? (ended && newLack(terrain, known, ended));
    if (!lack) return undefined;
    const verdict = lack.isFinal ? "The chapter could not be won." : "Only a relic could mend that.";
    return `${capitalised(`${now ? "after this" : "once Bram acts"}, ${lackInWords(terrain, lack)}`)}. ${verdict}`;
  };
}
