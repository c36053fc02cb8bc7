import type { Chance } from "../../../engine/chance.js";
import type { Command } from "../commands.js";
import { type Card, pipsOf } from "../fate/cards.js";
import type { Here } from "../here.js";
import { wayBy } from "../journey.js";
import { divertsAt } from "./atlas.js";
import { bestFirst } from "./player.js";
import { find, type Observation, type Offer } from "./sight.js";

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

  choose(sight: Observation, here: Here): Command {
    const of = (type: Command["type"]): Command | undefined => find(sight, (command) => command.type === type);
    const opening = of("prologue") ?? of("begin");
    if (opening) return opening;

    const last = this.#visits.get(sight.hero);
    const visit = last?.number === sight.visit ? last : this.#arrive(sight, here);
    const cut = of("cut");
    if (last && visit !== last && cut) return cut;
    if (!sight.fight) visit.nerve = undefined;
    return (
      (sight.asked === "wound" ? of("pay") : undefined) ??
      of("first-aid") ??
      (sight.fight ? this.#inFight(sight, here, visit) : undefined) ??
      this.#card(sight, here) ??
      this.#weigh(sight.offers, here, visit) ??
      (sight.offers[0] as Offer).command
    );
  }

  #arrive({ hero, visit: number }: Observation, here: Here): Visit {
    const visit: Visit = { number, isDogged: this.chance.happens(DOGGED), done: new Map(), nerve: undefined };
    this.#visits.set(hero, visit);
    this.#remember(here, "came");
    return visit;
  }

  #times({ scene }: Here, what: string): number {
    return this.#history.get(`${scene.site} ${what}`) ?? 0;
  }

  #remember(here: Here, what: string): void {
    this.#history.set(`${here.scene.site} ${what}`, this.#times(here, what) + 1);
  }

  #leastTried(here: Here, options: readonly string[]): string {
    const least = Math.min(...options.map((option) => this.#times(here, option)));
    const option = this.chance.pick(options.filter((each) => this.#times(here, each) === least));
    this.#remember(here, option);
    return option;
  }

  #card({ asked, hand, fight }: Observation, here: Here): Command | undefined {
    if (asked === null || asked === "wound") return undefined;
    if (asked !== "travel") {
      const isCareless = !fight && this.chance.happens(CARELESS);
      return { type: "play", card: isCareless ? this.chance.pick(hand) : (bestFirst(hand, asked)[0] as Card) };
    }
    // Each place that the hand can reach is as likely as any other, and the least tried comes first.
    const way = (card: Card): string => `to ${wayBy(here, card).site}`;
    const value = (card: Card): string => `on ${pipsOf(card)}`;
    const chosen = this.#leastTried(here, [...new Set(hand.map(way))]);
    const cards = hand.filter((card) => way(card) === chosen);
    const pips = this.#leastTried(here, cards.map(value));
    const card = cards.find((each) => value(each) === pips) as Card;
    return { type: "play", card };
  }

  #inFight(sight: Observation, here: Here, visit: Visit): Command | undefined {
    const { fight, asked, hand, offers, betterAtSpells } = sight;
    const untried = offers.filter(({ path }) => path !== undefined && !visit.done.has(path));
    if (untried.length > 0 && this.chance.happens(30)) return this.#weigh(untried, here, visit);
    visit.nerve ??= this.chance.pick(NERVES);
    const wayOut = find(sight, (each) => each.type === "leave" || (each.type === "steer" && each.intent === "flee"));
    if (wayOut && (hand.length <= visit.nerve || (fight?.exchanges ?? 0) >= LONGEST_FIGHT)) return wayOut;
    const bolt = find(sight, (each) => each.type === "cast" && each.creature !== undefined);
    if (bolt && !fight?.fleeing && (betterAtSpells || asked === null)) return bolt;
    if (asked !== null) return undefined;
    return (fight?.fleeing ? undefined : wayOut) ?? find(sight, ({ type }) => type === "pass");
  }

  #weigh(offers: readonly Offer[], here: Here, visit: Visit): Command | undefined {
    const weights = offers.map((offer) => this.#appealOf(offer, here, visit));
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
    this.#remember(here, keyOf(offer));
    return offer.command;
  }

  #appealOf(offer: Offer, here: Here, visit: Visit): number {
    const { command, path, seems, score, failed = 0 } = offer;
    // A failed try hardly counts as having done it.
    const done = (visit.done.get(keyOf(offer)) ?? 0) - 0.8 * failed;
    const freshness = visit.isDogged ? 1 : 1 / (1 + Math.max(0, done)) ** 2;
    if (command.type === "leave") return APPEAL.leaving;
    // A story may offer one of a party what it does not offer another.
    if (command.type === "cut") return here.dream.together && !here.task ? APPEAL.turnTaking / here.party.length : 0;
    if (command.type === "use") return APPEAL.item * freshness;
    if (command.type === "cast" && command.creature === undefined) return APPEAL.cure * freshness;
    if (["attack", "finish", "cast"].includes(command.type)) return APPEAL.violence * freshness;
    if (path === undefined) return 0;

    const hint = seems ? SEEMS[seems] : 1;
    const novelty = this.#times(here, path) === 0 ? NOVELTY : 1;
    const leads = divertsAt(here.adventure, here.scene.site).afterChoice.get(path) ?? new Set();
    // An action only may lead there, and is worth the risk.
    const risk = score === undefined ? 1 : 3;
    if (leads.has("ending") || leads.has("END"))
      return hint * risk * APPEAL.ending * this.#times(here, "came") * freshness ** 0.5;
    if (leads.has("die")) return hint * risk ** 2 * APPEAL.dying * freshness;
    return hint * novelty * freshness * (EXITS.some((knot) => leads.has(knot)) ? APPEAL.leaving : 1);
  }
}

function keyOf({ path, command }: Offer): string {
  return path ?? command.type;
}
