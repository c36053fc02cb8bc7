import type { Move } from "../../../engine/game.js";
import type { Command } from "../commands/schema.js";
import { answerMoves, evidenceMoves, knockMoves, waitingMovesOf } from "../commands/waiting.js";
import type { CueCard } from "../content/extras.js";
import { withNames } from "../content/marks.js";
import { deedsOf } from "../queries/deeds.js";
import { filledIn } from "../queries/names.js";
import type { Naming } from "../queries/shapes.js";
import { isOnTrial, onStage, questionedAbout, waitingFor } from "../queries/waiting.js";
import type { Query } from "../query.js";
import type { Scene } from "../state.js";

// What the waiting players have to do, for their phones and for the console.

interface CueCardView extends Omit<CueCard, "shape"> {
  /** As it is printed. */
  number: number;
}

/** The one thing that a waiting player's phone offers. */
export type JobView =
  | { kind: "part"; card: CueCardView }
  | { kind: "question"; id: string; ask: string; player: string; about: string; moves: Move<Command>[] }
  | { kind: "evidence"; accused: string; deeds: string[]; moves: Move<Command>[] }
  | { kind: "knock"; helps: string; costs: boolean; moves: Move<Command>[] };

interface Player {
  id: string;
  name: string;
}

export interface WaitingView {
  part: { player: string | null; card: CueCardView } | null;
  questions: (Player & { key: string; ask: string; answer: string | null; answers: string[] })[];
  witnesses: (Player & { side: string | null; moves: Move<Command>[] })[];
  knocks: (Player & { moves: Move<Command>[] })[];
}

function inWords(naming: Naming, text: string): string {
  return filledIn(naming, withNames(text));
}

export function cueCardView(naming: Naming, card: CueCard): CueCardView {
  const { who, manner, want, lines } = card;
  return {
    number: naming.content.cueCards.indexOf(card) + 1,
    who: inWords(naming, who),
    manner: inWords(naming, manner),
    want: inWords(naming, want),
    lines: lines.map((line) => inWords(naming, line)),
  };
}

function cardIn(stage: Query): CueCardView | undefined {
  const card = stage.content.cueCards[stage.scene.part?.card ?? -1];
  return card && cueCardView(stage, card);
}

function askOf(about: Query, asked: Scene["questions"][number] | undefined): string {
  return inWords(about, about.content.extrasAt(about.scene.site).questions[asked?.question ?? -1]?.ask ?? "");
}

export function jobOf(query: Query): JobView | null {
  const { hero } = query;
  const stage = onStage(query);
  if (!stage) return null;
  const moves = waitingMovesOf(query);
  const type = moves[0]?.command.type;
  const about = questionedAbout(query);
  if (type === "testify") {
    const deeds = deedsOf(stage).map(({ label }) => inWords(stage, label));
    return { kind: "evidence", accused: stage.hero.name, deeds, moves };
  }
  if (type === "knock") return { kind: "knock", helps: stage.hero.name, costs: !hero.ending, moves };
  if (type === "suggest" && about) {
    const asked = about.scene.questions.find(({ player }) => player === hero.id);
    return {
      kind: "question",
      id: `${about.scene.number}-${asked?.question}`,
      ask: askOf(about, asked),
      player: hero.id,
      about: about.hero.id,
      moves,
    };
  }
  const card = stage.scene.part?.player === hero.id && cardIn(stage);
  return card ? { kind: "part", card } : null;
}

export function waitingView(query: Query): WaitingView {
  const stage = onStage(query);
  if (!stage) return { part: null, questions: [], witnesses: [], knocks: [] };
  const { part, questions, evidence } = stage.scene;
  const players = waitingFor(stage).map((hero) => ({ id: hero.id, name: hero.name, own: stage.as(hero) }));
  const card = cardIn(stage);
  return {
    part: card ? { player: stage.dream.heroes.find(({ id }) => id === part?.player)?.name ?? null, card } : null,
    questions: players.flatMap(({ own, ...player }) => {
      const asked = questions.find((each) => each.player === player.id);
      const answers = answerMoves(own, stage).map(({ label }) => label);
      return asked
        ? [
            {
              ...player,
              key: `${stage.scene.number}-${asked.question}`,
              ask: askOf(stage, asked),
              answer: asked.answer,
              answers,
            },
          ]
        : [];
    }),
    witnesses: (isOnTrial(stage) ? players : []).map(({ own, ...player }) => ({
      ...player,
      side: evidence?.[player.id] ?? null,
      moves: evidenceMoves(own),
    })),
    knocks: players.flatMap(({ own, ...player }) => {
      const moves = knockMoves(own);
      return moves.length > 0 ? [{ ...player, moves }] : [];
    }),
  };
}
