import { type Chart, COVERAGE, type CoveragePoint, type Way } from "../../../engine/coverage.js";
import { divertsIn } from "../../../ink/diverts.js";
import { meetingsOf } from "../commands/journey.js";
import { choiceNamesAt, memoizeByStory } from "../commands/story/choices-seen.js";
import type { Content } from "../content/content.js";
import { runsOf } from "../content/spans.js";
import { siteLabel } from "../queries/names.js";

// What an adventure holds, read from its files and not from play.

export const divertsAt = memoizeByStory((_, json) => divertsIn(json));

function sitesOf({ manifest }: Content): string[] {
  return [...new Set([manifest.first, ...Object.keys(manifest.sites)])];
}

export function coverageOf(content: Content): CoveragePoint[] {
  // The rules give the others, and it is no fault if nobody dies or is left at dawn.
  const declared = Object.entries(content.manifest.endings).flatMap(([id, { at }]) => (at ? [] : [id]));
  const endings = [...declared, ...content.uses.endings.map((written) => content.endingCalled(written))];
  return [
    ...sitesOf(content).flatMap((site): CoveragePoint[] => [
      [COVERAGE.scene, site],
      ...meetingsOf(content, site).map((meeting): CoveragePoint => ["meetings", meeting]),
      ...[...choiceNamesAt(content, site).values()].map((choice): CoveragePoint => [COVERAGE.choice, choice]),
    ]),
    ...endings.map((id): CoveragePoint => ["endings", id]),
  ];
}

export function hasAnEnding(content: Content): boolean {
  const mayRunOut = (site: string): boolean => !content.isDream && !content.isCharted(site);
  const names = (site: string): boolean => divertsAt(content, site).all.some(({ to }) => to === "ending");
  return sitesOf(content).some((site) => mayRunOut(site) || names(site));
}

function waysFrom(content: Content, from: string): Way[] {
  const byCard = runsOf(content.chartRow(from));
  const sendings = divertsAt(content, from).all.filter(({ to }) => to === "go");
  return sitesOf(content).flatMap((to): Way[] => {
    const spans = byCard.flatMap(({ span, gives }) => (gives === to ? [span] : []));
    const sent = sendings.filter(({ args: [site] }) => String(site).toLowerCase() === to.toLowerCase());
    const values = [...new Set(sent.flatMap(({ args }) => args.slice(1).map(Number)))].sort((a, b) => a - b);
    return [
      ...(spans.length > 0 ? [{ from, to, label: spans.join(", "), byStory: false }] : []),
      ...(sent.length > 0 ? [{ from, to, label: values.join(", "), byStory: true }] : []),
    ];
  });
}

export function chartOf(content: Content): Chart {
  return {
    sites: sitesOf(content).map((id) => ({ id, name: siteLabel({ content }, id) })),
    ways: sitesOf(content).flatMap((site) => waysFrom(content, site)),
  };
}
