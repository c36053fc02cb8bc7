import { COVERAGE } from "../../../engine/coverage.js";
import { refuse } from "../../../util/refusal.js";
import { Content } from "../content/content.js";
import { givenBy, runsOf, type Spans, VALUES } from "../content/spans.js";
import { nativeCreature } from "../queries/creatures.js";
import { equip } from "../queries/gear.js";
import { atEase, scenesPlayedBy } from "../queries/hero.js";
import { siteLabel } from "../queries/names.js";
import type { Query } from "../query.js";
import { auraOf, type Card, cardName, HIGHEST_VALUE, pipsOf } from "../rules/cards.js";
import { discard, drawInSecret, replace } from "../rules/deck.js";
import type { Scene, WayIn } from "../state.js";
import type { Turn } from "../turn.js";
import { endBonusesOf } from "./bonuses.js";
import { dealShapes, dealTrace } from "./dealing.js";
import { heal, rest } from "./healing.js";

const ARRIVAL_TEXTS = 3;
const TRAIL_KEPT = 12;

/** The names under which `simulate` counts the meetings at a site. */
export function meetingsOf(content: Content, site: string): string[] {
  const runs = runsOf(content.site(site).meetings);
  return runs.length > 1 ? runs.map(({ gives }) => meetingName(site, gives)) : [];
}

function meetingName(site: string, kind: string | undefined): string {
  return `${site}: ${kind ?? "nobody"}`;
}

/** The whole table hears each arrival, so the texts take turns across all its heroes. */
function nextTelling({ dream, chance }: Turn, site: string): number {
  const last = dream.tellings[site] ?? chance.between(1, ARRIVAL_TEXTS);
  dream.tellings[site] = (last % ARRIVAL_TEXTS) + 1;
  return dream.tellings[site];
}

function exitSite(turn: Turn, isRested: boolean): void {
  const { dream, hero } = turn;
  if (hero.slain) {
    hero.slain = false;
    rest(turn);
  }
  if (isRested)
    heal(
      turn,
      hero.boons.reduce((cards, { heals = 0 }) => cards + heals, 0),
    );
  Object.assign(hero, { strain: 0, stance: atEase() });
  endBonusesOf(hero, "site");
  for (const boon of hero.boons) delete boon.delayed;
  for (const scene of dream.scenes) scene.heroes = scene.heroes.filter((id) => id !== hero.id);
  dream.scenes = dream.scenes.filter(({ heroes }) => heroes.length > 0);
}

function endJourney({ hero }: Turn, content: Content): void {
  equip(hero, content);
  hero.trail = [];
  hero.memories.journey = {};
  endBonusesOf(hero, "action", "journey");
}

function newScene(heroes: string[], site: string, value: number, cameBy: WayIn, edition: string): Scene {
  return {
    heroes,
    site,
    value,
    cameBy,
    edition,
    justArrived: true,
    unheard: false,
    ink: null,
    choices: [],
    keepsPlace: false,
    lastChoice: null,
    canLeave: true,
    agenda: [],
    failures: [],
    scenery: null,
    creatures: [],
    seen: [],
    range: "melee",
    fight: null,
    firstAid: [],
    number: null,
    trace: null,
    cliffhanger: false,
    part: null,
    questions: [],
    evidence: null,
    choicesMade: 0,
    hasGrant: false,
    aloud: [],
    notes: [],
    sums: [],
    played: null,
  };
}

/** Drops whatever the hero or the party was doing, and starts a site's story afresh, on the latest edition that has the site. */
export function arrive(turn: Turn, site: string, value: number, cameBy: WayIn): void {
  const { dream, hero } = turn;
  const latest = Content.of(turn.library.latest());
  const isPlaced = dream.scenes.some(({ heroes }) => heroes.includes(hero.id));
  const content = isPlaced && !Object.hasOwn(latest.manifest.sites, site) ? turn.content : latest;
  const { meetings } = content.site(site);

  if (isPlaced) turn.carryUnheard();
  const travellers = dream.together ? dream.heroes : [hero];
  const returns = hero.visits[site] ?? 0;
  turn.asEach(travellers, (each) => {
    exitSite(turn, isPlaced && cameBy !== "faint");
    if (site === content.wakingPlace && content.startsOver && !dream.together) endJourney(turn, content);
    each.visits[site] = returns + 1;
    each.trail = [...each.trail, site].slice(-TRAIL_KEPT);
  });
  const ids = travellers.map(({ id }) => id);
  dream.scenes.push(newScene(ids, site, value, cameBy, content.hash));

  const met = givenBy(meetings, value);
  dealShapes(turn, site, met ?? undefined);
  if (met) nativeCreature(turn, met);
  dealTrace(turn);
  const telling = nextTelling(turn, site);
  turn.next({ kind: "tell", set: { arrival: value, aura: auraOf(value), telling, returns, came_by: cameBy } });

  turn.record(`${turn.who} came to ${siteLabel(turn, site)}${hasArrivalCard(turn.scene) ? ` ${onValue(value)}` : ""}`);
  turn.log.reached(COVERAGE.scene, site);
  if (meetingsOf(content, site).length > 0) turn.log.reached("meetings", meetingName(site, met));
}

/** Tells a scene again from the top, on the latest edition. Nobody travels, so nobody rests or heals. */
export function restartScene(turn: Turn): void {
  const { scene, hero } = turn;
  const latest = Content.of(turn.library.latest());
  const site = Object.hasOwn(latest.manifest.sites, scene.site) ? scene.site : latest.wakingPlace;
  const { heroes, value, cameBy, trace } = scene;
  Object.assign(scene, newScene(heroes, site, value, cameBy, latest.hash), { trace });
  for (const each of turn.party) each.stance = atEase();
  if (turn.party.every(({ ending }) => ending)) return;
  const met = givenBy(latest.site(site).meetings, value);
  if (met) nativeCreature(turn, met);
  const [telling, returns] = [turn.dream.tellings[site] ?? 1, (hero.visits[site] ?? 1) - 1];
  turn.next({ kind: "tell", set: { arrival: value, aura: auraOf(value), telling, returns, came_by: cameBy } });
}

export function hasArrivalCard({ cameBy }: Scene): boolean {
  return cameBy === "card" || cameBy === "drift" || cameBy === "sent";
}

export function wake(turn: Turn, cameBy: WayIn): void {
  arrive(turn, turn.content.wakingPlace, 1, cameBy);
}

/** Where each value leads from here: by the chart, unless the night's length has begun to hurry this hero. */
export function chartRowOf({ content, hero, length, scene }: Query): Spans {
  const hurry = length?.hurry;
  const row = content.chartRow(scene.site);
  const scenesLate = hurry && content.isCharted(scene.site) ? scenesPlayedBy(hero) - hurry.from + 1 : 0;
  if (!hurry || scenesLate < 1) return row;
  const highest = scenesLate * (hurry.values ?? HIGHEST_VALUE);
  return Object.fromEntries(VALUES.map((value) => [value, (value > highest && givenBy(row, value)) || hurry.to]));
}

/** Off the chart there is no way on, except in a dream, where every road comes round to the start. */
export function leadsNowhere({ content, scene }: Query): boolean {
  return !content.isCharted(scene.site) && !content.isDream;
}

/** Where a card leads from here, and the arrival value there. */
export function wayBy(query: Query, card: Card, shift = 0): { site: string; value: number } {
  const value = Math.min(HIGHEST_VALUE, Math.max(1, pipsOf(card) + shift));
  return { site: givenBy(chartRowOf(query), value) ?? query.content.wakingPlace, value };
}

export function leaveBy(turn: Turn, card: Card, shift: number): void {
  const { deck, hand } = replace(turn.cards, card, turn.chance);
  turn.cards = { deck: discard(deck, [card]), hand };
  turn.turnUp(card);
  turn.logCard(`${turn.who} left on ${turn.party.length > 1 ? `${turn.hero.name}'s` : "the"} ${cardName(card)}`);
  const { site, value } = wayBy(turn, card, shift);
  arrive(turn, site, value, "card");
}

/** The Narrator draws the top card in secret, moves the hero on by it, and shuffles it back in. */
export function drift(turn: Turn): void {
  if (leadsNowhere(turn)) refuse("No card leads on from here. Use Send to any site, or declare an ending.");
  const { card, deck } = drawInSecret(turn.dream.deck, turn.chance);
  turn.dream.deck = deck;
  turn.record(`A secret ${cardName(card)} moved ${travellersIn(turn)} on`);
  const { site, value } = wayBy(turn, card);
  arrive(turn, site, value, "drift");
}

/** "the party", or the hero's name. */
export function travellersIn({ hero, party }: Query): string {
  return party.length > 1 ? "the party" : hero.name;
}

export function onValue(value: number): string {
  return `on ${value === 8 ? "an" : "a"} ${value}`;
}
