import { counted } from "../../../util/english.js";
import { haulOf } from "../commands/ending.js";
import { votesFor } from "../commands/gathering.js";
import type { Content } from "../content/content.js";
import type { Query } from "../query.js";
import { type LootView, lootOf } from "./party.js";

// The two ends of the journey: the quests to choose from, and the score.

interface QuestView {
  id: string;
  title: string;
  teaser: string;
  picture: string | null;
  grants: LootView;
}

function questsIn(content: Content): QuestView[] {
  return Object.entries(content.manifest.quests).map(([id, { title, teaser, grants }]) => ({
    ...{ id, title, teaser },
    picture: content.pictureFor("pictures", id),
    grants: lootOf(content, grants),
  }));
}

export type BallotView = (QuestView & { votes: string[] })[];

export function ballotOf(query: Query): BallotView {
  if (query.state.stage !== "gathering") return [];
  return questsIn(query.content).map((quest) => ({
    ...quest,
    votes: votesFor(query, quest.id).map((id) => query.playerName(id)),
  }));
}

export interface ScoreView {
  points: number;
  sum: string;
  homecoming: string;
}

export function scoreCardOf(query: Query): ScoreView | null {
  const { ending } = query.state;
  if (!ending) return null;
  const { life, items, artefacts } = haulOf(query);
  const { item, artefact } = query.house.score;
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
