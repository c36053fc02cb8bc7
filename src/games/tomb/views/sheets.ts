import { capitalised, compact, counted, signed } from "../../../util/english.js";
import { mayMake, mayStartAgain } from "../commands/making.js";
import { LONGEST_WORDS } from "../commands/schema.js";
import { nameAtTable, type Query } from "../query.js";
import { ABILITIES, ABILITY_WORDS } from "../rules/abilities.js";
import {
  type Character,
  FIRST_GOOD,
  fullName,
  goodAfterRefresh,
  mayRefresh,
  SPECIALS_HELD,
} from "../rules/character.js";
import { fresh, improved, listed, meaningOf, nameOf, type Special } from "../rules/specials.js";
import type { Player } from "../state.js";

interface Entry {
  id: string;
  name: string;
  means: string;
}

/** A player and their character, all of which the whole table may know. */
export interface SheetView {
  id: string;
  player: string;
  name: string;
  fullName: string;
  calling: string;
  standing: Character["standing"] | "unmade";
  hp: number;
  most: number;
  /** Where they stand in the round, in a word or two. */
  doing: string;
  mustRoll: boolean;
  specials: (Entry & Pick<Special, "isGood" | "state">)[];
  abilities: (Entry & { isUsed: boolean })[];
  declared: string[];
  carries: string[];
  scars: string[];
}

/** The form for making a character, or for refreshing one. */
export interface PickerView {
  type: "make" | "refresh";
  who: string;
  longest: number;
  /** How many good Specials are wanted, without a Rascal ability and with one. */
  goodCounts: [number, number];
  held: number;
  sides: Record<"good" | "bad", (Entry & { isHeld: boolean })[]>;
  abilities: Entry[];
}

export const ABILITY_LIST: Entry[] = ABILITIES.map((id) => ({ id, ...ABILITY_WORDS[id] }));

function entryFor(special: Special): Entry {
  return { id: special.id, name: nameOf(special), means: meaningOf(special) };
}

/** Every Special of one side, as it would be if picked now. */
export function choicesOf(isGood: boolean, held: readonly Special[] = []): PickerView["sides"]["good"] {
  const kept = held.filter((special) => special.isGood === isGood);
  const others = listed(isGood).filter((id) => !kept.some((special) => special.id === id));
  return [
    ...kept.map((special) => ({ ...entryFor(improved(special)), isHeld: true })),
    ...others.map((id) => ({ ...entryFor(fresh(id, isGood)), isHeld: false })),
  ];
}

function doingOf(query: Query, character: Character): string {
  const { standing, trick, held, owed, hasRolled } = character;
  if (standing === "dead") return "dead";
  if (query.isOver) return standing === "coming" ? "came too late" : "";
  if (standing === "coming") return "joins next room";
  if (held) return "may reroll";
  if (trick) return trick.isFlight ? "fleeing" : `trick at ${trick.challenge}`;
  if (query.facing(character)) return "to roll";
  if (owed > 0) return "readying";
  return hasRolled ? "has rolled" : "";
}

function blankSheetOf(player: Player): SheetView {
  return {
    id: player.id,
    player: player.name,
    name: nameAtTable(player),
    fullName: player.name,
    calling: "",
    standing: "unmade",
    hp: 0,
    most: 0,
    doing: "choosing",
    mustRoll: false,
    specials: [],
    abilities: [],
    declared: [],
    carries: [],
    scars: [],
  };
}

export function sheetOf(query: Query, player: Player): SheetView {
  const { id, character, marks } = player;
  if (!character) return { ...blankSheetOf(player), ...(query.isOver && { doing: "" }) };
  const { name, standing, hp, most, arrows, friend, edge, scars } = character;
  return {
    id,
    player: player.name,
    name,
    standing,
    hp,
    most,
    scars,
    fullName: fullName(character),
    calling: capitalised(character.calling),
    doing: doingOf(query, character),
    mustRoll: query.facing(character) !== undefined,
    specials: character.specials.map((special) => ({
      isGood: special.isGood,
      state: special.state,
      ...entryFor(special),
    })),
    abilities: character.abilities.map(({ id, isUsed }) => ({ id, isUsed, ...ABILITY_WORDS[id] })),
    declared: character.declared.map(nameOf),
    carries: compact(
      edge !== 0 && `${signed(edge)} next roll`,
      arrows > 0 && counted(arrows, "arrow"),
      friend > 0 && `a loyal friend (${friend})`,
      query.state.settings.marks && marks > 0 && counted(marks, "mark"),
    ),
  };
}

export function pickerFor(query: Query, player: Player): PickerView | null {
  const { id: who, character } = player;
  const form = (held: Special[]): Pick<PickerView, "who" | "longest" | "held" | "sides"> => ({
    ...{ who, longest: LONGEST_WORDS, held: SPECIALS_HELD },
    sides: { good: choicesOf(true, held), bad: choicesOf(false, held) },
  });
  if (mayMake(query, player) || mayStartAgain(query, player))
    return { ...form([]), type: "make", goodCounts: [FIRST_GOOD.hero, FIRST_GOOD.rascal], abilities: ABILITY_LIST };
  if (!character || query.isOver || !mayRefresh(character)) return null;
  return {
    ...form(character.specials),
    type: "refresh",
    goodCounts: [goodAfterRefresh(character, false), goodAfterRefresh(character, true)],
    abilities: query.state.settings.rascally && character.calling === "rascal" ? ABILITY_LIST : [],
  };
}
