import { type CodeLine, codeLinesOf, normaliseInk } from "../../../ink/code.js";
import { tagsIn, tagValue } from "../../../ink/marks.js";
import type { Fault } from "../../../util/faults.js";
import { named, wordFrom } from "../../../util/input.js";
import { errorsOf } from "../../../util/refusal.js";
import { RANKS, SKILLS } from "../rules/skills.js";
import type { Danger, House } from "./house.js";
import { effectOf } from "./passage.js";

// Playing an encounter stops at its first fault, so the words that are plain to see are all checked beforehand.

const CALL = /\b(earn|suffer|find|by_rank|one_easier|one_harder)\s*\(\s*"([^"{]*)"\s*[,)]/g;

export function needNamed(house: House, need: string, danger?: Danger): number {
  const needs = { ...RANKS, ...house.dangers.testing, ...house.needs, ...(danger && house.dangers[danger]) };
  return named<number>(needs, need.toLowerCase(), "a need");
}

function checksOf({ bare, label }: CodeLine, house: House): (() => unknown)[] {
  const tags = tagsIn(label).filter((tag) => !tag.includes("{"));
  const [skill, item] = [tagValue(tags, "skill"), tagValue(tags, "item")];
  return [
    () => skill && wordFrom(SKILLS, skill, "a skill"),
    () => item && named(house.items, item.toLowerCase(), "an item"),
    ...[...bare.matchAll(CALL)].map(
      ([, kind, name = ""]) =>
        (): unknown =>
          kind === "earn" || kind === "suffer" || kind === "find"
            ? effectOf({ kind, name }, house)
            : kind === "by_rank"
              ? needNamed(house, name)
              : wordFrom(SKILLS, name, "a skill"),
    ),
  ];
}

export function misspeltIn(file: string, source: string, house: House): Fault[] {
  return codeLinesOf(normaliseInk(source)).flatMap((line) =>
    checksOf(line, house)
      .flatMap(errorsOf)
      .map((message) => ({ file, line: line.number, message })),
  );
}
