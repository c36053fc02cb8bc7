import { entryOf } from "../../../util/input.js";
import type { Content } from "../content/content.js";
import type { Backdrop, Kind, Site } from "../content/manifest.js";
import type { Creature, Dream, Hero, Scene } from "../state.js";

// A shape changes the words and pictures of a site or a creature, and never a number.

/** What names and shapes depend on. The book has no hero, and before a table is made, no dream. */
export interface Naming {
  content: Content;
  dream?: Pick<Dream, "names" | "pronouns" | "heroes"> | undefined;
  scene?: Scene | undefined;
  hero?: Hero | undefined;
  length?: { settings: Record<string, number> } | undefined;
}

export type Shaped = keyof Dream["names"];

export function renamed({ dream }: Naming, what: Shaped, id: string): string | undefined {
  return dream && entryOf(dream.names[what], id);
}

/** What the Narrator has called the story's own creature of this kind, in this scene or for the whole table. */
export function givenName(naming: Naming, kind: string): string | undefined {
  const own = naming.scene?.creatures.find((each) => each.native && each.kind === kind);
  return own?.name ?? renamed(naming, "creature", kind);
}

export function entryFor({ manifest }: Content, what: Shaped, id: string): Site | Kind | undefined {
  return what === "site" ? entryOf(manifest.sites, id) : entryOf(manifest.creatures, id);
}

function wordsOf(text: string): string {
  return ` ${text
    .toLowerCase()
    .match(/\p{L}+/gu)
    ?.join(" ")} `;
}

/** The shape that a phrase names. Of two, it is the later: "the mill house" is a house. */
function shapeNamedBy(shapes: Record<string, { words: string[] }>, phrase: string): string | undefined {
  const typed = wordsOf(phrase);
  const found = Object.entries(shapes).flatMap(([id, { words }]) =>
    [id, ...words].map(wordsOf).flatMap((word) => {
      const place = typed.indexOf(word);
      return place < 0 ? [] : [{ id, end: place + word.length, length: word.length }];
    }),
  );
  return found.sort((one, other) => other.end - one.end || other.length - one.length)[0]?.id;
}

/** The id of its shape for this hero. A creature that has been renamed to another kind of thing has none. */
export function shapeOf(naming: Naming, what: Shaped, id: string): string | null {
  const { content, hero } = naming;
  const { shapes = {}, shapesBy } = entryFor(content, what, id) ?? {};
  const [first] = Object.keys(shapes);
  if (!first) return null;
  const name = what === "site" ? renamed(naming, what, id) : givenName(naming, id);
  const byName = name && shapeNamedBy(shapes, name);
  if (byName) return byName;
  // "Old Tom" is still a cat, but "the goose" is not.
  if (name && what === "creature" && /^(?:(?:[Tt]he|[Aa]n?) )?\p{Ll}/u.test(name)) return null;
  const known = hero && (entryOf(hero.shapes, `${what} ${id}`) ?? (shapesBy && hero.looks[shapesBy]));
  if (known && Object.hasOwn(shapes, known)) return known;
  return (hero && shapesBy && shapeNamedBy(shapes, hero.past[shapesBy])) || first;
}

export function shapedSite(naming: Naming, id: string): Site {
  const site = naming.content.site(id);
  return { ...site, ...entryOf(site.shapes, shapeOf(naming, "site", id) ?? "") } as Site;
}

export function shapedKind(naming: Naming, id: string): Kind | undefined {
  const kind = entryOf(naming.content.manifest.creatures, id);
  if (!kind || Object.keys(kind.shapes).length === 0) return kind;
  const shape = entryOf(kind.shapes, shapeOf(naming, "creature", id) ?? "");
  return { ...kind, ...(shape ?? { portrait: undefined, looks: {} }) } as Kind;
}

/** The kind that a creature passes for, which is its own unless it is in disguise. */
export function apparentKind({ content }: Naming, { kind, look }: Creature): string | null {
  if (!kind) return null;
  return entryOf(entryOf(content.manifest.creatures, kind)?.looks ?? {}, look ?? "")?.like ?? kind;
}

/** Whether the scene's site, or one of its story's creatures as the hero sees it, has this shape. */
export function hasShape(naming: Naming & { scene: Scene }, shape: string): boolean {
  const { site, creatures } = naming.scene;
  const kinds = creatures.flatMap((each) => (each.native && apparentKind(naming, each)) || []);
  return shapeOf(naming, "site", site) === shape || kinds.some((kind) => shapeOf(naming, "creature", kind) === shape);
}

/** A site's backdrop, or one of its other ones. */
export function backdropAt(naming: Naming, site: string, scenery: string | null): Backdrop {
  const { title, picture, accent, sound, scenery: others } = shapedSite(naming, site);
  return { title, picture, accent, sound, ...entryOf(others, scenery ?? "") };
}

/** The id of a creature's picture, as this kind. */
export function portraitOf(naming: Naming, creature: Creature, kind: string | null): string | null {
  const { content } = naming;
  const made = shapedKind(naming, kind ?? "");
  const disguise = entryOf(made?.looks ?? {}, creature.look ?? "")?.portrait;
  return content.pictureId(creature.portrait ?? disguise ?? made?.portrait ?? content.manifest.stranger);
}
