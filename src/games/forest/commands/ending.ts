import { isDeepStrictEqual } from "node:util";
import { endingOf } from "../queries/walk.js";
import type { Query } from "../query.js";
import { type Haul, homecomingOf, scoreOf } from "../rules/score.js";
import type { Turn } from "../turn.js";

export function haulOf({ living, items, state }: Query): Haul {
  const life = living.reduce((sum, character) => sum + character.life, 0);
  return { life, items: items.length, artefacts: state.loot.length - items.length };
}

/** Works the ending out, and again if the Narrator changes what it rests on. */
function readTheEnding(turn: Turn): void {
  const { state, content, living } = turn;
  const score = scoreOf(haulOf(turn), turn.house);
  const homecoming = homecomingOf(living.length, state.party.length);
  const ending = { score, homecoming, paragraph: content.ending(score, homecoming) };
  if (isDeepStrictEqual(ending, state.ending)) return;
  state.ending = ending;
  turn.record(`The party scores ${score}: paragraph ${ending.paragraph}`);
  turn.read(endingOf(turn, ending.paragraph));
  turn.log.reached("endings", `${ending.paragraph}`);
}

export function reachThePost(turn: Turn): void {
  turn.log.heading(turn.content.manifest.home.title ?? "The Finishing Post");
  Object.assign(turn.state, { stage: "home", encounter: null, scouting: false, news: [] });
}

/** If all fall, there is no score. An override that raises someone takes the journey up again. */
export function endIfAllFallen(turn: Turn): void {
  const { state, living, shades } = turn;
  if (living.length === 0 && state.stage !== "lost") {
    Object.assign(state, { stage: "lost", ending: null });
    turn.announce(shades.length > 0 ? "Nobody gets home. The Shades win" : "Nobody gets home");
    turn.read(endingOf(turn, turn.content.manifest.nobodyHome));
    // The result that felled the last of them may have been read in this same move, and must stay on the screens.
    state.reading = { ...state.reading, lines: state.passage };
  }
  if (living.length > 0 && state.stage === "lost") {
    state.stage = state.encounter ? "journey" : state.turned > 0 ? "home" : "laying";
    state.reading = state.encounter?.scene ?? { number: null, lines: [] };
  }
  if (state.stage === "home") readTheEnding(turn);
}
