import { idOf } from "../../../engine/manifest.js";
import type { CodeLine } from "../../../ink/code.js";
import { tagsIn, tagValue } from "../../../ink/marks.js";
import { nearestTo, oneOf } from "../../../util/english.js";
import { wordFrom } from "../../../util/input.js";
import { errorsOf, Refusal } from "../../../util/refusal.js";
import { ABILITIES } from "../rules/abilities.js";
import { type Action, DIFFICULTIES, MEANS, parseAction } from "../rules/actions.js";

export const APPEALS = ["tempting", "rash"] as const;
export type Appeal = (typeof APPEALS)[number];

export interface ChoiceTags {
  action?: Action | undefined;
  /** It is offered in a fight too. */
  anytime?: boolean | undefined;
  /** How it looks to a player who knows only what was read aloud. The bot goes by this. */
  seems?: Appeal | undefined;
  /** What only the Narrator should know of it. */
  note?: string | undefined;
  /** The virtue whose deeds, with the witnesses' evidence, help or harm its action. */
  weighs?: string | undefined;
  /** With no Narrator, what a player reads in place of its label. */
  player?: string | undefined;
  /** With no Narrator, it is kept from the player. */
  unnoticed?: boolean | undefined;
}

export function readTags(tags: readonly string[]): ChoiceTags {
  const action = tagValue(tags, "action");
  const seems = tagValue(tags, "seems");
  const note = tagValue(tags, "note");
  const weighs = tagValue(tags, "weighs");
  const player = tagValue(tags, "player");
  const noticed = tagValue(tags, "noticed");
  return {
    ...(player && { player }),
    ...(noticed !== undefined && /^(false|0|)$/i.test(noticed) && { unnoticed: true }),
    ...(note && { note }),
    ...(weighs && { weighs: idOf(weighs) }),
    ...(action !== undefined && { action: parseAction(action) }),
    ...(tagValue(tags, "anytime") !== undefined && { anytime: true }),
    ...(seems !== undefined && { seems: wordFrom(APPEALS, seems, "a way for a choice to seem") }),
  };
}

/** Each misspelt word of an action. Whatever is worked out in braces is checked as it is played. */
export function actionComplaints(written: string): string[] {
  const action = written.replace(/^\s*\{[^{}]*\}(?=\s+\w)/, DIFFICULTIES[0]);
  if (action.includes("{")) return [];
  const [, difficulty = "", ability = "", against] = /^\s*(\S+)\s+([^\s(]+)\s*(?:\(([^)]*)\))?/.exec(action) ?? [];
  if (MEANS.some((means) => means === difficulty.toLowerCase()) && nearestTo(ability, DIFFICULTIES)) {
    return [`The difficulty comes first. Write "${ability} ${difficulty}".`];
  }
  if (!ability) return errorsOf(() => parseAction(action));
  const words = [
    () => wordFrom(DIFFICULTIES, difficulty, "a difficulty"),
    () => wordFrom(MEANS, ability, "an ability"),
    () => wordFrom(ABILITIES, against ?? ABILITIES[0], "an ability"),
  ].flatMap(errorsOf);
  return words.length > 0 ? words : errorsOf(() => parseAction(action));
}

const TAG_NAMES = ["action", "anytime", "seems", "note", "weighs", "player", "noticed"];

function tagsBeforeDivert(text: string): string[] {
  return tagsIn(text.replace(/\s*->.*/, ""));
}

export function isActionChoice({ kind, label }: CodeLine): boolean {
  return kind === "choice" && tagValue(tagsBeforeDivert(label), "action") !== undefined;
}

/** What is wrong with the tags on a line, and what may be. */
export function tagComplaints({ kind, label, content }: CodeLine): { faults: string[]; warnings: string[] } {
  const [faults, warnings]: [string[], string[]] = [[], []];
  const own = tagsBeforeDivert(label);
  for (const tag of own.filter((each) => !each.trim().startsWith("{"))) {
    const [, written = "", colon, value = ""] = /^\s*([^\s:]*)\s*(:?)(.*)/.exec(tag) ?? [];
    const name = written.toLowerCase();
    const isAction = value.trim() !== "" && !value.includes("{") && actionComplaints(value).length === 0;
    const meant = nearestTo(name, TAG_NAMES) ?? (isAction ? "action" : undefined);
    const words = tagValue([`${meant}:${value}`], meant ?? "") ?? "";
    if (!meant && actionComplaints(tag).length === 0) faults.push(`This tag needs its name: # action: ${tag.trim()}`);
    else if (!meant)
      warnings.push(
        `"${written}" is not a tag, and does nothing. Use ${oneOf(TAG_NAMES)}, or \\# for a # in the text.`,
      );
    else if (meant !== name) faults.push(`"${written}" is not a tag. Did you mean "${meant}"?`);
    else if (words && !colon) faults.push(`This tag needs a colon: # ${name}: ${words}`);
    if (meant === "action") faults.push(...actionComplaints(words));
    if (meant === "seems" && !words.includes("{")) faults.push(...errorsOf(() => readTags([`seems:${words}`])));
  }
  if (own.filter((tag) => tagValue([tag], "action") !== undefined).length > 1) {
    faults.push("A choice can be only one action. Remove a tag, and ask for the second card with -> test(...) ->.");
  }
  const others =
    kind === "logic" ? [] : tagsBeforeDivert(content).filter((tag) => !own.some((each) => tag.startsWith(each)));
  const stray = TAG_NAMES.find((name) => name !== "note" && tagValue(others, name) !== undefined);
  if (stray) faults.push(`${stray.startsWith("a") ? "An" : "A"} ${stray} tag goes inside its choice's brackets.`);
  return { faults, warnings };
}

export function wholeNumber(value: unknown): number {
  const number = Number(value);
  if (!Number.isSafeInteger(number) || Math.abs(number) > 999) {
    throw new Refusal("invalid", `"${String(value)}" is not a whole number below 1000.`);
  }
  return number;
}
