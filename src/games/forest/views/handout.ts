import type { HandoutView, Pulse } from "../../../engine/game.js";
import { freeCallings } from "../commands/gathering.js";
import { answersOf } from "../commands/settling.js";
import type { Query } from "../query.js";
import type { State } from "../state.js";
import { lessonOf } from "./lessons.js";
import { type MapView, mapOf } from "./map.js";
import { type CallingView, callingOf, heldLootOf, type LootView, type SheetView, sheetsOf } from "./party.js";
import { type BallotView, ballotOf, type ScoreView, scoreCardOf } from "./quests.js";
import { proposalsOf, type SceneView, sceneOf } from "./scene.js";

export interface Handout extends HandoutView, SceneView {
  stage: State["stage"];
  quests: BallotView;
  /** Players who have joined, and have yet to pick a character. */
  picking: string[];
  /** The characters that they can pick from. */
  free: CallingView[];
  party: SheetView[];
  loot: LootView[];
  map: MapView | null;
  proposals: { name: string; label: string }[];
  /** What could still be played against a result, and by whom. */
  answers: string[];
  lesson: string | null;
  score: ScoreView | null;
  /** In place of a score, when nobody gets home. */
  epitaph: string | null;
}

function answersInWords(query: Query): string[] {
  if (query.phase !== "result") return [];
  return answersOf(query).map(
    ({ label, player }) => `${player ? query.playerName(player) : "The party"} may u${label.slice(1)}`,
  );
}

export function handoutOf(query: Query): Handout {
  const { state, content } = query;
  const picking = state.players.flatMap(({ id, name }) => (query.charactersOf(id).length === 0 ? [name] : []));
  return {
    title: content.manifest.title,
    ...sceneOf(query),
    staysWhole: query.phase === "betting" || query.phase === "choosing",
    stage: state.stage,
    quests: ballotOf(query),
    picking,
    free: picking.length > 0 ? freeCallings(query).map((id) => callingOf(content, id)) : [],
    party: sheetsOf(query),
    loot: heldLootOf(query),
    map: state.stage === "gathering" ? null : mapOf(query),
    proposals: proposalsOf(query).map(({ name, label }) => ({ name, label })),
    answers: answersInWords(query),
    lesson: lessonOf(query),
    score: scoreCardOf(query),
    epitaph: state.stage === "lost" ? (query.shades.length > 0 ? "The Shades win" : "The forest keeps you all") : null,
  };
}

export function pulseOf({ card, heading, party }: Handout): Pulse {
  return { cards: card ? [heading] : undefined, health: Object.fromEntries(party.map(({ id, life }) => [id, life])) };
}
