import { capitalised } from "../../../util/english.js";
import { memoize } from "../../../util/memoize.js";
import type { Content } from "../content/content.js";
import type { Extras } from "../content/extras.js";
import { withNames } from "../content/marks.js";
import { hasHeard } from "../queries/memory.js";
import { filledIn, kindLabel, siteLabel } from "../queries/names.js";
import { entryFor, type Shaped, shapeOf } from "../queries/shapes.js";
import type { Query } from "../query.js";

// For a Narrator who improvises.

const OFFERED = 3;

export interface Ideas {
  names: string[];
  strangers: Extras["strangers"];
  complications: string[];
  details: string[];
}

export function ideasOf(query: Query): Ideas {
  const { content, scene, dream } = query;
  const { names, strangers, complications, details } = content.extrasAt(scene.site);
  const inWords = (text: string): string => filledIn(query, withNames(text));
  /** The first few that have not been used tonight, starting from this place in the list. */
  function unused<Item>(items: readonly Item[], textOf: (item: Item) => string, from: number): Item[] {
    const offered: Item[] = [];
    for (let step = 0; step < items.length && offered.length < OFFERED; step++) {
      const item = items[(from + step) % items.length] as Item;
      if (!hasHeard(dream.memory, textOf(item))) offered.push(item);
    }
    return offered;
  }
  // The site's own details and complications come first. Names and strangers suit anywhere, and differ by the scene.
  const anywhere = (scene.number ?? 0) * OFFERED;
  return {
    names: unused(names, String, anywhere),
    strangers: unused(strangers, ({ who }) => who, anywhere),
    complications: unused(complications, inWords, 0).map(inWords),
    details: unused(details, inWords, 0).map(inWords),
  };
}

/** Something in the scene that could take another shape. */
export interface ShapeChoice {
  name: string;
  /** Null for the site. */
  kind: string | null;
  shape: string | null;
  shapes: string[];
}

export function shapeChoicesOf(query: Query): ShapeChoice[] {
  const { content, scene } = query;
  const choice = (what: Shaped, id: string): ShapeChoice => ({
    name: (what === "site" ? siteLabel : kindLabel)(query, id),
    kind: what === "site" ? null : id,
    shape: shapeOf(query, what, id),
    shapes: Object.keys(entryFor(content, what, id)?.shapes ?? {}),
  });
  const creatures = scene.creatures.flatMap(({ kind, native }) => (native && kind ? [choice("creature", kind)] : []));
  return [choice("site", scene.site), ...creatures].filter(({ shapes }) => shapes.length > 1);
}

/** Every portrait that a creature could be given, as its file and a name for it. */
export const portraitsOf = memoize(({ manifest }: Content): [string, string][] => {
  const named = Object.values(manifest.creatures).flatMap(({ name, portrait, shapes }) => [
    [portrait, name],
    ...Object.entries(shapes).map(([id, shape]) => [shape.portrait, shape.name ?? `${name}: ${id.replace("-", " ")}`]),
  ]);
  return [...new Map(named.flatMap(([file, name]) => (file && name ? [[file, capitalised(name)] as const] : [])))];
});
