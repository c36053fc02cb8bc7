import { idOf } from "../../../engine/manifest.js";
import { tagValue } from "../../../ink/marks.js";
import { named, wordFrom } from "../../../util/input.js";
import { Refusal } from "../../../util/refusal.js";
import type { Side } from "../rules/path.js";
import { MARGINS, type Margin, RANKS, SKILLS, type Skill } from "../rules/skills.js";
import type { Danger, House } from "./house.js";
import { type BookRunner, type Effect, effectOf, FROM_THE_TOP, type Heard, hear, type Passage } from "./passage.js";
import { needNamed } from "./spelling.js";

const SKILLS_ON_A_CARD = 4;

export interface Result {
  passage: Passage;
  effect: Effect;
  /** What it has the party write down, for a later card to ask about. */
  words: string[];
}

export interface Approach {
  skill: Skill;
  label: string;
  need: number;
  opening: Passage;
  results: Record<Margin, Result>;
}

/** All that an encounter can come to, from one side. */
export interface Reading {
  scene: Passage;
  /** What only one character notices, by their id. */
  notices: Record<string, string>;
  approaches: Approach[];
  bypass: { item: string; label: string; result: Result };
  /** Every paragraph that can be reached from this side. */
  paragraphs: number[];
}

/** A paragraph that the rules cannot use. */
export class Misprint extends Refusal {
  constructor(
    readonly paragraph: number | undefined,
    message: string,
  ) {
    super("story", message);
  }
}

function within<Value>({ paragraphs }: Heard, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal && !(error instanceof Misprint)
      ? new Misprint(paragraphs.at(-1), error.message)
      : error;
  }
}

function mustBe(isSo: boolean, { paragraphs }: Heard, message: string): asserts isSo {
  if (!isSo) throw new Misprint(paragraphs.at(-1), message);
}

function resultIn(heard: Heard, margin: Margin, house: House): Result {
  const [call, ...others] = heard.calls;
  const isSettled = call !== undefined && others.length === 0 && heard.choices.length === 0;
  mustBe(isSettled, heard, "A last paragraph calls one of safe(), earn(), find() and suffer(), and offers no choice.");
  mustBe(
    margin === "missed" || call.kind !== "suffer",
    heard,
    "suffer() costs life by how far the need was missed, so only the paragraph for a miss can call it.",
  );
  return { passage: heard.passage, effect: within(heard, () => effectOf(call, house)), words: heard.words };
}

function bypassIn(heard: Heard, house: House): Result {
  const result = resultIn(heard, "met", house);
  mustBe(result.effect.kind === "safe", heard, "An item's paragraph calls safe(), since getting past is all it gains.");
  return result;
}

function needIn(opening: Heard, house: House, danger: Danger | undefined): number {
  const need = tagValue(opening.choices[0]?.tags ?? [], "need");
  mustBe(
    need !== undefined && opening.choices.length === MARGINS.length && opening.calls.length === 0,
    opening,
    'An opening paragraph has no effect, and ends with -> by_rank("apt", -> beaten, -> met, -> missed).',
  );
  return within(opening, () => needNamed(house, need, danger));
}

/** House rule: threads move a need by one rank at most. */
function shifted(need: number, skill: Skill, { shifts }: Heard): number {
  const sum = shifts.reduce((total, shift) => total + (shift.skill === skill ? shift.step : 0), 0);
  return Math.max(RANKS.fair, need + Math.sign(sum));
}

/** Takes the lines such as "Ranger notices: …" out of a scene. Each character gets the first that is theirs. */
function noticesIn({ number, lines }: Passage, { characters }: House): Pick<Reading, "scene" | "notices"> {
  const notices: Record<string, string> = {};
  const rest = lines.filter(({ text, aloud }) => {
    const [, who = "", what = ""] = (!aloud && /^(?:the )?(.+?) notices:\s*(.+)/i.exec(text)) || [];
    const id = Object.entries(characters).find(([, { name }]) => idOf(name) === idOf(who))?.[0];
    if (id) notices[id] ??= what;
    return !id;
  });
  return { scene: { number, lines: rest }, notices };
}

export interface Setting {
  side: Side;
  quest: string;
  danger: Danger | undefined;
  written: readonly string[];
}

/** Follows every choice of an encounter's story. There are only seventeen ways through, so this is quick. */
export function readEncounter(runner: BookRunner, house: House, setting: Setting): Reading {
  const { side, quest, danger, written } = setting;
  const scene = hear(runner, { from: FROM_THE_TOP, set: { side, quest } }, written);
  const paragraphs = [...scene.paragraphs];
  const follow = (from: Heard, choice: number): Heard => {
    const heard = within(from, () => hear(runner, { from: { saved: from.saved }, go: { choice } }, written));
    paragraphs.push(...heard.paragraphs);
    return heard;
  };
  const tagged = (tag: string): { value: string; label: string; index: number }[] =>
    scene.choices.flatMap(({ label, tags }, index) => {
      const value = tagValue(tags, tag);
      return value === undefined ? [] : [{ value: value.toLowerCase(), label, index }];
    });

  const [skills, [item]] = [tagged("skill"), tagged("item")];
  const isCard = new Set(skills.map(({ value }) => value)).size === SKILLS_ON_A_CARD && scene.calls.length === 0;
  mustBe(
    isCard && item !== undefined && scene.choices.length === SKILLS_ON_A_CARD + 1,
    scene,
    'A scene has no effect, and offers five choices: four tagged like "# skill: care", each with its own skill, and one like "# item: rope".',
  );
  mustBe(scene.words.length === 0, scene, "write_down() goes in a last paragraph, beside its effect.");
  for (const { skill } of scene.shifts)
    within(scene, () =>
      wordFrom(
        skills.map(({ value }) => value),
        skill,
        "a skill of this card",
      ),
    );
  within(scene, () => named(house.items, item.value, "an item"));

  const approaches = skills.map(({ value, label, index }): Approach => {
    const skill = within(scene, () => wordFrom(SKILLS, value, "a skill"));
    const opening = follow(scene, index);
    mustBe(
      opening.words.length + opening.shifts.length === 0,
      opening,
      "write_down() goes in a last paragraph, and one_easier() or one_harder() in the scene.",
    );
    const need = shifted(needIn(opening, house, danger), skill, scene);
    const resultFor = (margin: Margin): Result => resultIn(follow(opening, MARGINS.indexOf(margin)), margin, house);
    const results = { beaten: resultFor("beaten"), met: resultFor("met"), missed: resultFor("missed") };
    return { skill, label, need, opening: opening.passage, results };
  });
  const bypass = { item: item.value, label: item.label, result: bypassIn(follow(scene, item.index), house) };
  return { ...noticesIn(scene.passage, house), approaches, bypass, paragraphs };
}
