import * as z from "zod";
import { tagValue } from "../../../ink/marks.js";
import { linesOf, type SourceLine } from "../../../ink/source.js";
import { capitalised, phrases } from "../../../util/english.js";
import { type MarkKind, mark } from "./marks.js";

// A story laid out for reading, with every branch in view and nobody moved.

const entrySchema = z.strictObject({
  kind: z.enum(["aloud", "note", "choice", "case", "rule"]),
  text: z.string(),
  depth: z.number(),
  action: z.string().optional(),
  /** Another way to tell the line before. */
  instead: z.boolean().optional(),
  /** The setting of the night's length that a case asks about, if it asks nothing else. */
  setting: z.string().optional(),
});
type Entry = z.infer<typeof entrySchema>;

const sectionSchema = z.strictObject({ knot: z.string(), title: z.string(), entries: z.array(entrySchema) });
export type Section = z.infer<typeof sectionSchema>;

export const compiledStorySchema = z.strictObject({ json: z.string(), outline: z.array(sectionSchema) });
export type CompiledStory = z.infer<typeof compiledStorySchema>;

const TITLES: Record<string, string> = {
  "": "On arrival",
  hub: "What the hero can do",
  on_attack: "If the hero attacks",
  on_cast: "After a spell",
  on_use: "After using something",
  on_leave: "If the hero leaves",
  after_fight: "After a fight",
};

const CASES: Record<string, string> = {
  else: "Otherwise",
  success: "On a success",
  failure: "On a failure",
  mishap: "On a mishap",
};

const thing =
  (kind: "item" | "bonus") =>
  (id = ""): string =>
    mark(kind, id);

/** The calls and diverts that a Narrator would want to know of. */
const RULES: Record<string, (first?: string, second?: string) => string> = {
  test: (action) => `Action: ${action}`,
  test_to: (action, deed) => `${deed}: ${action}`,
  test_all: (action) => `Action, for everyone: ${action}`,
  wound_all: (damage) => `Wound, for everyone: ${damage} damage`,
  each_hero: (tunnel = "") => `For each hero: ${inWords(tunnel.replace("->", ""))}`,
  wound: (damage) => `Wound: ${damage} damage`,
  fight: (who) => (who ? `A fight with ${mark("the", who)}` : "A fight"),
  ambush: (who = "") => `A fight with ${mark("the", who)}, who may have surprise`,
  strike: (who = "", how) => `One ${how} from ${mark("the", who)}`,
  leave: () => "The hero leaves by card play",
  leave_by: (shift) => `The hero leaves by card play, the card's value changed by ${shift}`,
  drift: () => "A secret card moves the hero on",
  go: (site = "", value) => `To ${mark("place", site)}, as if on a ${value}`,
  go_to: (site = "") => `To ${mark("place", site)}`,
  wake: () => `The hero is back where the ${mark("sitting")} began`,
  die: () => "The hero dies",
  ending: () => `The hero's ${mark("sitting")} ends`,
  give: (id) => `Gains: ${thing("item")(id)}`,
  give_some: (id) => `Gains: ${thing("item")(id)}`,
  give_brittle: (id) => `Gains: ${thing("item")(id)}, which will break`,
  take: (id) => `Loses: ${thing("item")(id)}`,
  take_some: (id) => `Loses: ${thing("item")(id)}`,
  bonus: (id) => `Takes on: ${thing("bonus")(id)}`,
  mark_deed: (id = "") => `A deed: ${id.replaceAll("-", " ")}`,
  leave_trace: (id = "") => `Leaves a trace: ${id.replaceAll("-", " ")}`,
  cue: () => "A waiting player gets a cue card",
  name_deeds: () => "The hero's weightiest deeds are named",
  call_witnesses: () => "The other players may give evidence",
  recall_night: () => "Things from the hero's night are recalled",
  lose: (ability, points) => `Loses ${points} ${ability} for good`,
};

function inWords(code: string): string {
  return code
    .replace(/\bhas(?:_bonus)?\("([^"]*)"\)/g, "the hero has $1")
    .replace(/\bshaped\("([^"]*)"\)/g, "its shape is $1")
    .replace(/\bnot |!(?!=)/g, "not ")
    .replace(/\s*!=\s*/g, " is not ")
    .replace(/\s*==\s*/g, " is ")
    .replace(/&&/g, "and")
    .replace(/\|\|/g, "or")
    .replace(/["()_]+/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

function printed(inner: string): string {
  const [, call, argument = ""] = /^\s*(the|an|he|him|his|place|past|hero)\(\s*"?([^")]*)"?\s*\)\s*$/.exec(inner) ?? [];
  if (call) return mark(call as MarkKind, argument);
  const usual = /^\s*eased\("(\w+)"/.exec(inner)?.[1];
  if (usual) return `${usual} (or easier)`;
  if (!/[:|]/.test(inner)) return `[${inWords(inner)}]`;
  const branches = inner.replace(/^[^:|]*:|^[&!~]/, "").split("|");
  return `[${branches
    .map((branch) => branch.trim())
    .filter(Boolean)
    .join(" / ")}]`;
}

function prose(text: string): string {
  const flatter = text.replace(/\{([^{}]*)\}/g, (_, inner: string) => printed(inner));
  return flatter === text ? text.replace(/\\(.)/g, "$1").trim() : prose(flatter);
}

function titleOf(knot: string, comment = ""): string {
  return comment || (TITLES[knot] ?? capitalised(inWords(knot)));
}

function ruleIn(code: string, titles: ReadonlyMap<string, string>): string | undefined {
  const [, guard, arrow, name = "", list = ""] =
    /^(?:\{(.*?):\s*)?(?:(->|<-)|~)\s*(\w+)\s*(?:\((.*)\))?/.exec(code) ?? [];
  const [first = "", second] = (list.match(/"[^"]*"|[^,\s][^,]*/g) ?? []).map((argument) => argument.trim());
  const unquoted = (argument?: string): string | undefined => argument?.replace(/^"|"$/g, "");
  const onward = arrow && name !== "hub" && titles.has(name) ? `See “${titles.get(name)}”` : undefined;
  // What a variable holds cannot be told without playing.
  const subject = /^[a-z_]/i.test(first) ? (name === "fight" ? undefined : "it") : unquoted(first);
  const rule = Object.hasOwn(RULES, name) ? RULES[name]?.(subject, unquoted(second)) : onward;
  return rule && guard ? `${rule}, if ${inWords(guard)}` : rule;
}

type Flat = Omit<Entry, "depth">;

/** A line that is all one `{&a|b|c}` is several, of which one is read. */
function tellingsOf(line: string): Flat[] {
  const named = line.replace(/\{([^{}:|]*)\}/g, (_, inner: string) => printed(inner));
  const variants = /^\s*\{[&!~]?([^{}]*)\}\s*$/.exec(named)?.[1]?.split("|");
  if (!variants || /^\s*\{[^&!~|]*:/.test(named)) return [{ kind: "aloud", text: prose(named) }];
  return variants
    .filter(Boolean)
    .map((text, place) => ({ kind: "aloud", text: prose(text), ...(place > 0 && { instead: true }) }));
}

function contentOf({ content, comment, kind }: SourceLine, titles: ReadonlyMap<string, string>): Flat[] {
  if (content === "") return [];
  if (content.startsWith(">>")) return [{ kind: "aloud", text: prose(content.slice(2)), instead: true }];
  if (content.startsWith(">")) return tellingsOf(content.slice(1));
  if (!/^(~|->|<-|\{.*->)/.test(content)) return [{ kind: "note", text: prose(content) }];
  const rule = ruleIn(content, titles);
  const caption = kind === "content" || kind === "logic" ? comment : "";
  return rule ? [{ kind: "rule", text: caption ? `${rule} (${caption})` : rule }] : [];
}

function choiceOf({ label, condition, comment }: SourceLine): Flat {
  const [text = "", ...tags] = label.split("#");
  const when = phrases(comment || (condition && `if ${inWords(condition)}`), prose(tagValue(tags, "note") ?? ""));
  const action = tagValue(tags, "action");
  return { kind: "choice", text: prose(text) + (when ? ` (${when})` : ""), ...(action && { action: prose(action) }) };
}

function caseOf({ condition, comment }: SourceLine, subject: string): Flat {
  if (/^(shuffle|cycle|stopping|once)\b/.test(subject)) return { kind: "case", text: comment || "One way to tell it" };
  const test = subject && condition !== "else" ? `${subject} == ${condition}` : condition;
  const usual = subject === "telling" ? `Arrival text ${condition === "else" ? 3 : condition}` : CASES[condition];
  const setting = /^setting\("(\w+)"\)$/.exec(test)?.[1];
  return {
    kind: "case",
    text: comment || (usual ?? (test ? `If ${inWords(test)}` : "Or")),
    ...(setting && { setting }),
  };
}

export function outlineOf(source: string): Section[] {
  const lines = linesOf(source).filter(({ inFunction, kind }) => !inFunction && kind !== "blank");
  const headings = lines.filter(({ code }) => code.startsWith("=="));
  const titles = new Map([
    ["", titleOf("")],
    ...headings.map(({ knot, comment }) => [knot, titleOf(knot, comment)] as const),
  ]);

  return [...titles].map(([knot, title]) => {
    const entries: Entry[] = [];
    const subjects: string[] = [];
    let weave = 0;
    const add = (flat: Flat[], outdent = 0): void => {
      entries.push(...flat.map((entry) => ({ ...entry, depth: Math.max(0, weave + subjects.length - outdent) })));
    };
    const own = lines.filter((line) => line.knot === knot);
    for (const [index, line] of own.entries()) {
      if (line.kind === "open") {
        const next = own[index + 1];
        const isSwitch = next?.kind === "branch" && next.condition !== "else";
        subjects.push(isSwitch ? line.condition : "");
        if (!isSwitch) add([caseOf(line, "")], 1);
      } else if (line.kind === "close") subjects.pop();
      else if (line.kind === "branch") add([caseOf(line, subjects.at(-1) ?? "")], 1);
      else if (line.bullets > 0) weave = line.kind === "choice" ? line.bullets : line.bullets - 1;
      if (line.kind === "choice") add([choiceOf(line)], 1);
      add(contentOf(line, titles));
    }
    return { knot, title, entries: withoutEmptyCases(entries) };
  });
}

function withoutEmptyCases(entries: Entry[]): Entry[] {
  const kept = entries.filter(({ kind, depth }, index) => kind !== "case" || (entries[index + 1]?.depth ?? 0) > depth);
  return kept.length === entries.length ? kept : withoutEmptyCases(kept);
}
