import { andList, counted, isNameTaken } from "../../../util/english.js";
import { named, wordFrom } from "../../../util/input.js";
import { refuse } from "../../../util/refusal.js";
import { LARGEST_PARTY, SMALLEST_PARTY } from "../content/house.js";
import type { Query } from "../query.js";
import { ABILITY_WORDS, type Ability } from "../rules/abilities.js";
import type { Player } from "../state.js";
import type { HandlersFor, Turn } from "../turn.js";
import { findItem } from "./fortunes.js";
import { decision, type Offer, onwards, own } from "./offer.js";
import type { Setup } from "./schema.js";

/** Two or three players may take two characters each. */
export function mostCharacters({ state }: Query): number {
  return state.players.length * 2 <= LARGEST_PARTY ? 2 : 1;
}

export function isReadyMade({ name }: Player): boolean {
  return name === "";
}

export function freeCallings({ house, state }: Query): string[] {
  return Object.keys(house.characters).filter((id) => !state.party.some((character) => character.id === id));
}

export function enlist({ state, content, house }: Turn, player: string, id: string, chosen?: Ability): void {
  const { name, abilities } = content.calling(id);
  const ability = wordFrom(abilities, chosen ?? abilities[0], `one of the ${name}'s abilities`);
  if (state.party.some((character) => character.id === id)) refuse(`There is only one ${name}. Pick someone else.`);
  state.party.push({
    id,
    player,
    ability,
    uses: house.abilities[ability].uses ?? null,
    life: house.life,
    status: null,
  });
  const seatOf = (each: { player: string }): number => state.players.findIndex((seat) => seat.id === each.player);
  state.party.sort((one, other) => seatOf(one) - seatOf(other));
}

function enlistAnyone(turn: Turn, player: string): void {
  enlist(turn, player, freeCallings(turn)[0] ?? refuse("Every character is taken. Have someone leave first."));
}

export function mustBeNewName(others: readonly Player[], name: string): void {
  if (name && isNameTaken(others, name)) refuse(`Someone here is already called ${name}. Add an initial.`);
}

export function addPlayer({ state }: Turn, name: string): string {
  mustBeNewName(state.players, name);
  if (state.players.length >= LARGEST_PARTY) refuse(`The forest takes ${LARGEST_PARTY} players at most.`);
  const id = `p${++state.joined}`;
  state.players.push({ id, name, fate: "living" });
  return id;
}

export function removePlayer({ state }: Turn, id: string): void {
  state.players = state.players.filter((player) => player.id !== id);
  state.party = state.party.filter(({ player }) => player !== id);
}

/** Someone has given their name before the quest. They pick their own character. */
export function welcome(turn: Turn, name: string): void {
  const { state } = turn;
  if (name) for (const { id } of state.players.filter(isReadyMade)) removePlayer(turn, id);
  const id = addPlayer(turn, name);
  const spares = state.players.flatMap((player) => turn.charactersOf(player.id).slice(mostCharacters(turn)));
  state.party = state.party.filter((character) => !spares.includes(character));
  if (!name) enlistAnyone(turn, id);
  turn.record(`${turn.playerName(id)} joins the party`);
  if (spares.length > 0) turn.announce("With this many players, each takes one character");
}

export function seatPlayers(turn: Turn, { players, extra }: Setup): void {
  if (extra !== "random" && extra !== "none") named(turn.house.items, extra, "an item");
  const seated = players.map(({ name, characters }) => ({ id: addPlayer(turn, name), name, characters }));
  for (const { id, characters } of seated) {
    if (characters.length > mostCharacters(turn)) refuse("Only two or three players may take two characters each.");
    for (const { character, ability } of characters) enlist(turn, id, character, ability);
  }
  for (const { id, name, characters } of seated) if (!name && characters.length === 0) enlistAnyone(turn, id);
}

/** Gives a character to each player who has not picked one, and two to a player alone. */
function fillTheParty(turn: Turn): void {
  const { state } = turn;
  while (state.players.length === 0 || (state.players.every(isReadyMade) && state.players.length < SMALLEST_PARTY))
    addPlayer(turn, "");
  for (const { id } of state.players) if (turn.charactersOf(id).length === 0) enlistAnyone(turn, id);
  for (const { id } of state.players) if (state.party.length < SMALLEST_PARTY) enlistAnyone(turn, id);
}

/** What taking a quest would decide for players who are still choosing. */
export function warningOfUnpicked(query: Query): string | null {
  const names = query.state.players.flatMap(({ id, name }) =>
    name && query.charactersOf(id).length === 0 ? [name] : [],
  );
  if (names.length === 0) return null;
  return `Still choosing: ${andList(names)}. Going on now gives ${names.length > 1 ? "each" : "them"} a free character.`;
}

export function takeQuest(turn: Turn, id: string): void {
  const { state, content, house, chance } = turn;
  const { title, grants, paragraph } = content.quest(id);
  turn.log.heading(title);
  fillTheParty(turn);
  const length = house.paths[state.difficulty][state.party.length - SMALLEST_PARTY];
  const dealt = chance.shuffled(Object.keys(content.manifest.encounters)).slice(0, length);
  state.cards = dealt.map((encounter) => ({ encounter, scouted: false, mark: null }));
  Object.assign(state, { stage: "laying", quest: id, loot: [grants], news: [] });
  turn.read(content.framed(paragraph, { quest: id }));
  turn.announce(`The party has the ${content.loot(grants).name}`);
  if (state.difficulty === "easy" && state.extra !== "none") {
    findItem(turn, turn.lackedItems.includes(state.extra) ? state.extra : null);
  }
}

export function votesFor({ state }: Query, quest: string): string[] {
  return state.proposals.flatMap(({ player, decision: wish }) =>
    wish.type === "quest" && wish.quest === quest ? [player] : [],
  );
}

/** Chance breaks a tie, and picks for a party that has not voted. */
export function takeFavouriteQuest(turn: Turn): void {
  const quests = Object.keys(turn.content.manifest.quests);
  const most = Math.max(...quests.map((quest) => votesFor(turn, quest).length));
  takeQuest(turn, turn.chance.pick(quests.filter((quest) => votesFor(turn, quest).length === most)));
}

export function picksFor(query: Query, player: string): Offer[] {
  const { content } = query;
  const held = query.charactersOf(player);
  // With room for one, picking another is changing your mind.
  const within = held.length < 2 ? freeCallings(query) : [];
  const takes = [...held.map(({ id }) => id), ...within].flatMap((character) =>
    content
      .calling(character)
      .abilities.filter((ability) => !held.some((each) => each.id === character && each.ability === ability))
      .map((ability) => {
        const label = `${query.playerName(player)}: ${content.calling(character).name} with ${ABILITY_WORDS[ability].name}`;
        return own(player, label, { type: "take", player, character, ability });
      }),
  );
  const returns = held.map(({ id }) =>
    own(player, `Put back the ${content.calling(id).name}`, { type: "put-back", character: id }),
  );
  return [...takes, ...returns];
}

export function gatheringOffers(query: Query): Offer[] {
  const { state, content } = query;
  if (state.stage !== "gathering") return [];
  const hasVotes = state.proposals.some(({ decision: wish }) => wish.type === "quest");
  const which = hasVotes ? "the quest with most votes" : "a random quest";
  return [
    onwards(`Start with ${counted(Math.max(1, state.players.length), "player")}, on ${which}`),
    ...Object.entries(content.manifest.quests).map(([quest, { title }]) => decision(title, { type: "quest", quest })),
    ...state.players.flatMap(({ id }) => picksFor(query, id)),
  ];
}

export const GATHERING: HandlersFor<"take" | "put-back" | "quest"> = {
  take(turn, { player, character, ability }) {
    const { state, content } = turn;
    turn.record(
      `${turn.playerName(player)} takes the ${content.calling(character).name}, with ${ABILITY_WORDS[ability].name}`,
    );
    const isReplaced = (each: { id: string; player: string }): boolean =>
      each.id === character || (each.player === player && mostCharacters(turn) === 1);
    state.party = state.party.filter((each) => !isReplaced(each));
    enlist(turn, player, character, ability);
  },
  "put-back"(turn, { character }) {
    turn.record(
      `${turn.playerName(turn.character(character).player)} puts back the ${turn.content.calling(character).name}`,
    );
    turn.state.party = turn.state.party.filter(({ id }) => id !== character);
  },
  quest: (turn, { quest }) => takeQuest(turn, quest),
};
