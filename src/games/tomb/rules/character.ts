import * as z from "zod";
import { between } from "../../../util/input.js";
import { abilitySchema } from "./abilities.js";
import { declaredSchema, specialSchema } from "./specials.js";

export const CALLINGS = ["hero", "rascal"] as const;
export type Calling = (typeof CALLINGS)[number];

export const FIRST_HIT_POINTS = 6;
export const SPECIALS_HELD = 6;
export const FIRST_GOOD: Record<Calling, number> = { hero: 4, rascal: 2 };
export const ARROWS = 6;
export const MARKS_FOR_A_REROLL = 4;

const count = z.number().int().min(0);

export const characterSchema = z.strictObject({
  name: z.string(),
  title: z.string(),
  calling: z.enum(CALLINGS),
  /** A replacement is `coming` until the next room. */
  standing: z.enum(["alive", "dead", "coming"]),
  hp: count,
  most: count,
  specials: z.array(specialSchema),
  abilities: z.array(abilitySchema),
  refreshes: count,
  /** How many Specials they have earned the right to ready. */
  owed: count,
  arrows: count,
  /** How much more their loyal friends will absorb. */
  friend: count,
  /** The shrines that they have used, by room. */
  blessings: z.array(z.string()),
  /** What traps have left them with. These are only for show. */
  scars: z.array(z.string()),

  hasRolled: z.boolean(),
  declared: z.array(declaredSchema),
  isAiming: z.boolean(),
  /** What allies, traps and the Narrator have added to their next roll. */
  edge: z.number().int(),
  /** The trick that their next roll is for. `written` is its id, if the room has it. */
  trick: z.strictObject({ challenge: between(1, 9), written: z.string().nullable(), isFlight: z.boolean() }).nullable(),
  /** A die that they may yet spend marks to roll again. */
  held: between(1, 6).nullable(),
  /** What their last roll leaves to the Narrator. `spared` is the harm that a bow kept off. */
  ruling: z.union([z.enum(["worked", "failed"]), z.strictObject({ spared: count })]).nullable(),
});
export type Character = z.infer<typeof characterSchema>;
export type Trick = NonNullable<Character["trick"]>;

export function fullName({ name, title }: Pick<Character, "name" | "title">): string {
  return `${name}${/^(the|of|who)\b/.test(title) ? "" : ","} ${title}`;
}

export function mayRefresh({ standing, specials }: Character): boolean {
  return standing === "alive" && specials.every(({ state }) => state === "used");
}

/** How many good Specials a refresh brings them to. A Rascal who takes an ability gains none. */
export function goodAfterRefresh({ specials }: Character, takesAbility: boolean): number {
  return Math.min(SPECIALS_HELD, specials.filter(({ isGood }) => isGood).length + (takesAbility ? 0 : 1));
}
