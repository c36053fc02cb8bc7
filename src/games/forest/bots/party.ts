import type { Chance } from "../../../engine/chance.js";
import type { Library } from "../../../engine/editions.js";
import type { Bot } from "../../../engine/game.js";
import { standingOf } from "../commands/facing.js";
import { offersOf } from "../commands/moves.js";
import { lifeGiven } from "../commands/ritual.js";
import type { Command, CommandOf } from "../commands/schema.js";
import { reckoningOf } from "../commands/settling.js";
import { Query } from "../query.js";
import { RANKS, type Skill } from "../rules/skills.js";
import type { Character, State } from "../state.js";

/** The one thing in which the bots differ: which of the card's skills they take for the one that suits. */
export type Hunch = (suited: Skill, others: readonly Skill[], chance: Chance) => Skill;

export function readingRightly(percent: number): Hunch {
  return (suited, others, chance) => (chance.happens(percent) ? suited : chance.pick(others));
}

export const GUESSER: Hunch = (suited, others, chance) => chance.pick([suited, ...others]);

const CONTINUE: Command = { type: "continue" };

export function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  return items.toSorted((one, other) => worth(other) - worth(one))[0];
}

/** The bot that plays for everyone. It sees only what is face up, and guesses at each hint. */
export class Party implements Bot<State, Command> {
  protected query!: Query;
  #offered: Command[] = [];
  /** The skill settled on for this card, and those that Second Sight has shown to be wrong. */
  #plan: { card: number; skill: Skill | null; wrong: Skill[] } = { card: 0, skill: null, wrong: [] };
  #hasPicked = new Set<string>();

  constructor(
    protected readonly chance: Chance,
    protected readonly hunch: Hunch,
  ) {}

  choose(state: State, library: Library): Command {
    this.query = new Query(state, library);
    this.#offered = offersOf(this.query).map(({ command }) => command);
    if (this.#plan.card !== state.turned) this.#plan = { card: state.turned, skill: null, wrong: [] };
    if (state.stage === "gathering") return this.#gather();
    const fallen = state.players.find(({ fate }) => fate === "fallen");
    if (fallen) return { type: "linger", player: fallen.id };
    const { phase } = this.query;
    if (phase === "betting") return this.#bet();
    if (phase === "choosing") return this.face();
    return (phase === "result" ? this.#answer() : phase === "settled" && this.#rest()) || CONTINUE;
  }

  protected all<Type extends Command["type"]>(type: Type): CommandOf<Type>[] {
    return this.#offered.filter((command): command is CommandOf<Type> => command.type === type);
  }

  protected first<Type extends Command["type"]>(type: Type): CommandOf<Type> | undefined {
    return this.all(type)[0];
  }

  /** Ready-made players put their characters back and pick at random, so that every ability gets its games. */
  #gather(): Command {
    const { players, party } = this.query.state;
    const unsettled = players.filter(({ id, name }) => name === "" && !this.#hasPicked.has(id));
    const held = party.find(({ player }) => unsettled.some(({ id }) => id === player));
    if (held) return { type: "put-back", character: held.id };
    const [next] = unsettled;
    if (!next) return CONTINUE;
    this.#hasPicked.add(next.id);
    return this.chance.pick(this.all("take").filter(({ player }) => player === next.id));
  }

  #believed(wrong: readonly Skill[] = []): Skill {
    const open = this.query.encounter.approaches.filter(({ skill }) => !wrong.includes(skill));
    const [suited, ...others] = open.toSorted((one, other) => one.need - other.need).map(({ skill }) => skill);
    return this.hunch(suited as Skill, others, this.chance);
  }

  #bet(): Command {
    const skill = this.#believed();
    return this.chance.pick(this.all("bet").filter((bet) => bet.skill === skill && !bet.player));
  }

  /** Someone who can take the worst that a miss costs. */
  #isSturdy({ life }: Character): boolean {
    return life > this.query.house.miss.most;
  }

  #rankOf(character: Character, skill: Skill): number {
    return standingOf(this.query, character, skill)?.rank ?? 0;
  }

  /** The highest rank among those who would survive a miss; failing that, whoever has the most life. */
  #volunteer(skill: Skill): Character | undefined {
    const able = this.all("attempt").flatMap((each) =>
      each.skill === skill ? [this.query.character(each.character)] : [],
    );
    return best(
      able,
      (each) => (this.#isSturdy(each) ? 100 * this.#rankOf(each, skill) : 2 * this.#rankOf(each, skill)) + each.life,
    );
  }

  protected face(): Command {
    const { encounter, ahead } = this.query;
    this.#plan.skill ??= this.#believed(this.#plan.wrong);
    const actor = this.#volunteer(this.#plan.skill);
    const isRisky = !actor || !this.#isSturdy(actor);
    const isPotion = this.query.content.loot(encounter.bypass.item).heals !== undefined;
    const way = (isRisky || !isPotion ? this.first("bypass") : undefined) ?? (isRisky ? this.first("skip") : undefined);
    const mask = !encounter.mask && (isRisky || ahead.length === 0) ? this.first("mask") : undefined;
    if (way ?? mask) return (way ?? mask) as Command;
    if (actor)
      return this.#boost(actor, this.#plan.skill) ?? { type: "attempt", character: actor.id, skill: this.#plan.skill };
    // Nobody has the skill that they believe in, so they go with their next thought.
    this.#plan.skill = this.chance.pick(this.all("attempt")).skill;
    return this.face();
  }

  /** Epic is what gets past a wrong guess, so boosts go to whoever they would make Epic. */
  #boost(actor: Character, skill: Skill): Command | undefined {
    const { encounter } = this.query;
    if (this.#rankOf(actor, skill) >= RANKS.epic) return undefined;
    const song = this.all("song").find((each) => each.character === actor.id && each.skill === skill);
    if (song && this.#rankOf(actor, skill) === RANKS.great && !actor.status) return song;
    const bard = this.query.able("ballad");
    return bard && bard !== actor && this.#isSturdy(bard) && !encounter.ballad ? this.first("ballad") : undefined;
  }

  #answer(): Command | undefined {
    const query = this.query;
    const played = query.encounter.attempt?.counters ?? [];
    const harmWith = (counters: typeof played): number => {
      const { losses, status, finds } = reckoningOf(query, counters);
      const lost = losses.map(({ character, life }) => life + (life >= query.character(character).life ? 20 : 0));
      return lost.reduce((sum, life) => sum + life, 0) + (status ? 1 : 0) - 3 * finds.length;
    };
    const harm = harmWith(played);
    // The Aegis is kept for a death or the last card. Anything else is used when it helps.
    const worthOf = (counter: (typeof played)[number]): number =>
      harm - harmWith([...played, counter]) - (counter === "shelter" && query.ahead.length > 0 ? 15 : 0);
    const counter = best(this.all("counter"), (each) => worthOf(each.with));
    const isGrave = harm > 20 || (harm > 1 && query.ahead.length < 3);
    if (counter && worthOf(counter.with) > 0 && (counter.with !== "shelter" || !this.first("second-sight")))
      return counter;
    if (!isGrave || !this.first("second-sight")) return undefined;
    this.doubt(query.encounter.attempt?.skill as Skill);
    return this.first("second-sight");
  }

  /** Second Sight has shown this skill to fail. */
  protected doubt(skill: Skill): void {
    this.#plan = { ...this.#plan, skill: null, wrong: [skill] };
  }

  #rest(): Command | undefined {
    const { living, house } = this.query;
    const lifeOf = ({ character }: { character: string }): number => this.query.character(character).life;
    const frail = living.filter((character) => !this.#isSturdy(character));
    const cure = best([...this.all("herbs"), ...this.all("drink")], (each) => -lifeOf(each));
    const missing = living.reduce((sum, { life }) => sum + Math.min(3, house.life - life), 0);
    return (
      this.#raise() ??
      (frail.length > 0 && missing >= 2.5 * living.length ? this.first("mend") : undefined) ??
      (cure && lifeOf(cure) <= house.miss.most ? cure : undefined)
    );
  }

  /** The dead are raised at the Post's door, or as soon as the Sorcerer might not live to do it. */
  #raise(): Command | undefined {
    const { state, ahead } = this.query;
    const sorcerer = this.query.able("arcane-ritual");
    if (state.ritual) return lifeGiven(state.ritual) > 0 ? this.first("raise") : { type: "ritual" };
    return sorcerer && (ahead.length === 0 || !this.#isSturdy(sorcerer)) ? this.first("ritual") : undefined;
  }
}
