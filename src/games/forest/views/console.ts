import type { Line } from "../../../engine/story-lines.js";
import { notesIn } from "../../../engine/story-lines.js";
import { capitalised } from "../../../util/english.js";
import { isReadyMade } from "../commands/gathering.js";
import { narratorsOffers } from "../commands/moves.js";
import { DIFFICULTIES, type Difficulty, LARGEST_PARTY } from "../content/house.js";
import type { Query } from "../query.js";
import { marginOf, rankName, type Skill } from "../rules/skills.js";
import { STATUS_IDS, statusInWords } from "../rules/statuses.js";
import type { Phase, State } from "../state.js";
import { type ScoutedView, scoutedOf } from "./ahead.js";
import { type Choices, choicesAmong } from "./choices.js";
import { lessonOf } from "./lessons.js";
import { type MapView, mapOf } from "./map.js";
import { type NoticeView, noticesOf } from "./notices.js";
import { heldLootOf, type LootView, lootOf, type SheetView, sheetsOf } from "./party.js";
import { type PickView, picksOf } from "./picks.js";
import { type BallotView, ballotOf, type ScoreView, scoreCardOf } from "./quests.js";
import { type ProposalView, proposalsOf, type SceneView, sceneOf } from "./scene.js";

/** What only a Narrator may know. With nobody in that chair, the console has none of it. */
interface Secrets {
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
  /** The console shows only those of players who have no phone. */
  notices: NoticeView[];
  scouted: ScoutedView[];
  /** The player who may see them. */
  scout: string | null;
  proposals: ProposalView[];
  choices: Choices;
  score: ScoreView | null;
  /** What the overrides' forms list. */
  stock: Record<"characters" | "statuses" | "loot" | "encounters" | "difficulties", Option[]>;
}

function secretsOf(query: Query): Secrets {
  const { state, phase, content, ahead } = query;
  const { approaches = [], attempt = null } = (phase && state.encounter) || {};
  const need = approaches.find(({ skill }) => skill === attempt?.skill)?.need;
  const verdict =
    attempt && need ? `Needs ${rankName(need)}: ${attempt.result?.margin ?? marginOf(attempt.rank, need)}` : null;
  return {
    notes: notesIn(state.reading.lines),
    needs: Object.fromEntries(approaches.map(({ skill, need: rank }) => [skill, { rank, name: rankName(rank) }])),
    verdict,
    next: ahead[0] && !query.isOver ? content.encounter(ahead[0].encounter).title : null,
  };
}

function stockOf(query: Query): ConsoleView["stock"] {
  const { state, content, house } = query;
  const encounters = Object.entries(content.manifest.encounters).map(([id, { title }]): Option => [id, title]);
  return {
    characters: state.party.map((character) => [character.id, query.subject(character)]),
    statuses: STATUS_IDS.map((id) => [id, statusInWords(id)]),
    loot: Object.keys({ ...house.items, ...house.artefacts }).map((id) => [id, lootOf(content, id).name]),
    encounters: encounters.sort(([, one], [, other]) => one.localeCompare(other, "en")),
    difficulties: DIFFICULTIES.map((id) => [id, capitalised(id)]),
  };
}

export function consoleOf(query: Query): ConsoleView {
  const { state, phase, content } = query;
  const { stage, passage, difficulty, narrator, teach } = state;
  return {
    ...sceneOf(query),
    ...{ passage, stage, phase, settings: { difficulty, narrator, teach } },
    isSpeaking: state.said !== null,
    secrets: narrator ? secretsOf(query) : null,
    lesson: lessonOf(query),
    quests: ballotOf(query),
    players: state.players.map((player) => ({
      id: player.id,
      name: query.playerName(player.id),
      isReadyMade: isReadyMade(player),
      characters: query.charactersOf(player.id).map((character) => content.calling(character.id).name),
      picks: picksOf(query, player.id),
    })),
    hasRoom: state.players.length < LARGEST_PARTY,
    party: sheetsOf(query),
    loot: heldLootOf(query),
    map: stage === "gathering" ? null : mapOf(query),
    notices: noticesOf(query, state.party),
    scouted: scoutedOf(query),
    scout: state.party.find(({ ability }) => ability === "scout-ahead")?.player ?? null,
    proposals: proposalsOf(query),
    choices: choicesAmong(query, narratorsOffers(query)),
    score: scoreCardOf(query),
    stock: stockOf(query),
  };
}
