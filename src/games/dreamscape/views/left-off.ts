import type { Beat } from "../../../engine/recap.js";
import { andList, compact, quotedLast, sentences } from "../../../util/english.js";
import { travellersIn } from "../commands/journey.js";
import { isIntroduced } from "../commands/seat-moves.js";
import { asLastSeen } from "../queries/hero.js";
import { filledIn, siteTitle, unnumbered } from "../queries/names.js";
import { backdropAt } from "../queries/shapes.js";
import { isStanding, type Query } from "../query.js";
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

/** To follow a verb of arriving: "the road, and had found the peddler there". */
function whereaboutsOf(query: Query): string {
  const { site, scenery, creatures, fight } = query.scene;
  const shown = creatures.filter((each) => each.presence === "shown" && isStanding(each));
  const foes = shown.filter(({ key }) => fight?.foes.includes(key));
  const them = namesOf((foes.length > 0 ? foes : shown).map((each) => unnumbered(query, each)));
  const place = placeInProse(query, site, scenery) ?? `“${siteTitle(query, site, scenery)}”`;
  const company = foes.length > 0 ? `, and was in the thick of a fight with ${them}` : `, and had found ${them} there`;
  // The space keeps the place from being taken for the start of a sentence.
  return filledIn(query, ` ${place}${them && company}`).trimStart();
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

/** Heroes of whom the same can be said share a sentence. */
function grouped(heroes: readonly Query[], wordsFor: (hero: Query) => string | null): [string, Query[]][] {
  const words = heroes.map(wordsFor);
  return [...new Set(compact(...words))].map((said) => [said, heroes.filter((_, place) => words[place] === said)]);
}

function namesIn(heroes: readonly Query[]): string {
  return andList(heroes.map(({ hero }) => hero.name));
}

function fatesOf(heroes: readonly Query[]): string[] {
  return grouped(heroes, (each) => fateName(each, each.hero)).map(([fate, sharing]) => {
    const names = namesIn(sharing);
    const [ending] = sharing.flatMap(({ hero, content }) => {
      const id = asLastSeen(hero).ending?.id;
      return id ? [content.ending(id)] : [];
    });
    if (ending?.at === "death") return `Death had taken ${names}.`;
    if (ending) return `For ${names}, the tale had come to its end: ${quotedLast(fate)}`;
    const verb = fate === "Got away" ? "had" : sharing.length > 1 ? "were" : "was";
    return `${names} ${verb} ${fate.toLowerCase()}.`;
  });
}

function stillToCome(heroes: readonly Query[]): string | false {
  return heroes.length > 0 && `Of ${namesIn(heroes)}, we have yet to hear the latest.`;
}

export function leftOffOf(query: Query): Beat[] {
  const { dream, content, everyone } = query;
  const playing = everyone.filter((each) => !fateName(each, each.hero));
  const known = playing.filter(isIntroduced);
  const rest = sentences(...fatesOf(everyone), stillToCome(playing.filter((each) => !known.includes(each))));
  const last = known.find(({ hero }) => hero.id === dream.spotlight) ?? known[0];
  if (!last) {
    const picture = content.pictureId(backdropOf(query).picture);
    return [{ title: "", picture, text: rest }];
  }
  const others = dream.together ? [] : known.filter((each) => each !== last);
  const elsewhere = grouped(others, whereaboutsOf).map(
    ([where, sharing], place) =>
      `${namesIn(sharing)} had ${sharing.length > 1 ? "each " : ""}${place % 2 ? "reached" : "got as far as"} ${where}`,
  );
  const here = `When we stopped, ${travellersIn(last)} had come to ${whereaboutsOf(last)}.`;
  const [other] = others;
  if (!other) return [{ ...settingOf(last), text: sentences(rest, here, inTheAir(last)) }];
  return [
    { ...settingOf(other), text: sentences(`By the end, ${elsewhere.join(". ")}.`, rest) },
    { ...settingOf(last), text: sentences(here, inTheAir(last)) },
  ];
}
