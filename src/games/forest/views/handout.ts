import type { HandoutView } from "../../../engine/game.js";
import { freeCallings } from "../commands/gathering.js";
import { answersOf } from "../commands/settling.js";
import type { Journey } from "../query.js";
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

function answersInWords(journey: Journey): string[] {
  if (journey.phase !== "result") return [];
  return answersOf(journey).map(
    ({ label, player }) => `${player ? journey.playerName(player) : "The party"} may u${label.slice(1)}`,
  );
}

export function handoutOf(journey: Journey): Handout {
  const { state, book } = journey;
  const picking = state.players.flatMap(({ id, name }) => (journey.charactersOf(id).length === 0 ? [name] : []));
  return {
    title: book.manifest.title,
    ...sceneOf(journey),
    stage: state.stage,
    quests: ballotOf(journey),
    picking,
    free: picking.length > 0 ? freeCallings(journey).map((id) => callingOf(book, id)) : [],
    party: sheetsOf(journey),
    loot: heldLootOf(journey),
    map: state.stage === "gathering" ? null : mapOf(journey),
    proposals: proposalsOf(journey).map(({ name, label }) => ({ name, label })),
    answers: answersInWords(journey),
    lesson: lessonOf(journey),
    score: scoreCardOf(journey),
    epitaph:
      state.stage === "lost" ? (journey.shades.length > 0 ? "The Shades win" : "The forest keeps you all") : null,
  };
}
