import { entryOf } from "../../../util/input.js";
import { memoize } from "../../../util/memoize.js";
import type { Adventure } from "../adventure/adventure.js";
import { storyFileOf } from "../adventure/adventure.js";
import type { Section } from "../adventure/outline.js";
import { runsOf, type Spans } from "../adventure/spans.js";
import type { Scores } from "../fate/abilities.js";
import { filledIn, kindLabel, type Naming, siteLabel, siteTitle } from "../names.js";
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

export interface Renaming {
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

function outlineAt(adventure: Adventure, site: string): Section[] {
  return adventure.story(storyFileOf(site, adventure.site(site))).outline;
}

function guideFrom(naming: Naming, sections: readonly Section[]): GuideLine[] {
  return sections
    .flatMap(({ entries }) => entries)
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
  const outline = outlineAt(naming.adventure, site);
  const knots = [...kinds.map((kind) => `notes_${kind.replaceAll("-", "_")}`), "notes"];
  return guideFrom(
    naming,
    knots.flatMap((name) => outline.filter(({ knot }) => knot === name)),
  );
}

function frameOf({ adventure }: Naming): Section[] {
  return adventure.manifest.frame ? adventure.story(adventure.manifest.frame).outline : [];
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
    entries: section.entries.map((entry) => ({ ...entry, text: filledIn(naming, entry.text) })),
  }));
}

function meetingsAt(naming: Naming, site: string): Meeting[] {
  const { adventure } = naming;
  const runs = runsOf(adventure.site(site).meetings);
  if (!runs.some(({ gives }) => gives)) return [];
  return runs.map(({ span, gives }) => {
    if (!gives) return { span, creature: null };
    const { co, ph, es, dmg, def, portrait, traits, note, ...kind } = adventure.kind(gives);
    const creature = {
      ...{ co, ph, in: kind.in, es, dmg, def },
      name: kindLabel(naming, gives),
      portrait: adventure.pictureId(portrait),
      traits: [...traitsInWords(traits), ...(note ? [note] : [])],
      vision: traits.vision ?? false,
    };
    return { span, creature };
  });
}

function listNames(naming: Naming): BookView["names"] {
  const { adventure, dream } = naming;
  const given = (what: "site" | "creature", id: string): string => entryOf(dream?.names[what] ?? {}, id) ?? "";
  return {
    site: Object.keys(adventure.manifest.sites).map((id) => ({
      id,
      name: siteLabel(naming, id),
      usual: siteLabel({ adventure }, id),
      given: given("site", id),
    })),
    creature: Object.keys(adventure.manifest.creatures).map((id) => ({
      id,
      name: kindLabel(naming, id),
      usual: kindLabel({ adventure }, id),
      given: given("creature", id),
    })),
  };
}

const usualNames = memoize((adventure: Adventure) => listNames({ adventure }));

export function namesOf(naming: Naming): BookView["names"] {
  const isRenamed = Object.values(naming.dream?.names ?? {}).some((names) => Object.keys(names).length > 0);
  return isRenamed ? listNames(naming) : usualNames(naming.adventure);
}

export function bookOf(naming: Naming): BookView {
  const { adventure } = naming;
  return {
    title: adventure.manifest.title,
    frame: readable(naming, frameOf(naming)),
    sites: Object.entries(adventure.manifest.sites).map(([id, site]) => ({
      id,
      name: siteLabel(naming, id),
      title: siteTitle(naming, id, null),
      picture: adventure.pictureId(site.picture),
      ways: waysBy(naming, adventure.chartRow(id)),
      meetings: meetingsAt(naming, id),
      guide: guideFrom(naming, outlineAt(adventure, id).filter(isGuide)),
      sections: readable(
        naming,
        outlineAt(adventure, id).filter((section) => !isGuide(section)),
      ),
    })),
    names: namesOf(naming),
  };
}
