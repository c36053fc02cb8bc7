import { isDeepStrictEqual } from "node:util";
import { andList } from "../../../util/english.js";
import { isAlive, type Query } from "../query.js";
import { type Haul, homecomingOf, scoreOf } from "../rules/score.js";
import type { Character } from "../state.js";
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
  const names = (characters: Character[]): string =>
    andList(characters.map(({ id }) => `the ${content.calling(id).name}`));
  const fallen = state.party.filter((character) => !isAlive(character));
  state.ending = ending;
  turn.record(`The party scores ${score}: paragraph ${ending.paragraph}`);
  turn.read(
    content.framed(ending.paragraph, { quest: state.quest ?? "", survivors: names(living), fallen: names(fallen) }),
  );
  turn.log.reached("endings", `${ending.paragraph}`);
}

export function reachThePost(turn: Turn): void {
  turn.log.heading(turn.content.manifest.home.title ?? "The Finishing Post");
  Object.assign(turn.state, { stage: "home", encounter: null, scouting: false, news: [] });
}

/** If all fall, there is no ending. An override that raises someone takes the journey up again. */
export function endIfAllFallen(turn: Turn): void {
  const { state, living, shades } = turn;
  if (living.length === 0 && state.stage !== "lost") {
    Object.assign(state, { stage: "lost", ending: null });
    turn.announce(shades.length > 0 ? "Nobody gets home. The Shades win" : "Nobody gets home");
  }
  if (living.length > 0 && state.stage === "lost")
    state.stage = state.encounter ? "journey" : state.turned > 0 ? "home" : "laying";
  if (state.stage === "home") readTheEnding(turn);
}
