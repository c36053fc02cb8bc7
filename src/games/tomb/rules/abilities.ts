import * as z from "zod";

export const ABILITIES = ["useful-spell", "damaging-spell", "restore", "borrow", "ninja", "friend"] as const;
export type AbilityId = (typeof ABILITIES)[number];

/** `isPractised` once it has been kept through a refresh. */
export const abilitySchema = z.strictObject({ id: z.enum(ABILITIES), isUsed: z.boolean(), isPractised: z.boolean() });
export type Ability = z.infer<typeof abilitySchema>;

export const FRIEND_ABSORBS = 3;

export const ABILITY_WORDS: Record<AbilityId, { name: string; means: string }> = {
  "useful-spell": { name: "A useful spell", means: "pass one trap or trick with no roll" },
  "damaging-spell": { name: "A damaging spell", means: "the monster loses 2, or 4 after a refresh" },
  restore: { name: "Restore an ally", means: "a friend regains all their hit points" },
  borrow: { name: "Any good Special", means: "use whichever you like, at 1" },
  ninja: { name: "Be a ninja", means: "pass one trap or trick with no roll" },
  friend: { name: "Make a loyal friend", means: `they take the next ${FRIEND_ABSORBS} damage for you` },
};

export function learnt(id: AbilityId): Ability {
  return { id, isUsed: false, isPractised: false };
}

export function spellDamage({ isPractised }: Ability): number {
  return isPractised ? 4 : 2;
}
