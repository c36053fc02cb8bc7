import type { Line } from "../../../engine/story-lines.js";
import { notesIn } from "../../../engine/story-lines.js";
import { capitalised } from "../../../util/english.js";
import { isReadyMade } from "../commands/gathering.js";
import { narratorsOffers } from "../commands/moves.js";
import { DIFFICULTIES, type Difficulty, LARGEST_PARTY } from "../content/house.js";
import type { Journey } from "../query.js";
import { marginOf, rankName, type Skill } from "../rules/skills.js";
import { STATUS_IDS, statusInWords } from "../rules/statuses.js";
import type { Phase, State } from "../state.js";
import { type ScoutedView, scoutedOf } from "./ahead.js";
import { type Choices, choicesAmong } from "./choices.js";
import { lessonOf } from "./lessons.js";
import { type MapView, mapOf } from "./map.js";
import { heldLootOf, type LootView, lootOf, type SheetView, sheetsOf } from "./party.js";
import { type PickView, picksOf } from "./picks.js";
import { type BallotView, ballotOf, type ScoreView, scoreCardOf } from "./quests.js";
import { type ProposalView, proposalsOf, type SceneView, sceneOf } from "./scene.js";

/** What only a Narrator may know. With nobody in that chair, the console has none of it. */
export interface Secrets {
  notes: string[];
  needs: Partial<Record<Skill, { rank: number; name: string }>>;
  /** How the attempt that is being read will come out. */
  verdict: string | null;
  next: string | null;
}

type Option = [value: string, text: string];

export interface ConsoleView extends SceneView {
  /** The lines that the last move produced. */
  passage: Line[];
  /** The Narrator's own words are covering the scene. */
  isSpeaking: boolean;
  stage: State["stage"];
  phase: Phase | null;
  settings: { difficulty: Difficulty; narrator: boolean; teach: boolean };
  secrets: Secrets | null;
  lesson: string | null;
  quests: BallotView;
  players: { id: string; name: string; isReadyMade: boolean; characters: string[]; picks: PickView[] }[];
  hasRoom: boolean;
  party: SheetView[];
  loot: LootView[];
  map: MapView | null;
  scouted: ScoutedView[];
  /** The player who may see them. */
  scout: string | null;
  proposals: ProposalView[];
  choices: Choices;
  score: ScoreView | null;
  /** What the overrides' forms list. */
  stock: Record<"characters" | "statuses" | "loot" | "encounters" | "difficulties", Option[]>;
}

function secretsOf(journey: Journey): Secrets {
  const { state, phase, book, ahead } = journey;
  const { approaches = [], attempt = null } = (phase && state.encounter) || {};
  const need = approaches.find(({ skill }) => skill === attempt?.skill)?.need;
  const verdict =
    attempt && need ? `Needs ${rankName(need)}: ${attempt.result?.margin ?? marginOf(attempt.rank, need)}` : null;
  return {
    notes: notesIn(state.reading.lines),
    needs: Object.fromEntries(approaches.map(({ skill, need: rank }) => [skill, { rank, name: rankName(rank) }])),
    verdict,
    next: ahead[0] && !journey.isOver ? book.encounter(ahead[0].encounter).title : null,
  };
}

function stockOf(journey: Journey): ConsoleView["stock"] {
  const { state, book, house } = journey;
  const encounters = Object.entries(book.manifest.encounters).map(([id, { title }]): Option => [id, title]);
  return {
    characters: state.party.map((character) => [character.id, journey.subject(character)]),
    statuses: STATUS_IDS.map((id) => [id, statusInWords(id)]),
    loot: Object.keys({ ...house.items, ...house.artefacts }).map((id) => [id, lootOf(book, id).name]),
    encounters: encounters.sort(([, one], [, other]) => one.localeCompare(other, "en")),
    difficulties: DIFFICULTIES.map((id) => [id, capitalised(id)]),
  };
}

export function consoleOf(journey: Journey): ConsoleView {
  const { state, phase, book } = journey;
  const { stage, passage, difficulty, narrator, teach } = state;
  return {
    ...sceneOf(journey),
    ...{ passage, stage, phase, settings: { difficulty, narrator, teach } },
    isSpeaking: state.said !== null,
    secrets: narrator ? secretsOf(journey) : null,
    lesson: lessonOf(journey),
    quests: ballotOf(journey),
    players: state.players.map((player) => ({
      id: player.id,
      name: journey.playerName(player.id),
      isReadyMade: isReadyMade(player),
      characters: journey.charactersOf(player.id).map((character) => book.calling(character.id).name),
      picks: picksOf(journey, player.id),
    })),
    hasRoom: state.players.length < LARGEST_PARTY,
    party: sheetsOf(journey),
    loot: heldLootOf(journey),
    map: stage === "gathering" ? null : mapOf(journey),
    scouted: scoutedOf(journey),
    scout: state.party.find(({ ability }) => ability === "scout-ahead")?.player ?? null,
    proposals: proposalsOf(journey),
    choices: choicesAmong(journey, narratorsOffers(journey)),
    score: scoreCardOf(journey),
    stock: stockOf(journey),
  };
}
