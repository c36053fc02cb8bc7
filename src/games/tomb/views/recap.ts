import { type Beat, type Episode, previously, type Recap, type Vary } from "../../../engine/recap.js";
import {
  andList,
  capitalised,
  compact,
  quotedLast,
  sentences,
  spelledOut,
  titleInProse,
} from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import type { Room } from "../content/manifest.js";
import type { Query } from "../query.js";
import { fullName } from "../rules/character.js";
import type { Visit } from "../state.js";
import { sceneOf, summaryOf } from "./scene.js";

const WEIGHTS = { death: 6, monster: 3, trap: 1, trick: 2, scar: 1 };

/** With no more hit points than this, a character is one bad roll from death. */
const FRAIL = 2;

/** What came of a room's monster or trap, and who is to thank. */
function outcomeOf({ name: title, monster, trap, tricks }: Room, { isSettled, feat }: Visit, vary: Vary): string {
  const place = titleInProse(title);
  const peril = titleInProse((monster ?? trap)?.name ?? "");
  const trick = entryOf(tricks, feat?.trick ?? "");
  const met = `You came to ${place}${peril && !place.includes(peril) ? `, and met ${peril}` : ""}.`;
  if (feat && trick) {
    return vary(
      "trick",
      `${met} ${feat.by} had an idea: ${quotedLast(trick.name)} It worked.`,
      `Remember ${place}, and ${feat.by}'s plan? ${quotedLast(trick.name)} Somehow it came off.`,
    );
  }
  if (!peril) return vary("quiet", `You looked in at ${place}.`, `Your way took you by ${place}.`);
  if (!isSettled)
    return `${met} ${vary("unsettled", "That business is not finished.", "That is still to be settled.")}`;
  if (!monster)
    return vary(
      "trap",
      `${capitalised(place)} was guarded by ${peril}, but you got by.`,
      `Then came ${place}, and the little matter of ${peril}.`,
    );
  if (!feat) return vary("beaten", `${met} You won.`, `${capitalised(peril)} stood in your way, and was beaten.`);
  return vary(
    "blow",
    `${met} It came to a fight, and ${feat.by} struck the last blow.`,
    `${capitalised(peril)} stood in your way, until ${feat.by} saw to that.`,
    `Then there was ${peril}, finished off by ${feat.by}.`,
  );
}

function episodeOf(query: Query, id: string, visit: Visit): Episode[] {
  const { state, content } = query;
  const room = content.room(id);
  const { name: title, monster, trap } = room;
  const dead = state.fallen.filter(({ where }) => where === title);
  const isUnderWay = id === state.room && !(visit.isSettled && (monster || trap));
  if (isUnderWay && dead.length === 0 && !visit.feat) return [];
  const scar = trap?.leaves ?? "";
  const scarred = query.living.flatMap(({ character }) => (character.scars.includes(scar) ? [character.name] : []));
  const lost = andList(dead.map(fullName));
  const cost = (vary: Vary): string | false =>
    lost
      ? vary("death", `You lost ${lost} there.`, `It cost you ${lost}.`, `That room was the end of ${lost}.`)
      : scarred.length > 0 && `${andList(scarred)} ${scarred.length > 1 ? "each " : ""}ended up ${scar}.`;
  const weights = [
    dead.length > 0 && WEIGHTS.death,
    monster && WEIGHTS.monster,
    trap && WEIGHTS.trap,
    visit.feat?.trick && WEIGHTS.trick,
    scarred.length > 0 && WEIGHTS.scar,
  ];
  return [
    {
      title,
      picture: content.picture(room.picture),
      weight: weights.reduce<number>((sum, each) => sum + (each || 0), 0),
      gist: lost ? "death" : visit.feat?.trick ? "trick" : monster ? "monster" : "trap",
      who: compact(visit.feat?.by, ...(lost ? dead.map(({ name }) => name) : scarred)),
      tell: (vary) => sentences(outcomeOf(room, visit, vary), cost(vary)),
    },
  ];
}

function leftOffOf(query: Query): Beat {
  const { state, room, living } = query;
  const { heading: title, picture, ways } = sceneOf(query);
  const { stage, peril } = state;
  const names = andList(living.map(({ character }) => character.name));
  const place = titleInProse(room.name);
  const weakest = living.map(({ character }) => character).find(({ hp }) => hp <= FRAIL);
  const foe = titleInProse(peril?.name ?? "");
  const danger =
    peril?.kind === "monster"
      ? `${capitalised(foe)} was ${peril.hp < peril.most ? "hurt, but still fighting" : "yet to take a scratch"}`
      : `There was still ${foe} to get past`;
  const endings = {
    victory: names
      ? `In the end the tomb was beaten, and ${names} lived to tell of it.`
      : "In the end the tomb was beaten, though nobody lived to tell of it.",
    defeat: `It ended at ${place}, with nobody left standing.`,
    conceded: `At ${place} you decided that enough was enough, and went home.`,
  };
  const text =
    stage === "gathering" || stage === "delving"
      ? sentences(
          `We left ${names} at ${place}.`,
          peril && `${danger}${weakest ? `, and ${weakest.name} could not take much more` : ""}.`,
          !peril && ways.length > 0 && `All was quiet, with ${spelledOut(ways.length, "way")} to go. Where next?`,
        )
      : endings[stage];
  return { title, picture, text };
}

export function recapOf(query: Query): Recap {
  const { state, content } = query;
  const { party, ways } = sceneOf(query);
  const living = party.filter(({ standing }) => standing === "alive");
  const unseen = Object.entries(content.manifest.rooms).flatMap(([id, { name }]) => (query.visitTo(id) ? [] : [name]));
  const narrator = compact(
    `${summaryOf(query)}.`,
    living.length > 0 &&
      `Still standing: ${living.map((each) => `${each.fullName} (${each.hp} of ${each.most})`).join("; ")}.`,
    ways.length > 0 && `Ways on: ${ways.join("; ")}.`,
    unseen.length > 0 && `Not yet found: ${andList(unseen)}.`,
  );
  if (state.stage === "gathering") return { narrator, players: [] };
  const opening: Episode = {
    title: content.manifest.title,
    picture: content.picture(content.manifest.cover),
    weight: 0,
    tell: () => "You gathered your courage, and went down into the tomb.",
  };
  const episodes = Object.entries(state.visits).flatMap(([id, visit]) => episodeOf(query, id, visit));
  return { narrator, players: previously([opening, ...episodes], leftOffOf(query)) };
}
