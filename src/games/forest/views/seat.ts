import type { TextForm } from "../../../engine/text-form.js";
import { memoize } from "../../../util/memoize.js";
import { mostCharacters } from "../commands/gathering.js";
import { hostsOffers, playersMoves } from "../commands/moves.js";
import { betInWords } from "../commands/shades.js";
import { SMALLEST_PARTY } from "../content/house.js";
import type { Query } from "../query.js";
import type { Player } from "../state.js";
import { type ScoutedView, scoutedOf } from "./ahead.js";
import { type Choices, choicesAmong } from "./choices.js";
import { handoutOf } from "./handout.js";
import { FALLEN_LESSON } from "./lessons.js";
import { type MapView, mapOf } from "./map.js";
import { type NoticeView, noticesOf } from "./notices.js";
import { heldLootOf, type LootView, type SheetView, sheetsOf } from "./party.js";
import { type PickView, picksOf } from "./picks.js";
import { type BallotView, ballotOf, type ScoreView, scoreCardOf } from "./quests.js";
import { type ProposalView, proposalsOf, type SceneView, sceneOf } from "./scene.js";
import { textFormOf } from "./text-form.js";

export interface SeatView {
  /** What this player can do now, or is waiting for. */
  ask: string;
  /** The game is waiting for this player, leaving aside what a host must do. */
  isDue: boolean;
  textForm: TextForm;
  scene: SceneView;
  lesson: string | null;
  picks: PickView[];
  quests: BallotView;
  own: Choices;
  /** These are no secret, but only the host's phone has the moves for them. */
  hosts: Choices;
  /** Someone may still be on their way, or has yet to vote. */
  isEarly: boolean;
  proposals: ProposalView[];
  sheets: SheetView[];
  allies: SheetView[];
  loot: LootView[];
  map: MapView | null;
  score: ScoreView | null;
  notices: NoticeView[];
  /** For the Ranger's player alone. */
  scouted: ScoutedView[];
  /** For the Shades alone. */
  council: string[];
}

function shadesAsk({ phase, shades }: Query): string {
  if (phase !== "betting") return "You are a Shade. Keep a straight face";
  return `Bet on the skill that they will use, and pick what it costs them${shades.length === 1 ? ". One tap seals it" : ""}`;
}

function askOf(query: Query, { id, fate }: Player, own: Choices): string {
  const { state, phase } = query;
  const held = query.charactersOf(id).length;
  if (state.stage === "gathering") {
    if (held === 0) return "Pick a character, by one of their two abilities";
    return held < mostCharacters(query) ? "Vote for a quest. You may take a second character too" : "Vote for a quest";
  }
  if (query.isOver) return state.stage === "home" ? "The journey is over" : "The forest keeps you all";
  if (state.ritual && own.others.some(({ command }) => command.type === "consent"))
    return "The Sorcerer would raise you. Are you willing?";
  const fallen = "You have fallen. Will you linger?";
  if (fate !== "living") return { fallen, shade: shadesAsk(query), gone: "You have left the game" }[fate];
  if (own.gifts.length > 0) return "Say who gives how much to the Ritual";
  if (phase === null)
    return state.path.length < state.cards.length ? "Lay the path, or let it fall as it will" : "The path is laid";
  const canVolunteer = own.approaches.some(({ volunteers }) => volunteers.length > 0);
  return {
    betting: "Say nothing yet: the Shades are betting",
    choosing: canVolunteer ? "Talk it over. To volunteer, tap a skill" : "Someone else must face this",
    opening: "The choice stands. Listen",
    result: own.others.length > 0 ? "You can change this. If you do nothing, it stands" : "This is how it stands",
    settled: "The party walks on",
  }[phase];
}

/** Laying the path and answering a result can be left undone, and the party needs only one volunteer. */
function isDue(query: Query, { id, fate }: Player, own: Choices): boolean {
  const { state, phase } = query;
  if (query.isOver) return false;
  if (state.stage === "gathering")
    return query.charactersOf(id).length === 0 || !state.proposals.some(({ player }) => player === id);
  if (fate === "fallen" || own.others.some(({ command }) => command.type === "consent")) return true;
  if (fate === "shade") return phase === "betting" && !state.encounter?.picks[id];
  const canVolunteer = own.approaches.some(({ volunteers }) => volunteers.length > 0);
  return own.gifts.length > 0 || (canVolunteer && proposalsOf(query).length === 0);
}

function councilOf(query: Query, { fate }: Player): string[] {
  const { phase, state } = query;
  if (fate !== "shade" || !state.encounter) return [];
  const { bet, picks } = state.encounter;
  if (phase === "choosing" && bet) return [`Your bet is on ${betInWords(query, bet)}`];
  const views = Object.entries(picks).map(([id, pick]) => `${query.playerName(id)} favours ${betInWords(query, pick)}`);
  return views.length > 0 ? [...views, "It is sealed when you all pick the same"] : [];
}

const hostsChoices = memoize((query: Query) => choicesAmong(query, hostsOffers(query)));
const tvInWords = memoize((query: Query) => textFormOf(handoutOf(query)));

export function seatOf(query: Query, id: string): SeatView {
  const { state } = query;
  const player = query.player(id);
  const characters = query.charactersOf(id);
  const isOwn = (sheet: SheetView): boolean => characters.some((character) => character.id === sheet.id);
  const own = choicesAmong(query, playersMoves(query, id));
  return {
    ask: askOf(query, player, own),
    isDue: isDue(query, player, own),
    textForm: tvInWords(query),
    scene: sceneOf(query),
    lesson: player.fate === "fallen" && !query.isOver ? FALLEN_LESSON : null,
    picks: picksOf(query, id),
    quests: ballotOf(query),
    own,
    hosts: hostsChoices(query),
    isEarly: state.stage === "gathering" && state.proposals.length < Math.max(SMALLEST_PARTY, state.players.length),
    proposals: proposalsOf(query),
    sheets: sheetsOf(query).filter(isOwn),
    allies: sheetsOf(query).filter((sheet) => !isOwn(sheet)),
    loot: heldLootOf(query),
    map: state.stage === "laying" ? mapOf(query) : null,
    score: scoreCardOf(query),
    scouted: characters.some(({ ability }) => ability === "scout-ahead") ? scoutedOf(query) : [],
    notices: noticesOf(query, characters),
    council: councilOf(query, player),
  };
}
