import { facesOf } from "../../../engine/dice.js";
import type { HandoutView, Pulse } from "../../../engine/game.js";
import { type NarrationView, narrationOf, wordsOnTv } from "../../../engine/narration.js";
import type { TextForm } from "../../../engine/text-form.js";
import { counted } from "../../../util/english.js";
import { memoize } from "../../../util/memoize.js";
import type { Scene } from "../content/content.js";
import { hopelessness } from "../queries/warnings.js";
import { chapterHeading, DIE_NAMES, LOSS_WORDS } from "../queries/words.js";
import type { Query } from "../query.js";
import { scoreOf } from "../rules/chamber.js";
import { RELICS, SIDES } from "../rules/position.js";
import type { State } from "../state.js";
import { type BoardView, boardOf } from "./board.js";
import { type ChoicesView, choicesOf } from "./choices.js";
import { lessonOf } from "./guide.js";
import { type SheetView, sheetOf } from "./sheet.js";
import { textFormOf } from "./text-form.js";

/** The game has no secrets, so every screen starts from this. */
export interface SceneView extends HandoutView {
  stage: State["stage"];
  heading: string;
  hero: string;
  picture: string | null;
  accent: string;
  board: BoardView | null;
  sheet: SheetView;
  news: string[];
  lesson: string | null;
  hopeless: string | null;
  ending: { isWon: boolean; verdict: string; score: string } | null;
}

interface PlayView extends SceneView {
  play: ChoicesView;
}

export interface SeatView extends PlayView {
  textForm: TextForm | null;
}

export interface ConsoleView extends PlayView, NarrationView {
  settings: Pick<State, "dice" | "isGuided" | "isPractice">;
  stock: { relics: [string, string][]; dice: [number, string][]; levels: number[] };
}

function endingOf({ state, position, terrain, title }: Query): SceneView["ending"] {
  const { fate, fortitude, relics } = position;
  if (state.stage !== "over" || !fate) return null;
  if (fate !== "won")
    return {
      isWon: false,
      verdict: `${state.hero} falls in ${terrain.map.name}`,
      score: `Lost: ${LOSS_WORDS[fate].told}.`,
    };
  if (!title)
    return {
      isWon: true,
      verdict: `${state.hero} wins ${terrain.map.name}`,
      score: `In ${counted(position.round, "round")}.`,
    };
  return {
    isWon: true,
    verdict: `${state.hero} the ${title}`,
    score: `Score ${scoreOf(position)}: Fortitude ${fortitude} and ${counted(relics.length, "relic")}.`,
  };
}

function sceneFor({ state, position, title }: Query): Scene {
  if (title) return "victory";
  return state.stage === "over" && position.fate !== "won" ? "defeat" : position.chapter;
}

function sceneIn(query: Query): SceneView {
  const { state, position, terrain, content, house } = query;

  const { picture, accent } = content.backdrop(sceneFor(query));
  return {
    ...{
      title: content.manifest.title,
      stage: state.stage,
      heading: chapterHeading(query),
      hero: state.hero,
      picture,
      accent,
    },
    aloud: wordsOnTv(state),
    board: state.stage === "story" ? null : boardOf(terrain, position, house, state.lastPath),
    sheet: sheetOf(query),
    news: state.news,
    lesson: lessonOf(query),
    hopeless: (state.stage === "board" && hopelessness(query)) || null,
    ending: endingOf(query),
  };
}

/** Every screen asks for the same one. */
export const handoutOf = memoize(sceneIn, ({ state }) => state);

const playOf = memoize(choicesOf, ({ state }) => state);

function playViewOf(query: Query): PlayView {
  return { ...handoutOf(query), play: playOf(query) };
}

export function seatOf(query: Query): SeatView {
  return { ...playViewOf(query), textForm: query.state.stage === "story" ? null : textFormOf(query) };
}

export function consoleOf(query: Query): ConsoleView {
  const { state, position, house, terrain } = query;
  const { dice, isGuided, isPractice } = state;
  return {
    ...playViewOf(query),
    ...narrationOf(state),

    settings: { dice, isGuided, isPractice },
    stock: {
      relics: RELICS.map((id): [string, string] => [id, house.relics[id].name]).sort(([, one], [, other]) =>
        one.localeCompare(other, "en"),
      ),
      dice: position.dice.map(({ kind, value }, place) => [
        place,
        `${DIE_NAMES[kind]} d${SIDES[kind]}, showing ${value}`,
      ]),
      levels: facesOf(terrain.levels),
    },
  };
}

export function summaryOf(query: Query): string {
  const { state, position, terrain } = query;
  const ending = endingOf(query);
  if (ending) return `${ending.verdict}. ${ending.score}`;
  const where = `${state.hero}, ${state.stage === "story" ? "before" : "in"} ${chapterHeading(query)}`;
  if (state.stage === "story") return where;
  const track =
    position.chapter === "chamber"
      ? `Bram ${position.bram}, Fortitude ${position.fortitude}`
      : `Terror ${position.terror} of ${terrain.map.terror}`;
  return `${where}. Round ${position.round}, ${track}`;
}

export function pulseOf({ stage, heading, sheet: { round, terror, fight } }: SceneView): Pulse {
  return {
    // The dice are rolled once a round, and then only spent.
    dice: stage === "board" && [heading, round],
    health: { ...(terror && { terror: -terror.ticked }), ...(fight && { fortitude: fight.fortitude }) },
    foes: fight ? { bram: fight.bram } : {},
  };
}
