import { entryOf } from "../../../util/input.js";
import { memoize } from "../../../util/memoize.js";
import type { Content } from "../content/content.js";
import { storyFileOf } from "../content/content.js";
import type { Section } from "../content/outline.js";
import { runsOf, type Spans } from "../content/spans.js";
import { filledIn, kindLabel, siteLabel, siteTitle } from "../queries/names.js";
import type { Naming } from "../queries/shapes.js";
import type { Scores } from "../rules/abilities.js";
import { traitsInWords } from "./creatures.js";

export interface Way {
  span: string;
  site: string;
  name: string;
}

/** A note of the form "Play it: slowly." */
export interface GuideLine {
  lead: string;
  text: string;
}

interface Meeting {
  span: string;
  creature: (Scores & { name: string; portrait: string | null; traits: string[]; vision: boolean }) | null;
}

interface Renaming {
  id: string;
  name: string;
  /** What it is called unless renamed, and what it has been renamed to, if anything. */
  usual: string;
  given: string;
}

export interface BookView {
  title: string;
  frame: Section[];
  sites: {
    id: string;
    name: string;
    title: string;
    picture: string | null;
    ways: Way[];
    meetings: Meeting[];
    guide: GuideLine[];
    sections: Section[];
  }[];
  names: { site: Renaming[]; creature: Renaming[] };
}

export function waysBy(naming: Naming, row: Spans): Way[] {
  return runsOf(row).flatMap(({ span, gives }) =>
    gives ? [{ span, site: gives, name: siteLabel(naming, gives) }] : [],
  );
}

function outlineAt(content: Content, site: string): Section[] {
  return content.story(storyFileOf(site, content.site(site))).outline;
}

/** At a table, a note that rests on a setting is shown without its condition, or not at all. */
function inForce(entries: Section["entries"], settings: Record<string, number>): Section["entries"] {
  let hiddenBelow = Number.POSITIVE_INFINITY;
  return entries.filter(({ setting, depth }) => {
    if (depth > hiddenBelow) return false;
    hiddenBelow = setting && !entryOf(settings, setting) ? depth : Number.POSITIVE_INFINITY;
    return !setting;
  });
}

function guideFrom(naming: Naming, sections: readonly Section[]): GuideLine[] {
  const { length } = naming;
  return sections
    .flatMap(({ entries }) => (length ? inForce(entries, length.settings) : entries))
    .map(({ text }) => {
      const [, lead = "", rest = text] = /^([^:.]{1,40}):\s+(.*)$/.exec(text) ?? [];
      return { lead: filledIn(naming, lead), text: filledIn(naming, rest) };
    });
}

function isGuide({ knot }: Section): boolean {
  return /^notes(_|$)/.test(knot);
}

/** A site's `notes` knot, after the `notes_<creature>` knot of each of these creatures. */
export function guideTo(naming: Naming, site: string, kinds: readonly string[]): GuideLine[] {
  const outline = outlineAt(naming.content, site);
  const knots = [...kinds.map((kind) => `notes_${kind.replaceAll("-", "_")}`), "notes"];
  return guideFrom(
    naming,
    knots.flatMap((name) => outline.filter(({ knot }) => knot === name)),
  );
}

function frameOf({ content }: Naming): Section[] {
  return content.manifest.frame ? content.story(content.manifest.frame).outline : [];
}

export function briefingOf(naming: Naming): GuideLine[] {
  return guideFrom(
    naming,
    frameOf(naming).filter(({ knot }) => knot === "briefing"),
  );
}

function readable(naming: Naming, sections: readonly Section[]): Section[] {
  return sections.map((section) => ({
    ...section,
    entries: section.entries.map((entry) => ({
      action: "",
      instead: false,
      ...entry,
      text: filledIn(naming, entry.text),
    })),
  }));
}

function meetingsAt(naming: Naming, site: string): Meeting[] {
  const { content } = naming;
  const runs = runsOf(content.site(site).meetings);
  if (!runs.some(({ gives }) => gives)) return [];
  return runs.map(({ span, gives }) => {
    if (!gives) return { span, creature: null };
    const { co, ph, es, dmg, def, portrait, traits, note, ...kind } = content.kind(gives);
    const creature = {
      ...{ co, ph, in: kind.in, es, dmg, def },
      name: kindLabel(naming, gives),
      portrait: content.pictureId(portrait),
      traits: [...traitsInWords(traits), ...(note ? [note] : [])],
      vision: traits.vision ?? false,
    };
    return { span, creature };
  });
}

function listNames(naming: Naming): BookView["names"] {
  const { content, dream } = naming;
  const given = (what: "site" | "creature", id: string): string => entryOf(dream?.names[what] ?? {}, id) ?? "";
  return {
    site: Object.keys(content.manifest.sites).map((id) => ({
      id,
      name: siteLabel(naming, id),
      usual: siteLabel({ content }, id),
      given: given("site", id),
    })),
    creature: Object.keys(content.manifest.creatures).map((id) => ({
      id,
      name: kindLabel(naming, id),
      usual: kindLabel({ content }, id),
      given: given("creature", id),
    })),
  };
}

const usualNames = memoize((content: Content) => listNames({ content }));

export function namesOf(naming: Naming): BookView["names"] {
  const isRenamed = Object.values(naming.dream?.names ?? {}).some((names) => Object.keys(names).length > 0);
  return isRenamed ? listNames(naming) : usualNames(naming.content);
}

export function bookOf(naming: Naming): BookView {
  const { content } = naming;
  return {
    title: content.manifest.title,
    frame: readable(naming, frameOf(naming)),
    sites: Object.entries(content.manifest.sites).map(([id, site]) => ({
      id,
      name: siteLabel(naming, id),
      title: siteTitle(naming, id, null),
      picture: content.pictureId(site.picture),
      ways: waysBy(naming, content.chartRow(id)),
      meetings: meetingsAt(naming, id),
      guide: guideFrom(naming, outlineAt(content, id).filter(isGuide)),
      sections: readable(
        naming,
        outlineAt(content, id).filter((section) => !isGuide(section)),
      ),
    })),
    names: namesOf(naming),
  };
}
