import { asProse, indented } from "../../../ink/inserting.js";
import { OUTCOMES, type Outcome } from "../rules/attempt.js";

/** The studio takes this line out again once cards lead on from its site, unless it has been changed. */
export const LAST_SITES_EXIT = "+ [End the adventure] -> leave // This goes when a site comes after this one.";

export function siteFile(arrival: readonly string[], choices: readonly string[]): string {
  const ending = ["// Any fight ends here.", "=== after_fight(who, how) ===", "-> hub", ""];
  return ["INCLUDE rules.ink", "", ...arrival, "-> hub", "", "=== hub ===", ...choices, "- -> hub", "", ...ending].join(
    "\n",
  );
}

export const LOOK_AROUND: readonly string[] = ["* [Look around]", "    > Nothing stirs."];

export function newSiteFile(name: string, leadsOn: boolean): string {
  return siteFile(
    [
      `> ${asProse(name)}: write here what the heroes see.`,
      'A line with no ">" before it is a note, for the Narrator alone.',
    ],
    [...LOOK_AROUND, ...(leadsOn ? [] : [LAST_SITES_EXIT])],
  );
}

export function outcomesBlock(branches: Record<Outcome, readonly string[]>): string[] {
  return ["{ outcome:", ...OUTCOMES.flatMap((outcome) => [`- ${outcome}:`, ...indented(branches[outcome])]), "}"];
}
