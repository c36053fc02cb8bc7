import { type Chart, COVERAGE, type CoveragePoint, type Way } from "../../../engine/coverage.js";
import { divertsIn } from "../../../ink/diverts.js";
import type { Adventure } from "../adventure/adventure.js";
import { runsOf } from "../adventure/spans.js";
import { meetingsOf } from "../journey.js";
import { siteLabel } from "../names.js";
import { choiceNamesAt, perStory } from "./survey.js";

// What an adventure holds, read from its files and not from play.

export const divertsAt = perStory((_, json) => divertsIn(json));

function sitesOf({ manifest }: Adventure): string[] {
  return [...new Set([manifest.first, ...Object.keys(manifest.sites)])];
}

export function coverageOf(adventure: Adventure): CoveragePoint[] {
  // The rules give the others, and it is no fault if nobody dies or is left at dawn.
  const declared = Object.entries(adventure.manifest.endings).flatMap(([id, { at }]) => (at ? [] : [id]));
  const endings = [...declared, ...adventure.uses.endings.map((written) => adventure.endingCalled(written))];
  return [
    ...sitesOf(adventure).flatMap((site): CoveragePoint[] => [
      [COVERAGE.scene, site],
      ...meetingsOf(adventure, site).map((meeting): CoveragePoint => ["meetings", meeting]),
      ...[...choiceNamesAt(adventure, site).values()].map((choice): CoveragePoint => [COVERAGE.choice, choice]),
    ]),
    ...endings.map((id): CoveragePoint => ["endings", id]),
  ];
}

export function hasAnEnding(adventure: Adventure): boolean {
  const mayRunOut = (site: string): boolean => !adventure.isDream && !adventure.isCharted(site);
  const names = (site: string): boolean => divertsAt(adventure, site).all.some(({ to }) => to === "ending");
  return sitesOf(adventure).some((site) => mayRunOut(site) || names(site));
}

function waysFrom(adventure: Adventure, from: string): Way[] {
  const byCard = runsOf(adventure.chartRow(from));
  const sendings = divertsAt(adventure, from).all.filter(({ to }) => to === "go");
  return sitesOf(adventure).flatMap((to): Way[] => {
    const spans = byCard.flatMap(({ span, gives }) => (gives === to ? [span] : []));
    const sent = sendings.filter(({ args: [site] }) => String(site).toLowerCase() === to.toLowerCase());
    const values = [...new Set(sent.flatMap(({ args }) => args.slice(1).map(Number)))].sort((a, b) => a - b);
    return [
      ...(spans.length > 0 ? [{ from, to, label: spans.join(", "), byStory: false }] : []),
      ...(sent.length > 0 ? [{ from, to, label: values.join(", "), byStory: true }] : []),
    ];
  });
}

export function chartOf(adventure: Adventure): Chart {
  return {
    sites: sitesOf(adventure).map((id) => ({ id, name: siteLabel({ adventure }, id) })),
    ways: sitesOf(adventure).flatMap((site) => waysFrom(adventure, site)),
  };
}
