import type { Chance } from "../../../engine/chance.js";
import { counted } from "../../../util/english.js";
import { named } from "../../../util/input.js";
import { Refusal } from "../../../util/refusal.js";
import type { Content } from "../content/content.js";
import { type Cards, type Character, type EnemyCard, type FollowerCard, type House, SLAVE } from "../content/house.js";
import { musterSquares } from "../rules/placing.js";
import { CHARACTER, FRESH, LARGEST_SIDE, type Piece, type Position, type Side } from "../rules/position.js";
import { SPELLS, type Spell, spellLimit } from "../rules/spells.js";
import { paceFor } from "../rules/walking.js";
import type { Setup, TypedEnemy, TypedFollower } from "./schema.js";

// Who comes out onto the sand.

const CARDS_DRAWN = 12;
const SLAVES = 3;
export const EMPEROR = "emperor";

/** A piece that has yet to be given a place. */
export type Recruit = Omit<Piece, "id" | "at">;

type Scores = Pick<Piece, "card" | "name" | "role" | "strength" | "craft">;

function recruit(scores: Scores, isSwift = false): Recruit {
  const pace = paceFor(scores.strength, isSwift);
  return { ...scores, lives: 1, pace, attack: 0, defence: 0, isOwn: false, effects: {}, ...FRESH };
}

function invalid(message: string, field: string): never {
  throw new Refusal("invalid", message, field);
}

export function followerFrom(cards: Cards, { card, name, isArmed }: TypedFollower, isOwn: boolean, path = ""): Recruit {
  const sheet: FollowerCard = card
    ? named(cards.followers, card, "a follower")
    : { name: name ?? invalid("Give the follower a name, or pick a card.", `${path}name`), isArmed };
  const { strength = sheet.isArmed || isArmed ? 3 : 2, craft = 3 } = sheet;
  return { ...recruit({ card: card ?? null, name: name ?? sheet.name, role: "follower", strength, craft }), isOwn };
}

export function enemyFrom(cards: Cards, { card, name, ...scores }: TypedEnemy, path = ""): Recruit {
  const sheet: EnemyCard = card
    ? named(cards.enemies, card, "an enemy")
    : { name: name ?? invalid("Give the enemy a name, or pick a card.", `${path}name`), ...scores };
  const { strength = null, craft = null } = sheet;
  if ((strength === null) === (craft === null))
    invalid(`Give ${sheet.name} either a Strength or a Craft: the one that it fights by.`, `${path}strength`);
  return recruit({ card: card ?? null, name: name ?? sheet.name, role: "enemy", strength, craft }, sheet.isSwift);
}

function copiesOf(cards: Record<string, { copies: number }>): string[] {
  return Object.entries(cards).flatMap(([id, { copies }]) => Array<string>(copies).fill(id));
}

/** The followers among twelve cards. A card that the character has brought is not in the deck. */
function drawFollowers(cards: Cards, brought: readonly Recruit[], chance: Chance): Recruit[] {
  const followers = copiesOf(cards.followers);
  for (const { card } of brought) if (card && followers.includes(card)) followers.splice(followers.indexOf(card), 1);
  const rest = Array<null>(copiesOf(cards.enemies).length + cards.otherCards).fill(null);
  const drawn = chance.shuffled([...followers, ...rest]).slice(0, CARDS_DRAWN);
  return drawn.flatMap((card) => (card ? [followerFrom(cards, { card, isArmed: false }, false)] : []));
}

function drawEnemies(cards: Cards, count: number, chance: Chance): Recruit[] {
  const deck: string[] = [];
  while (deck.length < count) deck.push(...chance.shuffled(copiesOf(cards.enemies)));
  return deck.slice(0, Math.max(0, count)).map((card) => enemyFrom(cards, { card, isSwift: false }));
}

function emperorOf({ emperor: { lives, ...scores } }: House): Recruit {
  return { ...recruit({ card: EMPEROR, role: "enemy", ...scores }), lives };
}

function enemiesFor(setup: Setup, { cards, house }: Content, followers: number, chance: Chance): Recruit[] {
  const emperor = setup.isEmperorMad ? [emperorOf(house)] : [];
  const room = LARGEST_SIDE - emperor.length;
  const typed = setup.enemies.flatMap(({ count, ...enemy }, place) =>
    Array.from({ length: count }, () => enemyFrom(cards, enemy, `enemies.${place}.`)),
  );
  if (typed.length > room)
    invalid(`Four rows hold ${room} enemies, and this is ${typed.length}. Leave some out.`, "enemies");
  const isComplete = setup.deck === "real" && typed.length > 0;
  const wanted = isComplete ? 0 : Math.min(room, followers * 2) - typed.length;
  return [...emperor, ...typed, ...drawEnemies(cards, wanted, chance)];
}

/** Numbers the pieces that share a name, and puts each on its usual starting square. */
function placeAtStart(recruits: readonly Recruit[], side: Side, first: number): Piece[] {
  const squares = musterSquares(side);
  return recruits.map((each, place) => {
    const namesakes = recruits.filter(({ name, role }) => name === each.name && role === each.role);
    return {
      ...each,
      id: each.role === "character" ? CHARACTER : `p${first + place}`,
      name: namesakes.length > 1 ? `${each.name} ${namesakes.indexOf(each) + 1}` : each.name,
      at: squares[place] ?? "",
    };
  });
}

interface Entrant {
  card: string | null;
  character: Character;
  followers: readonly string[];
  hand: Spell[];
}

function entrantOf({ own, character: asked }: Setup, cards: Cards, chance: Chance): Entrant {
  if (!own) {
    const card = asked ?? chance.pick(Object.keys(cards.characters));
    const character = named(cards.characters, card, "a ready-made character");
    const hand = chance.shuffled(SPELLS).slice(0, spellLimit(character.craft));
    return { card, character, followers: character.followers, hand };
  }
  if (asked) invalid("Pick one of our characters or type in your own, but not both.", "character");
  const limit = spellLimit(own.craft);
  if (own.spells.length > limit)
    invalid(`Craft ${own.craft} holds ${counted(limit, "spell")}. Leave some out, or raise the Craft.`, "own.craft");
  return { card: null, character: own, followers: [], hand: own.spells };
}

export function muster(setup: Setup, content: Content, chance: Chance): { position: Position; hand: Spell[] } {
  const { cards } = content;
  const { card, character, followers: usual, hand } = entrantOf(setup, cards, chance);
  const { name, strength, craft, lives, attack, defence, gold, isArmed, protection, setAside } = character;
  const { startingStrength = strength, startingCraft = craft } = character;
  const brought =
    setup.followers?.map((each, place) => followerFrom(cards, each, !each.isDrawn, `followers.${place}.`)) ??
    usual.map((each) => followerFrom(cards, { card: each, isArmed: false }, true));
  const followers = [
    ...brought,
    ...(setup.deck === "ours" ? drawFollowers(cards, brought, chance) : []),
    ...Array.from({ length: SLAVES }, () => followerFrom(cards, { card: SLAVE, isArmed: false }, false)),
  ];
  const hero = { ...recruit({ card, name, role: "character", strength, craft }), lives, attack, defence };
  const company = placeAtStart([hero, ...followers], "arena", 0);
  const enemies = placeAtStart(enemiesFor(setup, content, followers.length, chance), "enemy", company.length);
  return {
    hand,
    position: {
      pieces: [...company, ...enemies],
      marks: [],
      sheet: { startingStrength, startingCraft, gold, isArmed, protection, setAside },
      tally: {
        livesLost: 0,
        followersLost: 0,
        destroyed: 0,
        spectacular: 0,
        spectacularInVain: 0,
        trophies: [],
        fallen: [],
        spent: [],
      },
      isEmperorMad: setup.isEmperorMad,
      hasAskedMercy: false,
      round: 1,
      lastAttack: 0,
      side: "arena",
      active: null,
      hasCast: false,
      hasAttacked: false,
      warp: null,
    },
  };
}
