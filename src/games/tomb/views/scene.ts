import type { HandoutView, Pulse } from "../../../engine/game.js";
import { USUAL_ACCENT } from "../../../engine/manifest.js";
import { wordsOnTv } from "../../../engine/narration.js";
import { readAloud } from "../../../engine/story-lines.js";
import { counted } from "../../../util/english.js";
import { memoize } from "../../../util/memoize.js";
import { waysOf } from "../commands/ways.js";
import type { Query } from "../query.js";
import { fullName } from "../rules/character.js";
import type { State } from "../state.js";
import { knownMap, type MapView } from "./map.js";
import { type SheetView, sheetOf } from "./sheets.js";

const VERDICTS = { victory: "Victory", defeat: "Everyone is dead", conceded: "The party goes home" };

/** What the whole table knows. Every screen starts from this. */
export interface SceneView extends HandoutView {
  stage: "gathering" | "delving" | "over";
  heading: string;
  picture: string | null;
  accent: string;
  peril: {
    kind: string;
    name: string;
    challenge: number;
    round: number;
    life: { hp: number; most: number } | null;
  } | null;
  roll: State["roll"];
  news: string[];
  quips: string[];
  party: SheetView[];
  map: MapView | null;
  ways: string[];
  fallen: string[];
}

function backdropOf({ state: { stage }, content, room }: Query): Pick<SceneView, "heading" | "picture" | "accent"> {
  const { manifest } = content;
  if (stage === "gathering")
    return { heading: manifest.title, picture: content.picture(manifest.cover), accent: USUAL_ACCENT };
  if (stage === "delving")
    return { heading: room.name, picture: content.picture(room.picture), accent: room.accent ?? USUAL_ACCENT };
  const {
    title = VERDICTS[stage],
    picture,
    accent = USUAL_ACCENT,
  } = manifest[stage === "victory" ? "victory" : "defeat"];
  return { heading: title, picture: content.picture(picture), accent };
}

function sceneIn(query: Query): SceneView {
  const { state, content } = query;
  const { peril, stage, round, roll, news } = state;
  return {
    ...backdropOf(query),
    title: content.manifest.title,
    stage: stage === "gathering" || stage === "delving" ? stage : "over",
    aloud: wordsOnTv(state),
    peril: peril && {
      ...{ kind: peril.kind, name: peril.name, challenge: peril.challenge, round },
      life: peril.kind === "monster" ? { hp: peril.hp, most: peril.most } : null,
    },
    roll,
    news,
    quips: readAloud(state.quips),
    party: state.players.map((player) => sheetOf(query, player)),
    map: knownMap(query),
    ways: waysOf(query).map(({ words }) => words),
    fallen: state.fallen.map((each) => `${fullName(each)} (${each.where})`),
  };
}

/** Every screen asks for the same one. */
export const sceneOf = memoize(sceneIn, ({ state }) => state);

export function summaryOf({ state, room }: Query): string {
  const { stage, peril, players, visits, fallen } = state;
  if (stage === "gathering") return `A party of ${players.length} gathers outside`;
  const tally = `${counted(Object.keys(visits).length, "room")} seen, ${fallen.length} dead`;
  if (stage !== "delving") return `${VERDICTS[stage]}, in ${room.name}. ${tally}`;
  return `${room.name}${peril ? `, facing ${peril.name}` : ""}. ${tally}`;
}

export function pulseOf({ roll, party, peril }: SceneView): Pulse {
  return {
    dice: roll,
    health: Object.fromEntries(
      party.flatMap(({ fullName, hp, standing }) => (standing === "unmade" ? [] : [[fullName, hp]])),
    ),
    foes: peril?.life ? { [peril.name]: peril.life.hp } : {},
  };
}
