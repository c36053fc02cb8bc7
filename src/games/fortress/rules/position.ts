import * as z from "zod";
import { between } from "../../../util/input.js";
import { CHAPTERS, DOOMS } from "../content/maps/map.js";

/** These are declared first, and act on the next Movement die that moves. */
export const DECLARED = ["necklace", "feather", "belt", "cloak", "sword"] as const;
export type Declared = (typeof DECLARED)[number];

/** These are taken in hand, and then aimed. */
const AIMED = ["boots", "mirror", "ring", "boomerang", "scarf", "gem", "knock", "rod", "dagger", "hood"] as const;
export type Aimed = (typeof AIMED)[number];

export const RELICS = [...DECLARED, ...AIMED, "gloves", "charm"] as const;
export type Relic = (typeof RELICS)[number];

export const LOSSES = ["terror", "trapped", "no-orb", "monster", "no-keys", "burnt", "cornered", "conceded"] as const;
export type Loss = (typeof LOSSES)[number];

export const ACTIVATIONS = 3;
export const SIDES = { movement: 6, combat: 6, orb: 6, luck: 4 } as const;

/** What has become of each space, a character apiece. Rubble is Bram's work, or an X in the Chamber. */
export const GROUND = { whole: ".", emptied: "o", crumbled: "x", rubble: "#" } as const;
export type Ground = (typeof GROUND)[keyof typeof GROUND];

const count = z.number().int().min(0);
const relic = z.enum(RELICS);

const dieSchema = z.strictObject({
  kind: z.enum(["movement", "combat", "orb", "luck"]),
  value: between(1, 6),
  isUsed: z.boolean(),
});
export type Die = z.infer<typeof dieSchema>;

/** A move under way. It outlasts a command only with the Necklace, whose move is made a leg at a time. */
const strideSchema = z.strictObject({ left: count, fights: z.boolean(), powers: z.array(z.enum(DECLARED)) });
export type Stride = z.infer<typeof strideSchema>;

/** All that the player can see. It holds no roll and no card to come, so the bot cannot peek. */
export const positionSchema = z.strictObject({
  chapter: z.enum(CHAPTERS),
  round: count,
  doom: between(1, DOOMS),
  terror: count,
  /** Null until a start has been chosen. */
  at: count.nullable(),
  ground: z.string(),
  openDoors: z.array(count),
  owesJump: z.boolean(),
  /** Empty until the round is rolled. */
  dice: z.array(dieSchema),
  activated: count,
  stride: strideSchema.nullable(),

  hasOrb: z.boolean(),
  stones: z.array(count),
  openLocks: z.array(count),
  keys: count,
  monsters: count,
  /** The Chamber's spaces that have an X. */
  crosses: z.array(count),
  bram: z.number().int(),
  fortitude: z.number().int(),
  /** This round of the Chamber began with no free space beside the hero. */
  beganHemmedIn: z.boolean().default(false),

  relics: z.array(z.strictObject({ id: relic, isSpent: z.boolean() })),
  /** In no order: a card is picked from it when drawn. */
  deck: z.array(relic),
  toDraw: count,
  declared: z.array(z.enum(DECLARED)),
  isGloved: z.boolean(),
  /** `by` is the card that pays for it. `picked` is the Ring's dice so far, or the Knock Stone's first door. */
  wielding: z.strictObject({ power: z.enum(AIMED), by: relic, picked: z.array(count) }).nullable(),

  fate: z.enum(["won", ...LOSSES]).nullable(),
});

/** The rules never change one in place, nor any list in it. */
export type Position = z.infer<typeof positionSchema>;

/** Lists each field, which is many times faster than a spread. The bot copies a million in a campaign. */
export function copyOf(position: Position): Position {
  return {
    chapter: position.chapter,
    round: position.round,
    doom: position.doom,
    terror: position.terror,
    at: position.at,
    ground: position.ground,
    openDoors: position.openDoors,
    owesJump: position.owesJump,
    dice: position.dice,
    activated: position.activated,
    stride: position.stride,
    hasOrb: position.hasOrb,
    stones: position.stones,
    openLocks: position.openLocks,
    keys: position.keys,
    monsters: position.monsters,
    crosses: position.crosses,
    bram: position.bram,
    fortitude: position.fortitude,
    beganHemmedIn: position.beganHemmedIn,
    relics: position.relics,
    deck: position.deck,
    toDraw: position.toDraw,
    declared: position.declared,
    isGloved: position.isGloved,
    wielding: position.wielding,
    fate: position.fate,
  };
}

export function isOpen({ ground }: Position, space: number): boolean {
  return ground[space] === GROUND.whole || ground[space] === GROUND.emptied;
}

export function withGround(ground: string, space: number, now: Ground): string {
  return ground.slice(0, space) + now + ground.slice(space + 1);
}

export function isMover({ kind }: Die): boolean {
  return kind === "movement" || kind === "combat";
}

export function unused({ dice }: Position, kind: Die["kind"]): Die | undefined {
  return dice.find((die) => die.kind === kind && !die.isUsed);
}

export function withUsed(dice: readonly Die[], ...used: (Die | undefined)[]): Die[] {
  return dice.map((die) => (used.includes(die) ? { ...die, isUsed: true } : die));
}

export function activationsOwed({ chapter, activated }: Position): number {
  return chapter === "chamber" ? 0 : Math.max(0, ACTIVATIONS - activated);
}

export function mayActivate(position: Position): boolean {
  return position.chapter === "chamber" || position.isGloved || activationsOwed(position) > 0;
}

export function holds({ relics }: Position, id: Relic): boolean {
  return relics.some((held) => held.id === id);
}
