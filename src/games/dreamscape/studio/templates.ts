import type { FolderEdit } from "../../../engine/folder-edit.js";
import { asProse, indented } from "../../../ink/inserting.js";
import { OUTCOMES, type Outcome } from "../rules/attempt.js";

export const LAST_SITES_EXIT = "+ [End the adventure] -> leave // Until this site leads on, or has an ending.";

/** Takes that line out again, unless it has been changed. */
export function removeStockExit(edit: FolderEdit, file: string): void {
  edit.write(file, edit.text(file).replace(`${LAST_SITES_EXIT}\n`, ""));
}

export function siteFile(arrival: readonly string[], choices: readonly string[]): string {
  const ending = ["// Any fight ends here.", "=== after_fight(who, how) ===", "-> hub", ""];
  return [
    "INCLUDE rules.ink",
    "",
    ...arrival,
    "-> hub",
    "",
    "=== hub === // What the heroes can do here",
    ...choices,
    "- -> hub",
    "",
    ...ending,
  ].join("\n");
}

export const LOOK_AROUND: readonly string[] = ["* [Look around]", "    > Nothing stirs."];

export function newSiteFile(name: string, leadsOn: boolean): string {
  return siteFile(
    [
      `> ${asProse(name)}: write here what the heroes see.`,
      '// A line with no ">" before it is a note, for the Narrator alone. Only you see this one.',
    ],
    [...LOOK_AROUND, ...(leadsOn ? [] : [LAST_SITES_EXIT])],
  );
}

export function outcomesBlock(branches: Record<Outcome, readonly string[]>): string[] {
  return ["{ outcome:", ...OUTCOMES.flatMap((outcome) => [`- ${outcome}:`, ...indented(branches[outcome])]), "}"];
}
