import { andList } from "../../../util/english.js";
import type { Query } from "../query.js";
import { handoutOf, type StoryHandout } from "./handout.js";

export interface StorySeat {
  scene: StoryHandout;
  ask: string;
  vote: number | null;
}

function askOf({ over, ballot }: StoryHandout, vote: number | null): string {
  if (over) return "The end";
  if (!ballot) return "The Narrator is choosing";
  if (ballot.isTied) return "A tie. The Narrator decides, unless a vote changes";
  if (ballot.waitingFor.length === 0) return "Waiting for the Narrator to close the vote";
  return vote === null ? "Cast your vote" : `Waiting for ${andList(ballot.waitingFor)}`;
}

export function seatOf(query: Query, id: string): StorySeat {
  const scene = handoutOf(query);
  const vote = query.state.voters.find((voter) => voter.id === id)?.vote ?? null;
  return { scene, vote, ask: askOf(scene, vote) };
}
