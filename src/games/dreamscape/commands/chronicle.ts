// Keeps the few things that a recap will tell. It compares a scene before and after a turn, so no rule has to report
// to it, and a result that is overruled takes its moments with it.
import { entryOf } from "../../../util/input.js";
import { mark } from "../content/marks.js";
import { seenIn, unnumbered, withArticle } from "../queries/names.js";
import { backdropAt } from "../queries/shapes.js";
import type { Query } from "../query.js";
import type { Chapter, Dream, Held, Hero, Moment, Scene } from "../state.js";

// Every step saves the chronicle, so it holds little more than one recap can use.
const CHAPTERS_KEPT = 8;
const MOMENTS_KEPT = 3;

const WEIGHTS = { death: 8, felled: 4, survived: 3, find: 1 };
/** A deed of weight 2 counts as much as a fight won. */
const DEED_BONUS = 2;

/** The `what` of a death that was not the end. */
export const WOKE = "woke";

/** A scene as a turn found it. `scene` and `hero` are the draft's own, and so show what has changed since. */
export interface Outset {
  id: string;
  scene: Scene;
  heroes: { hero: Hero; deeds: number; deaths: number }[];
  items: string[];
  standing: number[];
  foes: number[];
}

export function outsetOf({ scene, party }: Query): Outset {
  return {
    id: `${party[0]?.id} ${scene.site} ${party[0]?.visits[scene.site]}`,
    scene,
    heroes: party.map((hero) => ({ hero, deeds: hero.deeds.length, deaths: hero.deaths })),
    items: party.flatMap(({ gear }) => gear.map(({ id }) => id)),
    standing: scene.creatures.flatMap(({ key, health }) => (health === "standing" ? [key] : [])),
    foes: [...(scene.fight?.foes ?? [])],
  };
}

function believedName({ content }: Query, { id, name, seems }: Held): string {
  const believed = seems ? entryOf(content.manifest.items, seems)?.name : name;
  return mark("words", withArticle(believed ?? id));
}

function momentsSince(query: Query, outset: Outset, player: string | undefined): Moment[] {
  const { scene, heroes, items, standing } = outset;
  const moments: Moment[] = [];
  const add = (kind: Moment["kind"], hero: string | null, weight: number, what = "", foes: number[] = []): void =>
    void moments.push({ kind, hero, weight, what, foes, isTold: false });
  const seen = seenIn(scene).filter(({ presence }) => presence !== "hidden");
  const fought = seen.filter(({ key }) => outset.foes.includes(key));
  const foes = fought.map(({ key }) => key);
  const isThere = query.scene === scene;
  const alone = heroes.length === 1 ? heroes[0]?.hero.id : undefined;

  const felled = seen.flatMap(({ key, health }) => (health !== "standing" && standing.includes(key) ? [key] : []));
  if (felled.length > 0) add("felled", alone ?? player ?? null, WEIGHTS.felled, "", felled);
  for (const { hero, deeds, deaths } of heroes) {
    for (const id of hero.deeds.slice(deeds)) {
      const deed = entryOf(query.content.deeds, id);
      if (deed?.did) add("deed", hero.id, deed.weight + DEED_BONUS, id);
    }
    // A new journey hands out the starting gear again, which is no find.
    const found = isThere && hero.gear.findLast(({ id }) => !items.includes(id));
    if (found) add("find", hero.id, WEIGHTS.find, believedName(query, found));
    if (hero.deaths > deaths) add("death", hero.id, WEIGHTS.death, hero.ending ? "" : WOKE, foes);
  }
  const isUndecided = foes.length > 0 && fought.every(({ health }) => health === "standing");
  const isAnyDead = heroes.some(({ hero, deaths }) => hero.deaths > deaths || hero.slain || hero.ending);
  if (isUndecided && !isAnyDead && !(isThere && scene.fight))
    add("survived", alone ?? null, WEIGHTS.survived, "", foes);
  return moments;
}

function withMoment(moments: readonly Moment[], moment: Moment): Moment[] {
  const { kind, hero, what } = moment;
  const same = moments.find((each) => each.kind === kind && each.hero === hero && each.what === what);
  const foes = [...new Set([...(same?.foes ?? []), ...moment.foes])];
  const all = [...moments.filter((each) => each !== same), { ...moment, foes }];
  const lightest = all.reduce((least, each) => (each.weight < least.weight ? each : least));
  return all.length > MOMENTS_KEPT ? all.filter((each) => each !== lightest) : all;
}

export function weightOf({ moments }: Pick<Chapter, "moments">): number {
  return Math.max(...moments.map(({ weight }) => weight)) + (moments.length - 1) / MOMENTS_KEPT;
}

/** Drops the lightest of the older chapters, and if it can, not one that is a hero's only mention. */
function pruned(chapters: Chapter[]): Chapter[] {
  if (chapters.length <= CHAPTERS_KEPT) return chapters;
  const older = chapters.slice(0, -1).sort((one, other) => weightOf(one) - weightOf(other));
  const isSpare = (chapter: Chapter): boolean =>
    chapter.moments.every(({ hero }) =>
      chapters.some((other) => other !== chapter && other.moments.some((each) => each.hero === hero)),
    );
  const dropped = older.find(isSpare) ?? older[0];
  return chapters.filter((each) => each !== dropped);
}

/** The Narrator may rename a creature for as long as its scene lasts. */
function nameCast(query: Query, scene: Scene, chapter: Chapter): void {
  for (const creature of seenIn(scene)) {
    const { key, kind, name, native, presence } = creature;
    if (presence === "hidden") continue;
    if (chapter.moments.some(({ foes }) => foes.includes(key))) chapter.cast[key] = unnumbered(query, creature);
    if (native && kind && name) chapter.names[kind] = name;
  }
}

/** Adds what a turn has brought about, as yet untold. `player` is whoever played a card in it. */
export function chronicle(query: Query, outset: Outset, player: string | undefined): void {
  const { dream } = query;
  const { id, scene } = outset;
  const moments = momentsSince(query, outset, player);
  let chapter = dream.chronicle?.find((each) => each.id === id);
  if (moments.length > 0) {
    const heroes = outset.heroes.map(({ hero }) => hero.id);
    chapter ??= { id, site: scene.site, heroes, backdrop: null, cast: {}, names: {}, moments: [] };
    chapter.backdrop = scene.onTv ?? null;
    chapter.moments = moments.reduce(withMoment, chapter.moments);
    if (!dream.chronicle?.includes(chapter)) dream.chronicle = pruned([...(dream.chronicle ?? []), chapter]);
  }
  if (chapter) nameCast(query, scene, chapter);
}

/** The table has now heard all that has happened to this hero. */
export function markTold({ chronicle: chapters = [] }: Dream, { id }: Hero): void {
  for (const { heroes, moments } of chapters) if (heroes.includes(id)) for (const each of moments) each.isTold = true;
}

/** Notes the backdrop that is on the TV, which is the only one that a recap may show of this scene. */
export function markShown(query: Query): void {
  const { site, scenery } = query.scene;
  query.scene.onTv = { scenery, picture: query.content.pictureId(backdropAt(query, site, scenery).picture) };
}
