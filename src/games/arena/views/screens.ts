import type { Audience, HandoutView, Move, Pulse } from "../../../engine/game.js";
import { type NarrationView, narrationOf, wordsOnTv } from "../../../engine/narration.js";
import { notesIn } from "../../../engine/story-lines.js";
import type { TextForm } from "../../../engine/text-form.js";
import { counted, phrases } from "../../../util/english.js";
import { memoize } from "../../../util/memoize.js";
import { mayChooseSpells, spellChoices } from "../commands/moves.js";
import { EMPEROR } from "../commands/muster.js";
import type { Command } from "../commands/schema.js";
import type { Scene } from "../content/content.js";
import { livesInWords } from "../queries/words.js";
import type { Query } from "../query.js";
import { mercyNumber, mercyOdds } from "../rules/combat.js";
import { type Position, piecesOf, quietRounds, type Side } from "../rules/position.js";
import { type Spell, spellLimit } from "../rules/spells.js";
import type { State } from "../state.js";
import { type BoardView, boardOf } from "./board.js";
import { type Stock, stockOf } from "./book.js";
import { type ChoicesView, choicesOf } from "./choices.js";
import { type EndingView, endingOf } from "./homecoming.js";
import { textFormOf } from "./text-form.js";

/** What everyone may know. Of the spells, that is only how many there are. */
export interface SceneView extends HandoutView {
  stage: State["stage"];
  side: Side;
  heading: string;
  picture: string | null;
  accent: string;
  board: BoardView;
  sheet: { name: string; lives: number; carries: string; forces: string; mercy: string };
  news: { side: Side; title: string; lines: string[] };
  roll: State["roll"];
  ending: EndingView | null;
}

interface PlayerView extends SceneView {
  play: ChoicesView | null;
  hand: { id: Spell; name: string; does: string }[] | null;
  spellChoices: Move<Command>[];
}

export interface SeatView extends PlayerView {
  /** A seat's id is the side that it plays. */
  seat: string;
  round: number;
  textForm: TextForm;
}

export interface ConsoleView extends PlayerView, NarrationView {
  /** Rounds with no attack, once there have been enough for the Narrator to end the bout. */
  stalled: number | null;
  settings: Pick<State, "enemy" | "dice" | "isOpenHanded">;
  gear: Position["sheet"];
  stock: Stock;
}

function sceneFor({ state, position }: Query): Scene {
  if (state.ending) return state.ending.kind === "called-off" ? "emperor" : state.ending.kind;
  return position.isEmperorMad && state.stage === "placing" ? "emperor" : "sand";
}

function headingOf(query: Query): string {
  const { state, position } = query;
  const name = query.nameOf(position.side);
  if (state.stage === "over") return `Round ${position.round}`;
  return state.stage === "placing" ? `${name} lines up` : `Round ${position.round}: ${name}`;
}

function mercyInWords({ position }: Query): string {
  if (position.isEmperorMad) return "none from this Emperor";
  return position.hasAskedMercy
    ? "asked already"
    : `${mercyNumber(position)} so far, a chance of ${mercyOdds(position)}/216`;
}

function forcesOf({ position }: Query): string {
  const [company, enemies] = [piecesOf(position, "arena"), piecesOf(position, "enemy")];
  return `${counted(company.length - 1, "follower")} against ${counted(enemies.length, "enemy", "enemies")}`;
}

function sheetOf(query: Query): SceneView["sheet"] {
  const { state, position, character } = query;
  const { isArmed, protection, gold } = position.sheet;
  const { spectacular } = position.tally;
  const carries = phrases(
    isArmed && "weapon",
    protection !== "none" && protection,
    counted(state.hand.length, "spell"),
    `${gold} gold`,
    spectacular > 0 && counted(spectacular, "spectacular kill"),
  );
  return {
    name: character.name,
    lives: character.lives,
    carries,
    forces: forcesOf(query),
    mercy: mercyInWords(query),
  };
}

function sceneIn(query: Query): SceneView {
  const { state, position, content } = query;
  return {
    title: content.manifest.title,
    aloud: wordsOnTv(state),
    stage: state.stage,
    side: position.side,
    heading: headingOf(query),
    ...content.backdrop(sceneFor(query)),
    board: boardOf(query),
    sheet: sheetOf(query),
    news: {
      side: state.news.side,
      title: `${query.nameOf(state.news.side)}, in round ${state.news.round}`,
      lines: state.news.lines,
    },
    roll: state.roll,
    ending: endingOf(query),
  };
}

/** Every screen asks for the same one. */
export const handoutOf = memoize(sceneIn, ({ state }) => state);

function viewFor(query: Query, audience: Audience): PlayerView {
  return {
    ...handoutOf(query),
    play: choicesOf(query, audience),
    hand: query.knowsHand(audience) ? query.state.hand.map((id) => ({ id, ...query.cards.spells[id] })) : null,
    spellChoices: spellChoices(query, audience),
  };
}

export function seatOf(query: Query, seat: string): SeatView {
  const view = viewFor(query, { seat, host: false });
  return { ...view, seat, round: query.position.round, textForm: textFormOf(view, seat) };
}

function remindersOf(query: Query): string[] {
  const { state, position, character } = query;
  if (state.stage === "over" || position.side !== "arena" || query.knowsHand("narrator")) return [];
  const otherwise = "With no phone, use Something else.";
  if (mayChooseSpells(query) && state.hand.length < spellLimit(character.craft ?? 0))
    return [`Before the fight, let ${character.name} pick any spells on their phone. ${otherwise}`];
  if (state.hand.length === 0) return [];
  return [`You run the enemy, so ${character.name}'s spells are only on their phone. ${otherwise}`];
}

/** A warning if the number of typed-in enemies is not twice the followers, which play does not enforce. */
function miscountOf({ state, position }: Query): string[] {
  const enemies = piecesOf(position, "enemy").filter(({ card }) => card !== EMPEROR).length;
  const usual = (piecesOf(position, "arena").length - 1) * 2;
  if (state.stage !== "placing" || enemies === usual) return [];
  return [`Two for each follower makes ${usual} enemies, not ${enemies}. Play on, or change it under Something else.`];
}

export function consoleOf(query: Query): ConsoleView {
  const { state, position, house, content } = query;
  const { enemy, dice, isOpenHanded } = state;
  const quiet = quietRounds(position);
  return {
    ...viewFor(query, "narrator"),
    ...narrationOf(state),
    notes: [...notesIn(state.reading), ...miscountOf(query), ...remindersOf(query)],

    stalled: state.stage === "fighting" && quiet >= house.quietRounds.mayEnd ? quiet : null,
    settings: { enemy, dice, isOpenHanded },
    gear: position.sheet,
    stock: stockOf(content),
  };
}

export function summaryOf(query: Query): string {
  const { state, position, character } = query;
  const ending = endingOf(query);
  if (ending) return `${ending.verdict}, in round ${position.round}`;
  const when = state.stage === "placing" ? "Lining up" : `Round ${position.round}`;
  return `${when}: ${character.name}, with ${livesInWords(character.lives)} and ${forcesOf(query)}`;
}

export function pulseOf({ roll, sheet }: SceneView): Pulse {
  return { dice: roll, health: { [sheet.name]: sheet.lives } };
}
