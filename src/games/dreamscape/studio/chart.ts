import type { ChartDraft } from "../../../engine/authoring.js";
import type { Way } from "../../../engine/coverage.js";
import type { Folder } from "../../../engine/editions.js";
import type { FolderEdit } from "../../../engine/folder-edit.js";
import { entryOf } from "../../../util/input.js";
import { entriesOf } from "../content/check.js";
import { findingsIn, planOf } from "../content/compile.js";
import { runsOf, VALUES, valuesIn } from "../content/spans.js";
import { reachedFrom, sentTo, startsOf } from "../content/ways.js";
import { removeStockExit } from "./templates.js";

/** Where each value leads, from 1 up. A row that has been typed may give a value no site, or two. */
type Leads = string[][];

function leadsFrom(folder: Folder, site: string): Leads | null {
  const row = entryOf(planOf(folder).yaml.draft?.chart ?? {}, site);
  const spans = entriesOf(row);
  return row
    ? VALUES.map((value) => spans.flatMap(([span, to]) => (valuesIn(span).includes(value) ? [to] : [])))
    : null;
}

function runsAmong(sites: readonly (string | undefined)[]): [span: string, site: string][] {
  const spans = Object.fromEntries(sites.flatMap((site, place) => (site ? [[place + 1, site]] : [])));
  return runsOf(spans).flatMap(({ span, gives }) => (gives ? [[span, gives]] : []));
}

function writeRow(edit: FolderEdit, site: string, leads: Leads): void {
  // A Map, since an object would put "10" before "1-9".
  edit.yaml().set(["chart", site], new Map(runsAmong(leads.map(([to]) => to))));
  const file = planOf(edit.folder).sites.get(site);
  if (file) removeStockExit(edit, file);
}

export function chartDraftOf(folder: Folder): ChartDraft {
  const { draft: manifest = {} } = planOf(folder).yaml;
  const { stories } = findingsIn(folder);
  const listed = Object.keys(manifest.sites ?? {});
  const ids = listed.toSorted((one, other) => Number(other === manifest.first) - Number(one === manifest.first));
  const rows = new Map(ids.map((id) => [id, leadsFrom(folder, id)]));
  const ways = ids.flatMap((from): Way[] => {
    const leads = rows.get(from) ?? [];
    const byCard = [...new Set(leads.flat())].map((to) => {
      const runs = runsAmong(leads.map((sites) => sites.find((site) => site === to)));
      return { from, to, label: runs.map(([span]) => span).join(", "), byStory: false };
    });
    const byStory = [...new Set(sentTo(stories.get(from), ids))].map((to) => ({ from, to, label: "", byStory: true }));
    return [...byCard, ...byStory].filter(({ to }) => rows.has(to));
  });
  const onward = new Map(ids.map((id) => [id, ways.flatMap(({ from, to }) => (from === id ? [to] : []))]));
  const reached = reachedFrom(
    startsOf(manifest).flatMap((id) => id ?? []),
    onward,
  );
  const sites = ids.map((id) => ({
    id,
    name: manifest.sites?.[id]?.name ?? id,
    isUnreached: !reached.has(id),
    leads: rows.get(id) ?? null,
  }));
  return { sites, ways };
}

/** Whatever leads nowhere yet, or else the upper half of the widest way's values. */
function fairShareOf(leads: Leads): number[] {
  const gaps = VALUES.filter((value) => !leads[value - 1]?.length);
  if (gaps.length > 0) return gaps;
  const runs = runsAmong(leads.map(([to]) => to)).map(([span]) => valuesIn(span));
  const [widest = []] = runs.sort((one, other) => other.length - one.length);
  return widest.slice(Math.floor(widest.length / 2));
}

export function lead(edit: FolderEdit, from: string, to: string | null, values?: readonly number[]): void {
  const leads = leadsFrom(edit.folder, from) ?? [];
  const taken = values ?? fairShareOf(leads);
  if (to === null) edit.yaml().remove(["chart", from]);
  else
    writeRow(
      edit,
      from,
      VALUES.map((value) => (taken.includes(value) ? [to] : (leads[value - 1] ?? []))),
    );
}

/** Puts a new site on the way out of another, and leads on from it to where that way went. True if it leads on. */
export function linkAfter(edit: FolderEdit, site: string, after: string): boolean {
  const leads = leadsFrom(edit.folder, after) ?? [];
  const values = new Set(leads.flat()).size === 1 ? VALUES : fairShareOf(leads);
  const [onward] = leads[(values[0] ?? 1) - 1] ?? [];
  lead(edit, after, site, values);
  if (onward) lead(edit, site, onward, VALUES);
  return onward !== undefined;
}

/** The cards that led to a site now lead to where it did, so that its going leaves no gap. */
export function bypass(edit: FolderEdit, site: string): void {
  const beyond = leadsFrom(edit.folder, site) ?? [];
  for (const from of Object.keys(planOf(edit.folder).yaml.draft?.chart ?? {})) {
    const leads = leadsFrom(edit.folder, from) ?? [];
    if (from === site || !leads.flat().includes(site)) continue;
    const instead = (place: number): string[] =>
      [...(beyond[place] ?? []), ...leads.flat(), ...beyond.flat()].filter((to) => to !== site && to !== from);
    const mended = leads.map((sites, place) => (sites.includes(site) ? instead(place) : sites));
    if (mended.flat().length > 0) writeRow(edit, from, mended);
    else lead(edit, from, null);
  }
}
