import type { Chance } from "../../../engine/chance.js";
import { wayBy } from "../commands/journey.js";
import type { Command } from "../commands/schema.js";
import type { Query } from "../query.js";
import { type Card, pipsOf } from "../rules/cards.js";
import { divertsAt } from "./coverage.js";
import { find, type Observation, type Offer } from "./knowledge.js";
import { bestFirst } from "./player.js";

/** How much each kind of move appeals, beside a plain choice's 1. */
const APPEAL = { leaving: 0.3, ending: 0.15, dying: 0.05, violence: 0.04, item: 0.3, cure: 0.3, turnTaking: 0.5 };
const SEEMS = { tempting: 3, rash: 0.3 };
const NOVELTY = 3;
const EXITS = ["go", "leave", "leave_by", "drift", "wake"];
const LONGEST_FIGHT = 20;
/** Out of 100: a visit on which nothing palls, as a lever that must be pulled five times needs. */
const DOGGED = 10;
/** Out of 100: playing any card and not the best, since failure has its own branches. */
const CARELESS = 25;
/** For each fight, one of these: the cards in hand at which they run. */
const NERVES = [Number.POSITIVE_INFINITY, 3, 3, 3, 2, 2, 2, 2, 1, 0];

interface Visit {
  number: number;
  isDogged: boolean;
  /** How often each thing has been done here. */
  done: Map<string, number>;
  nerve: number | undefined;
}

/**
 * Players for an adventure that gives no hints. They try everything, what is new first, and put off what would end
 * the scene or the game, which they know by peeking at the ink and the chart.
 */
export class Explorer {
  readonly #visits = new Map<string, Visit>();
  /** By site, for the whole game: what has been done, the cards left on, and how often they have come. */
  readonly #history = new Map<string, number>();

  constructor(private readonly chance: Chance) {}

  choose(known: Observation, query: Query): Command {
    const of = (type: Command["type"]): Command | undefined => find(known, (command) => command.type === type);
    const opening = of("prologue") ?? of("begin");
    if (opening) return opening;

    const last = this.#visits.get(known.hero);
    const visit = last?.number === known.visit ? last : this.#arrive(known, query);
    const cut = of("cut");
    if (last && visit !== last && cut) return cut;
    if (!known.fight) visit.nerve = undefined;
    return (
      (known.asked === "wound" ? of("pay") : undefined) ??
      of("first-aid") ??
      (known.fight ? this.#inFight(known, query, visit) : undefined) ??
      this.#card(known, query) ??
      this.#weigh(known.offers, query, visit) ??
      (known.offers[0] as Offer).command
    );
  }

  #arrive({ hero, visit: number }: Observation, query: Query): Visit {
    const visit: Visit = { number, isDogged: this.chance.happens(DOGGED), done: new Map(), nerve: undefined };
    this.#visits.set(hero, visit);
    this.#remember(query, "came");
    return visit;
  }

  #times({ scene }: Query, what: string): number {
    return this.#history.get(`${scene.site} ${what}`) ?? 0;
  }

  #remember(query: Query, what: string): void {
    this.#history.set(`${query.scene.site} ${what}`, this.#times(query, what) + 1);
  }

  #leastTried(query: Query, options: readonly string[]): string {
    const least = Math.min(...options.map((option) => this.#times(query, option)));
    const option = this.chance.pick(options.filter((each) => this.#times(query, each) === least));
    this.#remember(query, option);
    return option;
  }

  #card({ asked, hand, fight }: Observation, query: Query): Command | undefined {
    if (asked === null || asked === "wound") return undefined;
    if (asked !== "travel") {
      const isCareless = !fight && this.chance.happens(CARELESS);
      return { type: "play", card: isCareless ? this.chance.pick(hand) : (bestFirst(hand, asked)[0] as Card) };
    }
    // Each place that the hand can reach is as likely as any other, and the least tried comes first.
    const way = (card: Card): string => `to ${wayBy(query, card).site}`;
    const value = (card: Card): string => `on ${pipsOf(card)}`;
    const chosen = this.#leastTried(query, [...new Set(hand.map(way))]);
    const cards = hand.filter((card) => way(card) === chosen);
    const pips = this.#leastTried(query, cards.map(value));
    const card = cards.find((each) => value(each) === pips) as Card;
    return { type: "play", card };
  }

  #inFight(known: Observation, query: Query, visit: Visit): Command | undefined {
    const { fight, asked, hand, offers, betterAtSpells } = known;
    const untried = offers.filter(({ path }) => path !== undefined && !visit.done.has(path));
    if (untried.length > 0 && this.chance.happens(30)) return this.#weigh(untried, query, visit);
    visit.nerve ??= this.chance.pick(NERVES);
    const wayOut = find(known, (each) => each.type === "leave" || (each.type === "steer" && each.intent === "flee"));
    if (wayOut && (hand.length <= visit.nerve || (fight?.exchanges ?? 0) >= LONGEST_FIGHT)) return wayOut;
    const bolt = find(known, (each) => each.type === "cast" && each.creature !== undefined);
    if (bolt && !fight?.fleeing && (betterAtSpells || asked === null)) return bolt;
    if (asked !== null) return undefined;
    return (fight?.fleeing ? undefined : wayOut) ?? find(known, ({ type }) => type === "pass");
  }

  #weigh(offers: readonly Offer[], query: Query, visit: Visit): Command | undefined {
    const weights = offers.map((offer) => this.#appealOf(offer, query, visit));
    // With no choice and no way on, only the Narrator can move things along.
    const isDeadEnd = offers.some(({ command }) => command.type === "goto") && this.chance.happens(50);
    let left = (weights.reduce((sum, weight) => sum + weight, 0) * this.chance.between(1, 1e6)) / (1e6 + 1);
    if (left === 0 || isDeadEnd) return undefined;
    const offer = offers.find((_, index) => {
      left -= weights[index] ?? 0;
      return left <= 0;
    });
    if (!offer) return undefined;
    visit.done.set(keyOf(offer), (visit.done.get(keyOf(offer)) ?? 0) + 1);
    this.#remember(query, keyOf(offer));
    return offer.command;
  }

  #appealOf(offer: Offer, query: Query, visit: Visit): number {
    const { command, path, seems, score, failed = 0 } = offer;
    // A failed try hardly counts as having done it.
    const done = (visit.done.get(keyOf(offer)) ?? 0) - 0.8 * failed;
    const freshness = visit.isDogged ? 1 : 1 / (1 + Math.max(0, done)) ** 2;
    if (command.type === "leave") return APPEAL.leaving;
    // A story may offer one of a party what it does not offer another.
    if (command.type === "cut") return query.dream.together && !query.task ? APPEAL.turnTaking / query.party.length : 0;
    if (command.type === "use") return APPEAL.item * freshness;
    if (command.type === "cast" && command.creature === undefined) return APPEAL.cure * freshness;
    if (["attack", "finish", "cast"].includes(command.type)) return APPEAL.violence * freshness;
    if (path === undefined) return 0;

    const hint = seems ? SEEMS[seems] : 1;
    const novelty = this.#times(query, path) === 0 ? NOVELTY : 1;
    const leads = divertsAt(query.content, query.scene.site).afterChoice.get(path) ?? new Set();
    // An action only may lead there, and is worth the risk.
    const risk = score === undefined ? 1 : 3;
    if (leads.has("ending") || leads.has("END"))
      return hint * risk * APPEAL.ending * this.#times(query, "came") * freshness ** 0.5;
    if (leads.has("die")) return hint * risk ** 2 * APPEAL.dying * freshness;
    return hint * novelty * freshness * (EXITS.some((knot) => leads.has(knot)) ? APPEAL.leaving : 1);
  }
}

function keyOf({ path, command }: Offer): string {
  return path ?? command.type;
}
