import type { Beat } from "../../../engine/recap.js";
import { andList, compact, quotedLast, sentences } from "../../../util/english.js";
import { travellersIn } from "../commands/journey.js";
import { isIntroduced } from "../commands/seat-moves.js";
import { asLastSeen } from "../queries/hero.js";
import { filledIn, siteTitle, unnumbered } from "../queries/names.js";
import { backdropAt } from "../queries/shapes.js";
import { isOver, isStanding, type Query } from "../query.js";
import { askedOf } from "./beliefs.js";
import { namesOf, placeInProse } from "./episodes.js";
import { backdropOf, fateName } from "./handout.js";

// The last beats of a recap: where everyone was when play stopped, and what hangs in the air.

/** A longer line would not be a last word, but the scene over again. */
const LONGEST_LAST_WORDS = 200;

function settingOf(query: Query): Omit<Beat, "text"> {
  const { site, scenery, onTv } = query.scene;
  const picture = onTv ? onTv.picture : query.content.pictureId(backdropAt(query, site, scenery).picture);
  return { title: siteTitle(query, site, scenery), picture };
}

/** "had come to the road, and was fighting the cat". */
function whereaboutsOf(query: Query, verb: string): string {
  const { site, scenery, creatures, fight } = query.scene;
  const shown = creatures.filter((each) => each.presence === "shown" && isStanding(each));
  const foes = shown.filter(({ key }) => fight?.foes.includes(key));
  const them = namesOf((foes.length > 0 ? foes : shown).map((each) => unnumbered(query, each)));
  const place = placeInProse(query, site, scenery) ?? `“${siteTitle(query, site, scenery)}”`;
  const company = foes.length > 0 ? `, and was in the thick of a fight with ${them}` : `, and was there with ${them}`;
  return filledIn(query, `${travellersIn(query)} ${verb} ${place}${them && company}`);
}

function inTheAir(shown: Query): string {
  const query = shown.as(shown.awaited ?? shown.hero);
  const { hero, scene, task, party } = query;
  const last = filledIn(query, scene.aloud.at(-1) ?? "");
  if (task?.kind === "wound") return `${hero.name} had just been hurt, and we have yet to see how badly.`;
  if (task?.kind === "leave") return "It was time to move on, and the next card will say where.";
  if (scene.cliffhanger && last && last.length <= LONGEST_LAST_WORDS) return `The last we heard: ${quotedLast(last)}`;
  if (askedOf(query)) return `It all hangs on ${hero.name}'s next card.`;
  return party.length > 1 ? "What do you do?" : `${hero.name}, what do you do?`;
}

/** Those who share a fate share a sentence. */
function fatesOf(heroes: readonly Query[]): string[] {
  const fates = heroes.map((each) => fateName(each, each.hero));
  return [...new Set(compact(...fates))].map((fate) => {
    const sharing = heroes.filter((_, place) => fates[place] === fate);
    const names = andList(sharing.map(({ hero }) => hero.name));
    const ended = sharing.find(({ hero }) => asLastSeen(hero).ending);
    if (ended) return `For ${names}, the ${ended.content.sitting} had its ending: ${quotedLast(fate)}`;
    const verb = fate === "Got away" ? "had" : sharing.length > 1 ? "were" : "was";
    return `${names} ${verb} ${fate.toLowerCase()}.`;
  });
}

function stillToCome(heroes: readonly Query[]): string | false {
  const names = heroes.map(({ hero }) => hero.name);
  return names.length > 0 && `${andList(names)} ${names.length > 1 ? "have scenes" : "has a scene"} still to come.`;
}

export function leftOffOf(query: Query): Beat[] {
  const { dream, content, everyone } = query;
  const playing = everyone.filter((each) => !fateName(each, each.hero));
  const known = playing.filter(isIntroduced);
  const rest = sentences(...fatesOf(everyone), stillToCome(playing.filter((each) => !known.includes(each))));
  const last = known.find(({ hero }) => hero.id === dream.spotlight) ?? known[0];
  if (!last) {
    const picture = content.pictureId(backdropOf(query).picture);
    return [{ title: "", picture, text: sentences(rest, isOver(dream) && "And there the story rests.") }];
  }
  const others = dream.together ? [] : known.filter((each) => each !== last);
  const elsewhere = others.map((each, place) => whereaboutsOf(each, place % 2 ? "had reached" : "had got as far as"));
  const here = `When we stopped, ${whereaboutsOf(last, "had come to")}.`;
  const [other] = others;
  if (!other) return [{ ...settingOf(last), text: sentences(rest, here, inTheAir(last)) }];
  return [
    { ...settingOf(other), text: sentences(`Elsewhere, ${elsewhere.join(". ")}.`, rest) },
    { ...settingOf(last), text: sentences(here, inTheAir(last)) },
  ];
}
