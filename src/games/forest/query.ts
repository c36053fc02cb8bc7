import type { Library } from "../../engine/editions.js";
import { andList, capitalised } from "../../util/english.js";
import { withId } from "../../util/input.js";
import { memoize } from "../../util/memoize.js";
import { refuse } from "../../util/refusal.js";
import { Content } from "./content/content.js";
import { type House, type Power, SMALLEST_PARTY } from "./content/house.js";
import type { Ability } from "./rules/abilities.js";
import { RANKS, type Skill } from "./rules/skills.js";
import type { Card, Character, Encounter, Phase, Player, State } from "./state.js";

export function isAlive({ life }: Character): boolean {
  return life > 0;
}

/** Read-only questions about a state and the edition that it is played on. */
export class Query {
  constructor(
    readonly state: State,
    readonly library: Library,
  ) {}

  get content(): Content {
    return Content.of(this.library.edition(this.state.edition));
  }

  get house(): House {
    return this.content.house;
  }

  /** House rule: a miss costs less on Easy, or else in a party too small to share the harm. */
  get relief(): number {
    const { lessOnEasy, lessIfFew } = this.house.miss;
    const { difficulty, party } = this.state;
    return Math.max(difficulty === "easy" ? lessOnEasy : 0, lessIfFew[party.length - SMALLEST_PARTY] ?? 0);
  }

  get isOver(): boolean {
    return this.state.stage === "home" || this.state.stage === "lost";
  }

  /** The quest's paragraph for the middle of the walk is being read. */
  get isHalfway(): boolean {
    const { quest, reading } = this.state;
    return quest !== null && reading.number === this.content.quest(quest).halfway;
  }

  get living(): Character[] {
    return this.state.party.filter(isAlive);
  }

  get shades(): Player[] {
    return this.state.players.filter(({ fate }) => fate === "shade");
  }

  get items(): string[] {
    return this.state.loot.filter((id) => !this.content.loot(id).power);
  }

  get lackedItems(): string[] {
    return Object.keys(this.house.items).filter((id) => !this.state.loot.includes(id));
  }

  get phase(): Phase | null {
    return (this.state.stage === "journey" && this.state.encounter?.phase) || null;
  }

  get encounter(): Encounter {
    return this.state.encounter ?? refuse("No encounter has been turned up yet. Continue to the first one.");
  }

  get card(): Card {
    return this.state.cards[this.state.turned - 1] ?? refuse("No card has been turned up yet.");
  }

  get ahead(): Card[] {
    return this.state.cards.slice(this.state.turned);
  }

  /** What the party wrote down at this many cards, from the start. */
  wordsAfter(cards: number): string[] {
    return this.state.cards.slice(0, cards).flatMap(({ words = [] }) => words);
  }

  /** The numbers of the cards that have picked up a thread from an earlier one. */
  get threadsMet(): number[] {
    const { cards, turned } = this.state;
    const isMet = ({ encounter }: Card, place: number): boolean =>
      this.content.askedAt(encounter, this.wordsAfter(place)).length > 0;
    return cards.slice(0, turned).flatMap((card, place) => (isMet(card, place) ? [place + 1] : []));
  }

  cardsFacedBy({ id }: Character): number {
    return this.state.cards.filter(({ facedBy }) => facedBy === id).length;
  }

  /** The path is laid, and no outcome is being read. */
  get isAtRest(): boolean {
    const { stage, path, cards, encounter } = this.state;
    if (stage === "laying") return path.length > cards.length;
    if (this.phase === "choosing") return encounter?.silenced === null;
    return this.phase === "betting" || this.phase === "settled";
  }

  player(id: string): Player {
    return withId(this.state.players, id, "a player");
  }

  character(id: string): Character {
    return withId(this.state.party, id, "in the party");
  }

  charactersOf(player: string): Character[] {
    return this.state.party.filter((character) => character.player === player);
  }

  /** Whoever is alive and can still use an ability. */
  able(ability: Ability): Character | undefined {
    return this.living.find((character) => character.ability === ability && character.uses !== 0);
  }

  artefact(power: Power): string | undefined {
    return this.state.loot.find((id) => this.content.loot(id).power === power);
  }

  /** The rank on a character's card, if they have the skill at all. */
  ownRank({ id }: Character, skill: Skill): number | undefined {
    const { great, good } = this.content.calling(id);
    if (great.includes(skill)) return RANKS.great;
    return good.includes(skill) ? RANKS.good : undefined;
  }

  /** "Mira's Ranger", or "the Ranger" if nobody has given a name. */
  nameOf({ id, player }: Character): string {
    const { name } = this.player(player);
    return `${name ? `${name}'s` : "the"} ${this.content.calling(id).name}`;
  }

  /** The same, to begin a sentence. A name that someone typed keeps its own spelling. */
  subject(character: Character): string {
    return this.player(character.player).name ? this.nameOf(character) : capitalised(this.nameOf(character));
  }

  /** "Ranger and Bard". */
  callingsOf(player: string): string {
    return andList(this.charactersOf(player).map((character) => this.content.calling(character.id).name));
  }

  playerName(id: string): string {
    return this.player(id).name || this.callingsOf(id) || "A player";
  }
}

/** For moves and views, which change nothing. They share one Query, and so whatever is memoized by it. */
export const queryAt = memoize((state: State, library: Library) => new Query(state, library));
