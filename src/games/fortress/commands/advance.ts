import { Content } from "../content/content.js";
import { lossKnot, PRACTICE_KNOTS, titleKnot, VICTORY_KNOT } from "../content/knots.js";
import { type Chapter, DRAWN_CHAPTERS } from "../content/maps/map.js";
import { chapterHeading, LOSS_WORDS } from "../queries/words.js";
import { scoreOf } from "../rules/chamber.js";
import { chapterAfter, opening } from "../rules/chapters.js";
import { isTrapped } from "../rules/options.js";
import type { Loss } from "../rules/position.js";
import type { Turn } from "../turn.js";
import { drawRelics, rollDoom, rollRound } from "./rolling.js";

/** A chapter finishes on the edition that it began with, and the next takes the latest. */
export function takeLatestEdition({ state, library }: Turn): void {
  const content = Content.of(library.latest());
  state.edition = content.hash;
  for (const chapter of DRAWN_CHAPTERS) {
    if (content.maps[state.maps[chapter]]?.chapter !== chapter)
      state.maps = { ...state.maps, [chapter]: content.usualMaps(chapter)[0] };
  }
}

/** Turns to the page of story that comes before a chapter. */
export function openChapter(turn: Turn, chapter: Chapter): void {
  const { state } = turn;
  takeLatestEdition(turn);
  turn.change({ chapter });
  state.position = opening(turn.terrain, turn.house, turn.position);
  state.stage = "story";
  state.lastPath = [];
  turn.log.heading(chapterHeading(turn));
  turn.log.reached("chapters", turn.terrain.map.name);
  turn.read(turn.terrain.map.isTutorial ? PRACTICE_KNOTS.tutorial : chapter);
}

export function enterChapter(turn: Turn): void {
  const { state, position, terrain } = turn;
  turn.log.public(`Entered ${terrain.map.name}`);
  Object.assign(state, { stage: "board", reading: [], news: [] });
  if (position.chapter === "chamber") turn.change({ doom: rollDoom(turn) });
  else if (position.chapter === "garden" || state.isPractice) turn.change({ doom: state.firstDoom ?? rollDoom(turn) });
}

function win(turn: Turn): void {
  const { state, position, terrain, title } = turn;
  const next = state.isPractice ? undefined : chapterAfter(position.chapter);
  turn.log.reached("won", terrain.map.name);
  turn.announce(
    title
      ? `Bram is beaten. With a score of ${scoreOf(position)}, this is ${state.hero} the ${title}`
      : `${terrain.map.name} is won, in round ${position.round}`,
  );
  state.stage = next ? "story" : "over";
  if (next) openChapter(turn, next);
  else if (title) turn.read(VICTORY_KNOT, titleKnot(title));
  else turn.read(terrain.map.isTutorial ? PRACTICE_KNOTS.tutorialWon : PRACTICE_KNOTS.won);
}

function lose(turn: Turn, loss: Loss): void {
  turn.state.stage = "over";
  turn.log.reached("lost", turn.terrain.map.name);
  turn.announce(`The game is lost: ${LOSS_WORDS[loss].told}`);
  turn.read(lossKnot(loss));
}

/** Does all that follows without the player's say. */
export function advance(turn: Turn): void {
  if (turn.state.stage === "over") return;
  if (!turn.position.stride && (turn.position.fate ?? "won") === "won") drawRelics(turn);
  if (turn.awaitsRoll && !turn.position.fate && turn.state.dice === "rolled") rollRound(turn);
  if (isTrapped(turn.terrain, turn.position)) turn.change({ fate: "trapped" });
  const { fate } = turn.position;
  if (fate === "won") win(turn);
  else if (fate) lose(turn, fate);
}
