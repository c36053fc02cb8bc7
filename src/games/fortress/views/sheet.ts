import { facesOf } from "../../../engine/dice.js";
import { counted } from "../../../util/english.js";
import { KEYS, LOCKS } from "../content/maps/map.js";
import { DIE_NAMES, rangeOf } from "../queries/words.js";
import type { Query } from "../query.js";
import { doomedSpace } from "../rules/bram.js";
import { burnOf } from "../rules/chamber.js";
import { lastFight } from "../rules/chapters.js";
import { fitsLock } from "../rules/entering.js";
import type { Die, Relic } from "../rules/position.js";

interface RelicView {
  id: Relic;
  name: string;
  does: string;
  /** Declared, in hand, or worn for this round. */
  isInPlay: boolean;
  isSpent: boolean;
}

/** What would be written down the side of a paper sheet. */
export interface SheetView {
  round: number;
  doom: number;
  terror: { ticked: number; boxes: number } | null;
  fight: { bram: number; fortitude: number } | null;
  /** What Bram does when the round ends. */
  threat: string;
  goals: { label: string; isDone: boolean }[];
  /** What counts towards the last fight. */
  tally: string;
  dice: (Die & { name: string })[];
  relics: RelicView[];
}

function threatOf({ terrain, position }: Query): string {
  const { chapter, doom, terror, dice } = position;
  if (chapter === "chamber")
    return `Bram is in section ${doom}.${dice.length > 0 ? ` Unused dice burn ${burnOf(position)} Fortitude.` : ""}`;
  if (terror + 1 >= terrain.map.terror) return "This is the last round: the next tick of Terror loses.";
  if (chapter === "tower") return `Doom ${doom} and the unused dice put an X in the Chamber.`;
  const thing = `${chapter === "garden" ? "relic" : "Lore Stone"} ${doom}`;
  return doomedSpace(terrain, position) === undefined
    ? "Bram has nothing to destroy this round."
    : `Bram destroys ${thing} when this round ends.`;
}

function goalsOf({ terrain, position }: Query): SheetView["goals"] {
  const { chapter, hasOrb, doom, stones, openLocks, keys, fate } = position;
  const last = (label: string): SheetView["goals"][number] => ({ label, isDone: fate === "won" });
  if (chapter === "garden")
    return [{ label: hasOrb ? "The Orb" : `The Orb, on spot ${doom}`, isDone: hasOrb }, last("Leave by a gate")];
  if (chapter === "tower")
    return [{ label: `Keys: ${keys} of ${KEYS}`, isDone: keys >= KEYS }, last("Reach the stairs")];
  if (chapter === "chamber") return [];
  return facesOf(LOCKS).map((lock) => {
    const isDone = openLocks.includes(lock);
    const hasStone = stones.some((stone) => fitsLock(terrain, lock, stone));
    return { label: `Lock ${rangeOf(terrain, lock)}${isDone ? "" : hasStone ? ": ready" : ": no stone"}`, isDone };
  });
}

function tallyOf({ position, house, state }: Query): string {
  const { chapter, stones, monsters } = position;
  if (chapter === "garden" || chapter === "chamber") return "";
  const { bram, fortitude } = lastFight(house, position);
  const held =
    chapter === "crypt"
      ? `Lore Stones: ${stones.toSorted((one, other) => one - other).join(", ") || "none"}`
      : `${counted(stones.length, "stone")}, ${counted(monsters, "monster")}`;
  return state.isPractice ? `${held}.` : `${held}. So far, the last fight is your ${fortitude} against Bram's ${bram}.`;
}

export function sheetOf(query: Query): SheetView {
  const { position, terrain, house } = query;
  const { chapter, round, doom, terror, bram, fortitude, declared, stride, wielding, isGloved } = position;
  const inPlay: (Relic | undefined)[] = [
    ...declared,
    ...(stride?.powers ?? []),
    wielding?.power,
    isGloved ? "gloves" : undefined,
  ];
  const isChamber = chapter === "chamber";
  return {
    round,
    doom,
    terror: isChamber ? null : { ticked: terror, boxes: terrain.map.terror },
    fight: isChamber ? { bram: Math.max(0, bram), fortitude: Math.max(0, fortitude) } : null,
    threat: position.fate ? "" : threatOf(query),
    goals: goalsOf(query),
    tally: tallyOf(query),
    dice: position.dice.map((die) => ({ ...die, name: DIE_NAMES[die.kind] })),
    relics: position.relics.map(({ id, isSpent }) => {
      const { name, does } = house.relics[id];
      return { id, name, does, isSpent, isInPlay: inPlay.includes(id) };
    }),
  };
}
