import { wordFrom } from "../../../core/input.js";
import { Refusal } from "../../../core/refusal.js";
import { tagValue } from "../../../ink/marks.js";
import { type Action, parseAction } from "../fate/actions.js";

export const APPEALS = ["tempting", "rash"] as const;
export type Appeal = (typeof APPEALS)[number];

export interface ChoiceTags {
  action?: Action | undefined;
  /** It is offered in a fight too. */
  anytime?: boolean | undefined;
  /** How it looks to a player who knows only what was read aloud. The bot goes by this. */
  seems?: Appeal | undefined;
}

export function readTags(tags: readonly string[]): ChoiceTags {
  const action = tagValue(tags, "action");
  const seems = tagValue(tags, "seems");
  return {
    ...(action !== undefined && { action: parseAction(action) }),
    ...(tagValue(tags, "anytime") !== undefined && { anytime: true }),
    ...(seems !== undefined && { seems: wordFrom(APPEALS, seems, "a way for a choice to seem") }),
  };
}

export function wholeNumber(value: unknown): number {
  const number = Number(value);
  if (!Number.isSafeInteger(number) || Math.abs(number) > 999) {
    throw new Refusal("invalid", `"${String(value)}" is not a whole number below 1000.`);
  }
  return number;
}
