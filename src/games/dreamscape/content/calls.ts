import { idOf } from "../../../engine/manifest.js";
import { entryOf } from "../../../util/input.js";

/** The kinds of thing that adventure.yaml names. */
const NAMED = [
  "a site",
  "a creature",
  "an item",
  "a bonus",
  "an ending",
  "a creature's look",
  "a site's scenery",
  "a setting",
  "a shape",
  "a part",
  "a deed",
  "a virtue",
] as const;
export type Named = (typeof NAMED)[number];

/** The kinds of word that the rules themselves list. */
export type Listed =
  | "an ability"
  | "an ability or wealth"
  | "an ability with a code"
  | "a difficulty"
  | "a range"
  | "a way to strike"
  | "a kind of ambush"
  | "a part of a hero's past"
  | "how long a memory lasts"
  | "a card's value"
  | "an outcome"
  | "an aura"
  | "a way to arrive"
  | "a kind of spell"
  | "how a fight ends";

export type Meaning = Named | Listed | "a memory" | "an action";

function all(names: string, ...meanings: Meaning[]): Record<string, Meaning[]> {
  return Object.fromEntries(names.split(" ").map((name) => [name, meanings]));
}

/** What each argument stands for, in the functions and knots of rules.ink. */
export const CALLS: Readonly<Record<string, readonly Meaning[]>> = {
  ...all("fight the an he him his appear vanish here standing", "a creature"),
  ...all("has give give_some give_brittle take take_some breaks", "an item"),
  ...all("bonus has_bonus end_bonus", "a bonus"),
  ...all("recall forget leave_trace found_trace", "a memory"),
  ...all("test test_to test_all", "an action"),
  ...all("go_to place", "a site"),
  ambush: ["a creature", "a kind of ambush"],
  strike: ["a creature", "a way to strike"],
  appear_as: ["a creature", "a creature's look"],
  go: ["a site", "a card's value"],
  ending: ["an ending"],
  scenery: ["a site's scenery"],
  setting: ["a setting"],
  shaped: ["a shape"],
  cue: ["a part"],
  mark_deed: ["a deed"],
  deeds_for: ["a virtue"],
  remember: ["a memory", "how long a memory lasts"],
  past: ["a part of a hero's past"],
  ability: ["an ability or wealth"],
  code: ["an ability with a code"],
  lose: ["an ability"],
  eased: ["a difficulty"],
  range: ["a range"],
};

/** What the rules put in these variables. */
export const VARIABLES: Readonly<Record<string, Meaning>> = {
  outcome: "an outcome",
  aura: "an aura",
  came_by: "a way to arrive",
  spell: "a kind of spell",
  target: "a creature",
};

/** The knots that the rules go to, and what they pass. */
export const ENTRANCES: Readonly<Record<string, readonly Meaning[]>> = {
  ...all("hub on_attack on_cast on_leave notes briefing prologue reveal"),
  after_fight: ["a creature", "how a fight ends"],
  on_use: ["an item"],
  epilogue: ["an ending"],
};

export function isNamed(meaning: Meaning | undefined): meaning is Named {
  return NAMED.some((each) => each === meaning);
}

/** A story may work a name out as it runs, in any letter case. The rules get it as adventure.yaml is read. */
export function withIds<Argument>(call: string, args: readonly Argument[]): (Argument | string)[] {
  return args.map((argument, index) => {
    const meaning = entryOf(CALLS, call)?.[index];
    // An ending that adventure.yaml does not list is called just what the story calls it.
    const isId = meaning === "a memory" || (isNamed(meaning) && meaning !== "an ending");
    return typeof argument === "string" && isId ? idOf(argument) : argument;
  });
}
