import type { CodeLine } from "../../../ink/code.js";
import { tagsIn, tagValue } from "../../../ink/marks.js";
import type { Fault } from "../../../util/faults.js";
import type { Draft } from "../../../util/yaml.js";
import { DIFFICULTIES, MEANS } from "../rules/actions.js";
import { entriesOf } from "./check.js";
import type { Manifest } from "./manifest.js";
import type { Examined } from "./story.js";

// Advice for play with no Narrator, when a player reads the labels. It is only a guess, so each is a remark.

const CURE = "With no Narrator a player reads it. Add # player: and their wording, or # noticed: false.";

const GIVEAWAYS: [RegExp, string][] = [
  [/\bthe (?:hero(?:es)?|players?|Narrator)\b(?! of\b)|^(?:if|when) they\b|^they\b/i, "speaks to the Narrator"],
  [
    new RegExp(`\\b(?:${DIFFICULTIES.join("|")}) (?:${MEANS.join("|")})\\b|\\bdifficulty \\d`, "i"),
    "gives a difficulty",
  ],
  [/\bmishap\b|\b(?:on an?|automatic) (?:success|failure)\b|\b(?:always|it) (?:fails|succeeds)\b/i, "gives an outcome"],
  [/\(.*\b(?:trap|fatal|deadly|poisoned|success|failure|succeeds|fails)\b.*\)/i, "gives an outcome"],
  [/(?:^|[\s(])[+−-]\d|\b\d+ damage\b|\([^)]*\d/, "gives a number from the rules"],
  [/\bor (?:do )?any(?:thing)? (?:else|other)\b|\bby any means\b/i, "stands for whatever a player may say"],
];

function tagOf({ label }: CodeLine, name: string): string | undefined {
  return tagValue(tagsIn(label.replace(/\s*->.*/, "")), name);
}

function wordsOf({ label }: CodeLine): string {
  return label.split(/(?<!\\)#|->/)[0]?.trim() ?? "";
}

function says(text: string, name: string | undefined): boolean {
  const spaced = (words: string): string => ` ${words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  return name !== undefined && spaced(text.replace(/\{[^{}]*\}/g, "")).includes(spaced(name.replace(/^the /i, "")));
}

/** The lines that do not hang from a choice, and so may have been played before any choice is offered. */
function outsideChoices(lines: readonly CodeLine[]): CodeLine[] {
  let isInside = false;
  return lines.filter(({ kind, bullets }) => {
    if (kind === "choice") isInside = true;
    else if (kind === "heading" || bullets === 1) isInside = false;
    return !isInside;
  });
}

/** A test of whether a label names a creature of this site that the story has neither shown nor spoken of. */
function unseenCreatures(manifest: Draft<Manifest>, site: string, lines: CodeLine[]): (words: string) => boolean {
  const met = Object.values(manifest.sites?.[site]?.meetings ?? {});
  const opening = outsideChoices(lines);
  const tests = entriesOf(manifest.creatures).flatMap(([id, { name }]) => {
    const calls = (text: string, ...names: string[]): boolean => names.some((call) => text.includes(`${call}("${id}"`));
    const names = (text: string): boolean => calls(text, "the", "an") || says(text, name);
    const isHere = met.includes(id) || lines.some(({ code }) => calls(code, "appear", "appear_as", "fight", "ambush"));
    const isShown = opening.some(
      // A call with a variable may show any creature.
      ({ code }) =>
        calls(code, "appear", "appear_as") || /appear\w*\([^"]/.test(code) || (/^>/.test(code) && names(code)),
    );
    return isHere && !isShown ? [names] : [];
  });
  return (words) => tests.some((names) => names(words));
}

function giveawayIn(
  line: CodeLine,
  manifest: Draft<Manifest>,
  isUnseen: (words: string) => boolean,
): string | undefined {
  const words = wordsOf(line);
  // A condition, or an earlier choice, may be just what shows that the hero knows.
  const isGuarded = line.condition !== "" || line.bullets > 1 || line.block || tagOf(line, "noticed") !== undefined;
  if (!isGuarded && ["", "hub"].includes(line.knot) && isUnseen(words)) return "names a creature that has not appeared";
  const isTrueName = entriesOf(manifest.items).some(
    ([, { name, seems }]) => seems && says(words, name) && !says(manifest.items?.[seems]?.name ?? "", name),
  );
  if (isTrueName) return "tells what an item really is";
  return GIVEAWAYS.find(([pattern]) => pattern.test(words.replace(/\{[^{}]*\}/g, "…")))?.[1];
}

/** The first choice of each knot in which every choice may be kept from the player. */
function deadEndsIn(lines: readonly CodeLine[]): CodeLine[] {
  const threaded = lines.flatMap(({ code, knot }) => (code.startsWith("<-") ? [knot, /\w+/.exec(code)?.[0]] : []));
  const choices = lines.filter(
    ({ kind, bullets, knot }) => kind === "choice" && bullets === 1 && !threaded.includes(knot),
  );
  return [...new Set(choices.map(({ knot }) => knot))].flatMap((knot) => {
    const own = choices.filter((line) => line.knot === knot);
    const tests = own.map((line) => tagOf(line, "noticed")?.replace(/[{}]/g, "").trim());
    const isCovered = tests.some((test) => test === undefined || test === "true" || tests.includes(`not ${test}`));
    return isCovered ? [] : own.slice(0, 1);
  });
}

export function wordingRemarks(manifest: Draft<Manifest>, site: string, { files }: Examined): Fault[] {
  const all = [...files.values()].flat();
  const isUnseen = unseenCreatures(manifest, site, all);
  const mayLeave = manifest.chart?.[site] && !all.some(({ code }) => /^~\s*can_leave\s*=\s*(?!true)\S/.test(code));
  const deadEnds = mayLeave ? [] : deadEndsIn(all);
  return [...files].flatMap(([file, lines]) =>
    lines
      .filter(({ kind }) => kind === "choice")
      .flatMap((line) => {
        const isRead = tagOf(line, "player") === undefined && tagOf(line, "noticed") !== "false";
        const giveaway = isRead && giveawayIn(line, manifest, isUnseen);
        const messages = [
          giveaway && `This label ${giveaway}. ${CURE}`,
          deadEnds.includes(line) &&
            "With no Narrator, a player may be left here with no choice and no way on. Add one with no noticed tag.",
        ];
        return messages.flatMap((message) => (message ? [{ file, line: line.number, message, isRemark: true }] : []));
      }),
  );
}
