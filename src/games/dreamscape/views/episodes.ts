import type { Episode, Vary } from "../../../engine/recap.js";
import { andList, sentences, uncapitalised } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import { WOKE, weightOf } from "../commands/chronicle.js";
import { mark, marksIn, withNames } from "../content/marks.js";
import { filledIn, siteTitle } from "../queries/names.js";
import { type Naming, renamed, shapedSite } from "../queries/shapes.js";
import type { Query } from "../query.js";
import type { Chapter, Moment } from "../state.js";

const FOES_NAMED = 2;

/** A title with no article may be any kind of phrase, and so is left to its caption. */
function phraseFor(naming: Naming, site: string, scenery: string | null): string | null {
  const { title, known, scenery: others } = shapedSite(naming, site);
  const disguise = entryOf(others, scenery ?? "")?.title;
  if (!disguise && (!title || renamed(naming, "site", site))) return mark("place", site);
  const shown = siteTitle(naming, site, scenery);
  if (/^(?:The|An?) /.test(shown)) return mark("words", uncapitalised(shown));
  return known && !disguise ? mark("place", site) : null;
}

/** A site in mid-sentence. One that is named from a hero's past is as it was typed, and may say "you" or "my". */
export function placeInProse(naming: Naming, site: string, scenery: string | null): string | null {
  const [phrase, typed] = [phraseFor(naming, site, scenery), naming.hero?.past.place.toLowerCase()];
  return phrase && typed && filledIn(naming, phrase).toLowerCase().includes(typed) ? null : phrase;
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
    moments.at(-1)?.what === WOKE &&
      vary(WOKE, "That should have been the end, but it was not.", "Death did not stick."),
  );
}

/** The weightiest of what has been told, with no creature named twice. An edit may have taken a deed's wording away. */
function worthTelling(naming: Naming, { moments, cast }: Chapter): Moment[] {
  const didOf = ({ what }: Moment): string => withNames(entryOf(naming.content.deeds, what)?.did ?? "");
  const namedIn = (moment: Moment): string[] =>
    moment.kind === "deed" ? marksIn(didOf(moment)) : moment.foes.flatMap((key) => cast[key] ?? []);
  const told = moments.filter((each) => each.isTold && (each.kind !== "deed" || didOf(each)));
  // A deed often is the find, or the fight, and says it better.
  const hasDeed = told.some(({ kind }) => kind === "deed");
  const rank = ({ kind, weight }: Moment): number => (hasDeed && kind !== "deed" && kind !== "death" ? 0 : weight);
  const [best, ...rest] = told.toSorted((one, other) => rank(other) - rank(one));
  if (!best) return [];
  const isFresh = (each: Moment): boolean =>
    (rank(each) > 0 || each.hero !== best.hero) && !namedIn(each).some((name) => namedIn(best).includes(name));
  const next = rest.find((each) => each.kind === "death" || isFresh(each));
  return told.filter((each) => each === best || each === next);
}

function gistOf(moments: readonly Moment[]): string {
  const { kind, what } = moments.reduce((best, each) => (each.weight > best.weight ? each : best));
  return `${kind} ${what}`;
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
      gist: gistOf(moments),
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
    ...(beaten.length > 0 ? [`got the better of ${andList(beaten.slice(-FOES_NAMED))}`] : []),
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
