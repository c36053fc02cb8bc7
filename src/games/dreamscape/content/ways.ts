import type { Fault } from "../../../util/faults.js";
import { memoize } from "../../../util/memoize.js";
import type { Draft, YamlDraft } from "../../../util/yaml.js";
import { entriesOf } from "./check.js";
import type { Manifest } from "./manifest.js";
import type { Examined } from "./story.js";
import type { Vocabulary } from "./vocabulary.js";

// Whether heroes can get to each site, and away again. A misspelt site counts as the one that was meant.

const codeOf = memoize(({ files }: Examined): string =>
  [...files.values()].flatMap((lines) => lines.map(({ bare }) => bare)).join("\n"),
);

const sitesNamedIn = memoize((story: Examined) =>
  [...codeOf(story).matchAll(/->\s*go(?:_to)?\s*\(\s*(?:"([^"{]*)"\s*[,)])?/g)].map(([, site]) => site),
);

/** Where a story sends heroes by name. */
export function sentTo(story: Examined | undefined, sites: readonly string[]): string[] {
  const named = story ? sitesNamedIn(story) : [];
  if (named.every((site) => site !== undefined)) return named;
  // A site that is worked out as the story runs is most likely one that the story mentions.
  const code = codeOf(story as Examined)
    .toLowerCase()
    .replaceAll(" ", "-");
  const mentioned = sites.filter((site) => code.includes(`"${site}"`));
  return mentioned.length > 0 ? mentioned : [...sites];
}

/** The sites that heroes may be at without coming from another. */
export function startsOf(manifest: Draft<Manifest>): (string | undefined)[] {
  const hurried = entriesOf(manifest.lengths).map(([, { hurry }]) => hurry?.to);
  return [manifest.first, manifest.wake, manifest.dawn, ...hurried];
}

export function reachedFrom(starts: readonly string[], ways: ReadonlyMap<string, readonly string[]>): Set<string> {
  const reached = new Set(starts);
  for (const site of reached) for (const next of ways.get(site) ?? []) reached.add(next);
  return reached;
}

export function wayWarnings(
  { draft: manifest = {}, faultAt, isUnsure }: YamlDraft<Manifest>,
  stories: ReadonlyMap<string, Examined>,
  vocabulary: Vocabulary,
): Fault[] {
  const sites = vocabulary.known("a site");
  const meant = (names: readonly (string | undefined)[]): string[] =>
    names.flatMap((name) => (name && vocabulary.meant("a site", name)) || []);
  const rows = new Map(Object.entries(manifest.chart ?? {}).map(([id, row]) => [meant([id])[0] ?? id, { id, row }]));
  const charted = (site: string): (string | undefined)[] => Object.values(rows.get(site)?.row ?? {});
  const isRowUnsure = (site: string): boolean => {
    const { id, row } = rows.get(site) ?? {};
    return (
      isUnsure("chart") || (id !== undefined && (isUnsure("chart", id) || Object.values(row ?? {}).includes(undefined)))
    );
  };
  const ways = new Map(sites.map((site) => [site, meant([...charted(site), ...sentTo(stories.get(site), sites)])]));
  const reached = reachedFrom(meant(startsOf(manifest)), ways);
  const isKnown = meant([manifest.first]).length > 0 && !isUnsure("sites") && ![...reached].some(isRowUnsure);
  const lost = new Map(
    sites.filter((site) => isKnown && !reached.has(site)).map((site) => [site, reachedFrom([site], ways)]),
  );
  // Putting one lost site on the chart brings back all that it leads to.
  const isBehind = (site: string, other: string): boolean =>
    Boolean(lost.get(other)?.has(site)) && (!lost.get(site)?.has(other) || sites.indexOf(other) < sites.indexOf(site));
  const unreached = [...lost.keys()].filter((site) => ![...lost.keys()].some((other) => isBehind(site, other)));

  function isDeadEnd(site: string): boolean {
    const story = stories.get(site);
    if (!story?.isWhole || isRowUnsure(site) || charted(site).some((next) => meant([next])[0] !== site)) return false;
    // With no row, a card or -> END ends the game, and so does the last choice of a story that is one site with no hub.
    const code = codeOf(story);
    if (
      !rows.has(site) &&
      (/->\s*(END|drift|leave|leave_by)\b/.test(code) || (sites.length === 1 && !/^\s*==+\s*hub\b/m.test(code)))
    )
      return false;
    const wakes = /->\s*wake\b/.test(code) && site !== (manifest.wake ?? manifest.first);
    return !wakes && !/->\s*(go|go_to|ending|die)\b/.test(code);
  }

  return [
    ...unreached.map((site) =>
      faultAt(
        ["sites", site],
        `Nobody can reach "${site}". Put it in a row of the chart, or send heroes there with -> go("${site}", 1).`,
      ),
    ),
    ...sites
      .filter(isDeadEnd)
      .map((site) =>
        faultAt(
          ["sites", site],
          `"${site}" is a dead end. Give it a row of the chart that leads elsewhere, or -> go(...) or -> ending(...) in its story.`,
        ),
      ),
  ];
}
