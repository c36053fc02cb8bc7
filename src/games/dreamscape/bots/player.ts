import type { Chance } from "../../../engine/chance.js";
import type { Command } from "../commands/schema.js";
import { isTrump } from "../rules/attempt.js";
import { type Card, isDragon, pipsOf } from "../rules/cards.js";
import { find, type Observation, type Offer } from "./knowledge.js";

const AVERAGE_FLIP = 5;
const TRIES_BEFORE_GIVING_UP = 3;
const TRIES_AT_WHAT_TEMPTS = 6;
const EXCHANGES_BEFORE_FLEEING = 2;
/** Out of 100, on each visit: the chance of trying a choice that seems neither good nor bad, and one that seems rash. */
const CURIOSITY = 40;
const RASHNESS = 4;

/** What a player remembers of the site they are at. */
interface Visit {
  number: number;
  place: string;
  /** How often they had died when they came. */
  deaths: number;
  /** The choice in hand is one that they care about, and worth their best card. */
  inEarnest: boolean;
  /** Whether they mean to try each thing at all; decided once. */
  fancies: Map<string, boolean>;
  done: Set<string>;
  /** The best card that has already failed at each choice. */
  tooLow: Map<string, number>;
}

export function bestFirst(hand: readonly Card[], asked: Parameters<typeof isTrump>[1]): Card[] {
  const worth = (card: Card): number =>
    pipsOf(card) + (isTrump(card, asked) ? AVERAGE_FLIP : 0) - (isDragon(card) ? 0.5 : 0);
  return hand.toSorted((a, b) => worth(b) - worth(a));
}

/** A sensible table of players: they keep good cards, learn from failure, follow hints, and run from what hurts. */
export class Player {
  readonly #visits = new Map<string, Visit>();
  /** Cards that were seen to lead from a place straight back to the start, as "place value". */
  readonly #deadEnds = new Set<string>();
  /** Where someone has died. There, they look into everything before doing what tempts them. */
  readonly #deadly = new Set<string>();
  readonly #lastExit = new Map<string, string>();
  #start: string | undefined;

  constructor(private readonly chance: Chance) {}

  choose(known: Observation): Command {
    const of = (type: Command["type"]): Command | undefined => find(known, (command) => command.type === type);
    const opening = of("prologue") ?? of("begin");
    if (opening) return opening;

    const cut = of("cut");
    if (this.#noticeArrival(known) && cut) return cut;
    const visit = this.#visits.get(known.hero) as Visit;
    const command =
      (known.asked === "wound" ? of("pay") : undefined) ??
      of("first-aid") ??
      (known.fight ? this.#inFight(known, visit) : undefined) ??
      this.#card(known, visit) ??
      this.#atLeisure(known, visit);
    return command ?? (known.offers[0] as Offer).command;
  }

  #noticeArrival({ hero, place, visit, deaths }: Observation): boolean {
    this.#start ??= place;
    const last = this.#visits.get(hero);
    if (last?.number === visit) return false;
    if (last && deaths > last.deaths) this.#deadly.add(last.place);
    const memory = { fancies: new Map(), done: new Set<string>(), tooLow: new Map() };
    this.#visits.set(hero, { number: visit, place, deaths, inEarnest: true, ...memory });
    const exit = this.#lastExit.get(hero);
    if (exit && place === this.#start) this.#deadEnds.add(exit);
    return this.#lastExit.delete(hero);
  }

  #card(known: Observation, visit: Visit): Command | undefined {
    const { asked, hand, trying } = known;
    if (asked === null || asked === "wound") return undefined;
    if (asked === "travel") return { type: "play", card: this.#travelCard(known) };

    const ranked = bestFirst(hand, asked);
    const best = ranked[0] as Card;
    if (trying === null) return { type: "play", card: best };
    if (!visit.inEarnest) return { type: "play", card: ranked[Math.floor(ranked.length / 2)] as Card };
    // A card no better than one that failed will fail too, so the try is better spent on getting rid of a poor one.
    const isHopeless = !isTrump(best, asked) && pipsOf(best) <= (visit.tooLow.get(trying) ?? 0);
    if (isHopeless) return { type: "play", card: ranked.findLast((card) => !isDragon(card)) ?? best };
    visit.tooLow.set(trying, Math.max(pipsOf(best), visit.tooLow.get(trying) ?? 0));
    return { type: "play", card: best };
  }

  /** Any card but the best, and none that is known to lead back to the start, if that can be helped. */
  #travelCard({ hero, hand, place }: Observation): Card {
    const exitBy = (card: Card): string => `${place} ${pipsOf(card)}`;
    const onward = hand.filter((card) => !this.#deadEnds.has(exitBy(card)));
    const ranked = (onward.length > 0 ? onward : hand).toSorted((a, b) => pipsOf(a) - pipsOf(b));
    const card = this.chance.pick(ranked.slice(0, Math.max(1, ranked.length - 1)));
    this.#lastExit.set(hero, exitBy(card));
    return card;
  }

  #inFight(known: Observation, visit: Visit): Command | undefined {
    const { fight, cardsLost, asked, betterAtSpells } = known;
    const peace = known.offers.find(({ seems, deed = "" }) => seems === "tempting" && !visit.done.has(deed));
    if (peace) return this.#take(peace, visit);
    const hasHadEnough = cardsLost >= 2 || (fight?.exchanges ?? 0) >= EXCHANGES_BEFORE_FLEEING;
    const wayOut =
      find(known, ({ type }) => type === "leave") ??
      find(known, (each) => each.type === "steer" && each.intent === "flee");
    if (hasHadEnough && wayOut) return wayOut;
    if (fight?.fleeing) return asked === null ? find(known, ({ type }) => type === "pass") : undefined;
    const bolt = find(known, (each) => each.type === "cast" && each.creature !== undefined);
    if (bolt && (betterAtSpells || asked === null)) return bolt;
    return asked === null ? (wayOut ?? find(known, ({ type }) => type === "pass")) : undefined;
  }

  #atLeisure(known: Observation, visit: Visit): Command | undefined {
    const leave = find(known, ({ type }) => type === "leave");
    const choices = known.offers.filter(({ deed }) => deed !== undefined);
    const worthTrying = choices.filter((offer) => this.#isWorthTrying(offer, visit, leave !== undefined));
    const tempting = worthTrying.filter(({ seems }) => seems === "tempting");

    const help = find(known, (each) => (each.type === "cast" && each.creature === undefined) || each.type === "use");
    const needsHelp = help?.type === "cast" ? known.cardsLost >= 2 : tempting.some(({ score }) => score !== undefined);
    if (help && needsHelp && !visit.done.has(help.type)) return this.#take({ command: help, deed: help.type }, visit);

    const [choice] = [
      ...worthTrying.filter(({ seems }) => seems !== "tempting"),
      ...tempting.toSorted(
        (a, b) => (b.score ?? Number.POSITIVE_INFINITY) - (a.score ?? Number.POSITIVE_INFINITY) || 0,
      ),
    ];
    if (choice) return this.#take(choice, visit);
    const attack = find(known, ({ type }) => type === "attack");
    if (attack && !visit.done.has("attack") && this.#fancies(visit, "attack", RASHNESS)) {
      return this.#take({ command: attack, deed: "attack" }, visit);
    }
    return leave ?? (choices.length > 0 ? this.chance.pick(choices).command : undefined);
  }

  #isWorthTrying({ deed = "", seems, failed = 0, score }: Offer, visit: Visit, canLeave: boolean): boolean {
    const curiosity = this.#deadly.has(visit.place) ? 100 : CURIOSITY;
    if (seems !== "tempting" && !this.#fancies(visit, deed, seems === "rash" ? RASHNESS : curiosity)) return false;
    if (!visit.done.has(deed)) return true;
    if (seems === "tempting" && !canLeave) return true;
    const patience = seems === "tempting" ? TRIES_AT_WHAT_TEMPTS : TRIES_BEFORE_GIVING_UP;
    return score !== undefined && failed < patience && !visit.done.has(`${deed} ${failed}`);
  }

  #fancies({ fancies }: Visit, deed: string, chances: number): boolean {
    const fancy = fancies.get(deed) ?? this.chance.happens(chances);
    fancies.set(deed, fancy);
    return fancy;
  }

  /** A try that adds no failure has worked, and is not made again. */
  #take({ command, deed = "", seems, failed = 0 }: Offer, visit: Visit): Command {
    visit.inEarnest = seems === "tempting";
    visit.done.add(deed).add(`${deed} ${failed}`);
    return command;
  }
}
