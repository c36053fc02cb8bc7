import type { Folder } from "../../../engine/editions.js";
import { asProse } from "../../../ink/inserting.js";
import { paragraphsIn } from "../content/paragraphs.js";
import type { Skill } from "../rules/skills.js";
import { statusFor } from "../rules/statuses.js";

/** Our own paragraphs stop below this. */
const FIRST_FREE = 1000;
const APPROACHES: [skill: Skill, label: string, need: string][] = [
  ["care", "Go gently", "best"],
  ["force", "Push through", "second"],
  ["guile", "Play a trick", "poor"],
  ["speed", "Make a dash", "folly"],
];

/** A whole encounter, whose paragraphs start at the next hundred that the folder has not used. */
export function newEncounterFile(title: string, item: string, { texts }: Folder): string {
  const used = Object.values(texts).flatMap((text) => paragraphsIn(text, null).map(({ number }) => number));
  const first = Math.max(FIRST_FREE, Math.ceil((Math.max(0, ...used) + 1) / 100) * 100);
  const knot = (offset: number): string => `p${first + offset}`;
  const paragraph = (offset: number, words: string, ...rest: string[]): string[] => [
    "",
    `=== ${knot(offset)} ===`,
    `> ${words}`,
    ...rest,
  ];
  const bypass = 1 + 4 * APPROACHES.length;
  return [
    "INCLUDE rules.ink",
    `-> ${knot(0)}`,
    ...paragraph(0, `${asProse(title)}: write here what the party meets, with a hint at the skill that suits it.`),
    ...APPROACHES.map(([skill, label], place) => `+ [${label} # skill: ${skill}] -> ${knot(1 + 4 * place)}`),
    `+ [Use the ${item} # item: ${item}] -> ${knot(bypass)}`,
    ...APPROACHES.flatMap(([skill, , need], place) => {
      const at = 1 + 4 * place;
      return [
        ...paragraph(
          at,
          `You try ${skill}.`,
          `-> by_rank("${need}", -> ${knot(at + 1)}, -> ${knot(at + 2)}, -> ${knot(at + 3)})`,
        ),
        ...paragraph(at + 1, "It goes better than you had hoped.", `~ earn("${statusFor(skill, 1)}")`, "-> END"),
        ...paragraph(at + 2, "It is just enough.", "~ safe()", "-> END"),
        ...paragraph(at + 3, "It goes badly.", `~ suffer("${statusFor(skill, -1)}")`, "-> END"),
      ];
    }),
    ...paragraph(bypass, `The ${item} gets you safely past.`, "~ safe()", "-> END"),
    "",
  ].join("\n");
}
