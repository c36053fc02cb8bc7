import type { List } from "../../../engine/authoring.js";
import type { FolderEdit } from "../../../engine/folder-edit.js";
import { refuse } from "../../../util/refusal.js";
import type { Named } from "../content/calls.js";
import { planOf } from "../content/compile.js";
import { bypass, linkAfter } from "./chart.js";
import { renameInStories } from "./renaming.js";
import { appraise } from "./sparring.js";
import { newSiteFile } from "./templates.js";

/** It takes a party a blow or two, and is seldom the death of one hero. */
const FAIR_FOE = { co: 5, ph: 7, in: 3, es: 3, dmg: -1, def: -3 };

function listOf(key: string, kind: Named, usual: object, more: Partial<List> = {}): List {
  return {
    key,
    kind,
    nameField: "name",
    add: (edit, id, name) => edit.yaml().set([key, id], { name, ...usual }),
    rename: (edit, from, to) => renameInStories(edit, kind, from, to),
    ...more,
  };
}

function addSite(edit: FolderEdit, id: string, name: string, after?: string): void {
  const { sites = {}, opening } = planOf(edit.folder).yaml.draft ?? {};
  const picture = [sites[after ?? ""], opening, ...Object.values(sites)].find((each) => each?.picture)?.picture;
  edit.yaml().set(["sites", id], { name, picture });
  const leadsOn = after !== undefined && linkAfter(edit, id, after);
  edit.write(`${id}.ink`, newSiteFile(name, leadsOn));
  edit.focus = { file: `${id}.ink`, line: 3 };
}

function renameSite(edit: FolderEdit, from: string, to: string): void {
  const { yaml, sites } = planOf(edit.folder);
  const file = sites.get(from);
  renameInStories(edit, "a site", from, to);
  if (file && !yaml.draft?.sites?.[from]?.story) edit.move(file, `${to}.ink`);
}

function removeSite(edit: FolderEdit, id: string): void {
  const { yaml, sites } = planOf(edit.folder);
  const { sites: listed = {}, chart, ...manifest } = yaml.draft ?? {};
  const others = [...Object.values(chart?.[id] ?? {}), ...Object.keys(listed)].filter((other) => other !== id);
  if (others.length === 0) refuse("An adventure needs a site. Add another, and then remove this one.");
  if (manifest.first === id) edit.yaml().set(["first"], others[0]);
  for (const key of ["wake", "dawn"] as const) if (manifest[key] === id) edit.yaml().remove([key]);
  bypass(edit, id);
  const file = sites.get(id);
  if (file && [...sites.values()].filter((each) => each === file).length === 1) edit.remove(file);
}

export const LISTS: List[] = [
  listOf(
    "sites",
    "a site",
    {},
    {
      values: ["first", "wake", "dawn", "chart.*.*", "lengths.*.hurry.to"],
      keys: ["chart"],
      add: addSite,
      rename: renameSite,
      remove: removeSite,
    },
  ),
  listOf("creatures", "a creature", FAIR_FOE, {
    values: ["sites.*.meetings.*", "creatures.*.looks.*.like", "creatures.*.shapes.*.looks.*.like"],
    keys: ["lengths.*.traits"],
    appraise,
  }),
  listOf("items", "an item", {}, { values: ["gear.*", "items.*.seems"] }),
  listOf("bonuses", "a bonus", { lasts: "site", actions: 1 }, { values: ["items.*.use.bonus", "bonuses.*.seems"] }),
  listOf("endings", "an ending", {}),
];
