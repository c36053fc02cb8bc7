import { capitalised, signed } from "../../../util/english.js";
import type { Approach } from "../content/reading.js";
import type { Query } from "../query.js";
import { ABILITY_WORDS } from "../rules/abilities.js";
import { boosted, RANKS, rankName, type Skill } from "../rules/skills.js";
import { STATUSES } from "../rules/statuses.js";
import type { Attempt, Card, Character } from "../state.js";
import type { HandlersFor, Turn } from "../turn.js";
import { currentReading } from "./arriving.js";
import { ageStatuses, giveUp } from "./fortunes.js";
import { decision, type Offer, own } from "./offer.js";
import { showTheBet } from "./shades.js";

type Standing = Pick<Attempt, "base" | "boosts" | "rank" | "masked" | "bound">;

function rankOf({ base, boosts }: Pick<Attempt, "base" | "boosts">): number {
  const steps = boosts.map(({ step }) => step);
  return boosted(base, steps);
}

/** How a character would stand in a skill, with whatever has been declared. Nothing but the Mask grants a skill. */
export function standingOf(query: Query, character: Character, skill: Skill): Standing | undefined {
  const { encounter, house } = query;
  const ownRank = query.ownRank(character, skill);
  // The Mask is not wasted on someone who is Great already.
  const masked = encounter.mask && ownRank !== RANKS.great;
  const base = masked ? RANKS.great : ownRank;
  if (base === undefined) return undefined;
  const singer = encounter.ballad ? query.able("ballad") : undefined;
  const bound = singer && singer !== character ? singer.id : null;
  const status = character.status && STATUSES[character.status.id].skill === skill ? character.status.id : null;
  const boosts = [
    ...(status ? [{ name: capitalised(status), step: STATUSES[status].step }] : []),
    ...(bound ? [{ name: "Ballad", step: house.abilities.ballad.amount }] : []),
  ];
  return { base, boosts, rank: rankOf({ base, boosts }), masked, bound };
}

/** "Epic (Good, Energetic +1, Ballad +1)" */
export function standingInWords({ base, boosts, rank, masked }: Standing): string {
  const parts = [
    `${rankName(base)}${masked ? " with the Mask" : ""}`,
    ...boosts.map(({ name, step }) => `${name} ${signed(step)}`),
  ];
  return boosts.length > 0 ? `${rankName(rank)} (${parts.join(", ")})` : parts.join();
}

export function approachBy(query: Query, skill: Skill): Approach {
  return currentReading(query).approaches.find((each) => each.skill === skill) as Approach;
}

/** Fixes who tries which skill. Only a Shade or Second Sight can undo it. */
export function commit(turn: Turn, character: Character, skill: Skill, standing: Standing): void {
  const { encounter, state, house } = turn;
  const haunt = encounter.silenced ? "silencing" : encounter.bet?.skill === skill ? encounter.bet.haunt : null;
  const boosts = [
    ...standing.boosts,
    ...(haunt === "jeering" ? [{ name: "the Shades", step: -house.haunts.jeering }] : []),
  ];
  const attempt = { ...standing, boosts, rank: rankOf({ ...standing, boosts }) };
  state.news = [];
  turn.withdrawResult();
  turn.record(`${turn.subject(character)} tries ${skill} at ${standingInWords(attempt)}`);
  showTheBet(turn, haunt !== null);
  if (haunt === "silencing" && (standing.masked || standing.bound)) {
    Object.assign(encounter, { ballad: false, mask: false, silenced: character.id });
    turn.announce(`Nothing is spent, and ${turn.nameOf(character)} picks again, unaided`);
    return;
  }
  encounter.attempt = { ...attempt, character: character.id, skill, haunt, result: null, counters: [] };
  encounter.phase = "opening";
  turn.read(approachBy(turn, skill).opening, character);
}

/** Ends an encounter that nobody has faced, as an item or the Compass does. */
export function bypass(turn: Turn, mark: Extract<Card["mark"], "bypassed" | "skipped">, how: string): void {
  turn.state.news = [];
  turn.withdrawResult();
  turn.announce(how);
  Object.assign(turn.encounter, { phase: "settled", attempt: null });
  turn.card.mark = mark;
  showTheBet(turn, false);
  ageStatuses(turn);
  turn.log.reached("encounters", mark);
}

function attemptOffers(query: Query): Offer[] {
  const { encounter, living } = query;
  const candidates = living.filter(({ id }) => id === (encounter.silenced ?? id));
  return encounter.approaches.flatMap(({ skill }) =>
    candidates.flatMap((character) => {
      const standing = standingOf(query, character, skill);
      if (!standing) return [];
      const label = `${query.subject(character)} tries ${skill} at ${standingInWords(standing)}`;
      return [decision(label, { type: "attempt", character: character.id, skill }, character.player)];
    }),
  );
}

function aidOffers(query: Query): Offer[] {
  const { encounter, state, content, living } = query;
  const { bypass, ballad, mask: isWorn } = encounter;
  const [singer, mask, compass] = [query.able("ballad"), query.artefact("prowess"), query.artefact("passage")];
  const offers: Offer[] = [];
  if (state.loot.includes(bypass.item))
    offers.push(decision(`Spend the ${content.loot(bypass.item).name}`, { type: "bypass" }));
  if (compass) offers.push(decision(`Skip this with the ${content.loot(compass).name}`, { type: "skip" }));
  if (mask) {
    const label = `${isWorn ? "Take off" : "Put on"} the ${content.loot(mask).name}`;
    offers.push({ by: "anyone", label, command: { type: "mask", on: !isWorn } });
  }
  if (singer && living.length > 1) {
    const label = `${ballad ? "Stop" : "Sing"} the ${ABILITY_WORDS.ballad.name}`;
    offers.push(own(singer.player, label, { type: "ballad", on: !ballad }));
  }
  return offers;
}

export function facingOffers(query: Query): Offer[] {
  if (query.phase !== "choosing") return [];
  return [...attemptOffers(query), ...(query.encounter.silenced ? [] : aidOffers(query))];
}

export const FACING: HandlersFor<"attempt" | "bypass" | "skip" | "mask" | "ballad"> = {
  attempt(turn, { character: id, skill }) {
    const character = turn.character(id);
    commit(turn, character, skill, standingOf(turn, character, skill) as Standing);
  },
  bypass(turn) {
    const { item, result } = currentReading(turn).bypass;
    giveUp(turn, item);
    bypass(turn, "bypassed", `The party spends the ${turn.content.loot(item).name}`);
    turn.card.words = result.words;
    turn.read(result.passage);
  },
  skip(turn) {
    const compass = turn.artefact("passage") as string;
    giveUp(turn, compass);
    bypass(turn, "skipped", `The ${turn.content.loot(compass).name} finds a way past, and is spent`);
  },
  mask(turn, { on }) {
    turn.record(
      `The ${turn.content.loot(turn.artefact("prowess") as string).name} is ${on ? "brought out" : "put away"}`,
    );
    turn.encounter.mask = on;
  },
  ballad(turn, { on }) {
    turn.record(`${turn.subject(turn.able("ballad") as Character)} ${on ? "strikes up" : "breaks off"} the Ballad`);
    turn.encounter.ballad = on;
  },
};
