import { isDeepStrictEqual } from "node:util";
import type { Query } from "../query.js";
import { type Haunt, hauntInWords } from "../rules/abilities.js";
import type { Bet } from "../state.js";
import type { HandlersFor, Turn } from "../turn.js";
import { type Offer, onwards, own } from "./offer.js";

/** Whether a right bet with this ability could change anything at this card. */
function couldMatter(query: Query, haunt: Haunt): boolean {
  const { living, house, items, ahead } = query;
  return {
    wounding: true,
    jeering: true,
    misleading: living.some(({ life }) => life > house.miss.extra + house.haunts.misleading),
    pilfering: items.length > 0,
    hexing: ahead.length > 0 && living.some(({ ability }) => ability !== "ward"),
    silencing:
      (["thick-skin", "slip-away", "second-sight"] as const).some((ability) => query.able(ability)) ||
      query.artefact("shelter") !== undefined,
  }[haunt];
}

/** The Shades share their characters' abilities. House rule: if none could matter, they may jeer as well. */
function hauntsOf(query: Query): Haunt[] {
  const fallen = query.shades.flatMap(({ id }) => query.charactersOf(id));
  const own = [...new Set(fallen.map(({ id }) => query.content.calling(id).haunt))];
  return own.some((haunt) => couldMatter(query, haunt)) ? own : [...own, "jeering"];
}

export function betInWords({ house }: Query, { skill, haunt }: Bet): string {
  return `${skill}: ${hauntInWords(haunt, house.haunts)}`;
}

function possibleBets(query: Query): Bet[] {
  return query.encounter.approaches.flatMap(({ skill }) => hauntsOf(query).map((haunt) => ({ skill, haunt })));
}

function seal(turn: Turn, bet: Bet): void {
  turn.record("The Shades seal their bet");
  turn.state.bets++;
  Object.assign(turn.encounter, { phase: "choosing", picks: {}, bet: { ...bet, shown: false } });
}

/** For Continue: seals the first Shade's pick, or a random bet if nobody has picked. */
export function forceBet(turn: Turn): void {
  seal(turn, Object.values(turn.encounter.picks)[0] ?? turn.chance.pick(possibleBets(turn)));
}

export function showTheBet(turn: Turn, isRight: boolean): void {
  const { bet } = turn.encounter;
  if (!bet) return;
  bet.shown = true;
  const upshot = isRight ? `win: ${hauntInWords(bet.haunt, turn.house.haunts)}` : "lose";
  turn.announce(`The Shades bet on ${bet.skill}, and ${upshot}`);
}

/** Keeps each player's fate in step with their characters, and the bet in step with who is a Shade. */
export function updateShades(turn: Turn): void {
  const { state } = turn;
  for (const player of state.players) {
    if (turn.living.some((character) => character.player === player.id)) player.fate = "living";
    else if (player.fate === "living") player.fate = "fallen";
  }
  if (turn.phase !== "betting" && turn.phase !== "choosing") return;
  const { encounter, shades } = turn;
  const picks = Object.entries(encounter.picks).filter(
    ([player, { haunt }]) => shades.some(({ id }) => id === player) && hauntsOf(turn).includes(haunt),
  );
  encounter.picks = Object.fromEntries(picks);
  const [first] = Object.values(encounter.picks);
  if (shades.length === 0) Object.assign(encounter, { phase: "choosing", bet: null });
  else if (first && shades.every(({ id }) => isDeepStrictEqual(encounter.picks[id], first))) seal(turn, first);
}

/** Linger or leave. A fallen player may first answer at any time, but change their answer only between results. */
export function fateOffers(query: Query): Offer[] {
  if (query.isOver) return [];
  return query.state.players.flatMap(({ id: player, fate }) => {
    if (fate !== "fallen" && query.phase !== "settled") return [];
    const name = query.callingsOf(player);
    const stay = { ...own(player, `Become a Shade: ${name}`, { type: "linger", player }), asked: "Become a Shade" };
    const leave = { ...own(player, `Leave the game: ${name}`, { type: "depart", player }), asked: "Leave the game" };
    return { living: [], fallen: [stay, leave], shade: [leave], gone: [stay] }[fate];
  });
}

export function bettingOffers(query: Query): Offer[] {
  const { phase, shades } = query;
  if (phase !== "betting") return [];
  const bets = possibleBets(query).map((bet) => ({ bet, label: `Bet on ${betInWords(query, bet)}` }));
  return [
    onwards("Bet for the Shades"),
    ...bets.map(({ bet, label }): Offer => ({ by: "console", label, command: { type: "bet", ...bet } })),
    ...shades.flatMap(({ id: player }) =>
      bets.map(({ bet, label }) => own(player, label, { type: "bet", player, ...bet })),
    ),
  ];
}

export const SHADES: HandlersFor<"bet" | "linger" | "depart"> = {
  bet(turn, { player, skill, haunt }) {
    if (player === undefined) return seal(turn, { skill, haunt });
    turn.record("The Shades confer");
    turn.encounter.picks[player] = { skill, haunt };
  },
  linger(turn, { player }) {
    turn.player(player).fate = "shade";
    turn.announce(`${turn.playerName(player)} lingers as a Shade`);
  },
  depart(turn, { player }) {
    turn.player(player).fate = "gone";
    turn.announce(`${turn.playerName(player)} leaves the game`);
  },
};
