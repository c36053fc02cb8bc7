import { standingOf } from "../commands/facing.js";
import type { Command, CommandOf } from "../commands/schema.js";
import { needNamed } from "../content/spelling.js";
import { RANKS, type Skill } from "../rules/skills.js";
import { STATUSES, statusFor } from "../rules/statuses.js";
import type { Character } from "../state.js";
import { best, Party } from "./party.js";

/** What each thing is worth, in life. */
const WORTH = { death: 25, item: 2.5, artefact: 6, song: 1.5, turn: 0.25, firstTurn: 0.5 };
/** How often a skill fits as badly as the rest, though it seemed the best, or the second. */
const DOUBT = [0.07, 0.2];

interface Plan {
  command: Command;
  cost: number;
}

/** Reads hints no better than `scholar`, but weighs the card's danger, rank, life and loot, and shares the cards out. */
export class Captain extends Party {
  /** The two skills that seem to suit this card, the better first. */
  #seeming: { card: number; skills: Skill[] } = { card: 0, skills: [] };

  #guess(): Skill[] {
    const open = this.query.encounter.approaches.toSorted((one, other) => one.need - other.need);
    const pickFrom = ([suited, ...others]: Skill[]): Skill => this.hunch(suited as Skill, others, this.chance);
    const first = pickFrom(open.map(({ skill }) => skill));
    return [first, pickFrom(open.flatMap(({ skill }) => (skill === first ? [] : [skill])))];
  }

  /** The needs that a skill might have, each with its chance. Only the card's danger is face up. */
  #needsOf(skill: Skill): [need: number, chance: number][] {
    const { house, content, card } = this.query;
    const need = (fit: string, otherwise: number): number =>
      house.dangers.testing ? needNamed(house, fit, content.encounter(card.encounter).danger) : otherwise;
    const place = this.#seeming.skills.indexOf(skill);
    const doubt = DOUBT[place] ?? 1;
    return [
      [place === 0 ? need("best", RANKS.great) : need("second", RANKS.epic + 1), 1 - doubt],
      [need("poor", RANKS.epic + 1), doubt / 2],
      [need("folly", RANKS.epic + 2), doubt / 2],
    ];
  }

  #harmTo({ life }: Character, damage: number): number {
    // The last few points matter most, since the next miss would be the end.
    return damage >= life ? WORTH.death : damage * (1 + damage / life);
  }

  #riskOf(actor: Character, skill: Skill, rank: number, singer?: Character): number {
    const { house, living, relief } = this.query;
    const missing = (need: number): number => {
      const damage = Math.min(need - Math.min(rank, RANKS.epic) + house.miss.extra, house.miss.most) - relief;
      const longWay = (living.length - 1) * house.longWay;
      return this.#harmTo(actor, damage) + (singer ? this.#harmTo(singer, damage) : 0) + longWay;
    };
    const faced = this.query.cardsFacedBy(actor);
    const share = faced * WORTH.turn - (faced === 0 ? WORTH.firstTurn * this.query.state.turned : 0);
    return this.#needsOf(skill).reduce(
      (sum, [need, chance]) => sum + (Math.min(rank, RANKS.epic) < need ? chance * missing(need) : 0),
      share,
    );
  }

  /** An attempt as it stands, and with each boost that could come before it. */
  #plansFor(attempt: CommandOf<"attempt">): Plan[] {
    const { query } = this;
    const [actor, { skill }, bard] = [query.character(attempt.character), attempt, query.able("ballad")];
    const { rank = 0, bound } = standingOf(query, actor, skill) ?? {};
    const singer = bound ? bard : undefined;
    const boosted = (price: number): number => this.#riskOf(actor, skill, rank + 1, singer) + price;
    const canTakeStatus = actor.status?.id !== statusFor(skill, 1);
    const songs = this.all("song").filter((song) => song.character === actor.id && song.skill === skill);
    const uses = this.all("use").filter(({ item, character }) => {
      const { gives } = query.content.loot(item);
      return character === actor.id && gives && STATUSES[gives].skill === skill;
    });
    const ballads = bard && bard !== actor ? this.all("ballad").filter(({ on }) => on) : [];
    return [
      { command: attempt, cost: this.#riskOf(actor, skill, rank, singer) },
      ...(canTakeStatus ? songs : []).map((command) => ({ command, cost: boosted(WORTH.song) })),
      ...(canTakeStatus ? uses : []).map((command) => ({ command, cost: boosted(WORTH.item) })),
      ...ballads.map((command) => ({ command, cost: this.#riskOf(actor, skill, rank + 1, bard) + 0.1 })),
    ];
  }

  protected override face(): Command {
    const { state, living, ahead } = this.query;
    if (this.#seeming.card !== state.turned) this.#seeming = { card: state.turned, skills: this.#guess() };
    // Loot is worth less as the walk runs out.
    const left = Math.min(1, (ahead.length + 1) / 4);
    const [hinted] = this.#seeming.skills as [Skill];
    const masked = Math.min(...living.map((each) => this.#riskOf(each, hinted, RANKS.great)));
    const plans: Plan[] = [
      ...this.all("attempt").flatMap((attempt) => this.#plansFor(attempt)),
      ...this.all("bypass").map((command) => ({ command, cost: WORTH.item * left })),
      ...this.all("skip").map((command) => ({ command, cost: WORTH.artefact * left })),
      ...this.all("mask").flatMap((command) => (command.on ? [{ command, cost: masked + WORTH.item * left }] : [])),
    ];
    return (best(plans, ({ cost }) => -cost) as Plan).command;
  }

  protected override doubt(skill: Skill): void {
    this.#seeming.skills = [...this.#seeming.skills, ...this.#guess()].filter((each) => each !== skill).slice(0, 2);
  }
}
