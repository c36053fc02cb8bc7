import { counted } from "../../../util/english.js";
import { haulOf } from "../commands/ending.js";
import { votesFor } from "../commands/gathering.js";
import type { Book } from "../content/content.js";
import type { Journey } from "../query.js";
import { type LootView, lootOf } from "./party.js";

// The two ends of the journey: the quests to choose from, and the score.

export interface QuestView {
  id: string;
  title: string;
  teaser: string;
  picture: string | null;
  grants: LootView;
}

function questsIn(book: Book): QuestView[] {
  return Object.entries(book.manifest.quests).map(([id, { title, teaser, grants }]) => ({
    ...{ id, title, teaser },
    picture: book.pictureFor("pictures", id),
    grants: lootOf(book, grants),
  }));
}

export type BallotView = (QuestView & { votes: string[] })[];

export function ballotOf(journey: Journey): BallotView {
  if (journey.state.stage !== "gathering") return [];
  return questsIn(journey.book).map((quest) => ({
    ...quest,
    votes: votesFor(journey, quest.id).map((id) => journey.playerName(id)),
  }));
}

export interface ScoreView {
  points: number;
  sum: string;
  homecoming: string;
}

export function scoreCardOf(journey: Journey): ScoreView | null {
  const { ending } = journey.state;
  if (!ending) return null;
  const { life, items, artefacts } = haulOf(journey);
  const { item, artefact } = journey.house.score;
  const parts = [
    `${life} life`,
    items > 0 && `${items * item} for ${counted(items, "item")}`,
    artefacts > 0 && `${artefacts * artefact} for ${counted(artefacts, "artefact")}`,
  ];
  const homecoming = { all: "Everyone came home", some: "Some came home", one: "Only one came home" }[
    ending.homecoming
  ];
  return { points: ending.score, sum: parts.filter(Boolean).join(" + "), homecoming };
}
