import type { Episode, Vary } from "../../../engine/recap.js";
import { andList, sentences } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import { weightOf } from "../chronicle.js";
import { mark, withNames } from "../content/marks.js";
import { filledIn, siteTitle } from "../queries/names.js";
import { type Naming, shapedSite } from "../queries/shapes.js";
import type { Query } from "../query.js";
import type { Chapter, Moment } from "../state.js";

const MOMENTS_A_BEAT = 2;

/** A site in mid-sentence. One that the players know only by a title has no such name, and is left to its caption. */
export function placeInProse(naming: Naming, site: string, scenery: string | null): string | null {
  const { title, known, scenery: others } = shapedSite(naming, site);
  return entryOf(others, scenery ?? "")?.title || (title && !known) ? null : mark("place", site);
}

/** Like creatures share a name, which is said once. */
export function namesOf(marks: readonly string[]): string {
  return andList([...new Set(marks)]);
}

function whoOf({ hero }: Moment): string {
  return hero ? mark("hero", hero) : mark("words", "the party");
}

/** What someone did, to follow their name. */
function predicateOf({ content }: Naming, { cast }: Chapter, { kind, what, foes }: Moment, vary: Vary): string {
  const them = namesOf(foes.flatMap((key) => cast[key] ?? []));
  switch (kind) {
    case "deed":
      return withNames(entryOf(content.deeds, what)?.did ?? "");
    case "felled":
      return vary(kind, `brought down ${them}`, `got the better of ${them}`, `laid ${them} low`);
    case "survived":
      return vary(kind, `lived through a fight with ${them}`, `came out of a fight with ${them} alive`);
    case "find":
      return vary(kind, `came by ${what}`, `got hold of ${what}`);
    case "death":
      return them ? vary(kind, `died fighting ${them}`, `stood against ${them}, and died`) : "met with death";
  }
}

function tell(naming: Naming, chapter: Chapter, moments: readonly Moment[], place: string | null, vary: Vary): string {
  const [first, second] = moments.map((each) => ({ who: whoOf(each), did: predicateOf(naming, chapter, each, vary) }));
  if (!first) return "";
  const { who } = first;
  const isOneBreath = second?.who === who && !/,| and /.test(first.did + second.did);
  const did = isOneBreath ? `${first.did} and ${second.did}` : first.did;
  const opening = place
    ? vary(
        "place",
        `The way led to ${place}, where ${who} ${did}.`,
        `Then there was ${place}. That was where ${who} ${did}.`,
        chapter.heroes.length > 1
          ? `When the party reached ${place}, ${who} ${did}.`
          : `On reaching ${place}, ${who} ${did}.`,
        `Remember ${place}? There ${who} ${did}.`,
        `And ${place} was where ${who} ${did}.`,
      )
    : `${vary("nowhere", "Along the way,", "Later,", "There came a moment when")} ${who} ${did}.`;
  return sentences(
    opening,
    second &&
      !isOneBreath &&
      `${vary("then", "Before it was over,", "In the same place,")} ${second.who} ${second.did}.`,
  );
}

/** An edit may have taken a deed's wording away. A deed that names a foe already tells of the fight. */
function worthTelling(naming: Naming, { moments, cast }: Chapter): Moment[] {
  const didOf = ({ kind, what }: Moment): string =>
    kind === "deed" ? filledIn(naming, withNames(entryOf(naming.content.deeds, what)?.did ?? "")) : "";
  const told = moments.filter((each) => each.isTold && (each.kind !== "deed" || didOf(each)));
  const deeds = told.map(didOf).join(" ").toLowerCase();
  const isRepeat = ({ kind, foes }: Moment): boolean =>
    kind !== "death" && foes.some((key) => deeds.includes(filledIn(naming, cast[key] ?? "").toLowerCase()));
  const fresh = told.filter((each) => !isRepeat(each));
  const best = fresh.toSorted((one, other) => other.weight - one.weight).slice(0, MOMENTS_A_BEAT);
  return fresh.filter((each) => best.includes(each));
}

function episodeOf(query: Query, chapter: Chapter): Episode[] {
  const { site, backdrop, heroes, names } = chapter;
  const { content, dream } = query;
  const creature = { ...dream.names.creature, ...names };
  const hero = dream.heroes.find(({ id }) => heroes.includes(id));
  const naming: Naming = { content, hero, dream: { ...dream, names: { ...dream.names, creature } } };
  const moments = worthTelling(naming, chapter);
  if (!hero || moments.length === 0) return [];
  const seen = entryOf(content.manifest.sites, site) ? backdrop : null;
  return [
    {
      title: seen ? siteTitle(naming, site, seen.scenery) : "",
      picture: seen?.picture ?? null,
      weight: weightOf({ moments }),
      who: moments.flatMap((each) => each.hero ?? []),
      tell: (vary) =>
        filledIn(naming, tell(naming, chapter, moments, seen && placeInProse(naming, site, seen.scenery), vary)),
    },
  ];
}

/** For a save from before the chronicle, which knows what a hero has beaten and how often they died, but not where. */
function recordOf(query: Query): Episode[] {
  const { id, name, beaten, deaths } = query.hero;
  const did = [
    ...(beaten.length > 0 ? [`got the better of ${andList(beaten.slice(-MOMENTS_A_BEAT))}`] : []),
    ...(deaths > 0 ? [`met with death${deaths > 1 ? " more than once" : ""}`] : []),
  ];
  if (query.isUntold || did.length === 0) return [];
  const text = `Along the way, ${name} ${did.join(", and ")}.`;
  return [{ title: "", picture: null, weight: did.length, who: [id], tell: () => filledIn(query, text) }];
}

/** What the table has heard happen tonight, in order. */
export function episodesOf(query: Query): Episode[] {
  const { chronicle = [] } = query.dream;
  const unchronicled = query.everyone.filter(({ hero }) => !chronicle.some(({ heroes }) => heroes.includes(hero.id)));
  return [...unchronicled.flatMap(recordOf), ...chronicle.flatMap((chapter) => episodeOf(query, chapter))];
}
