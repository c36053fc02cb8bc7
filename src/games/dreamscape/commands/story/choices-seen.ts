import { COVERAGE } from "../../../../engine/coverage.js";
import { choiceInWords, choicesIn } from "../../../../ink/choices.js";
import { isRules } from "../../../../ink/includes.js";
import { memoize } from "../../../../util/memoize.js";
import { type Content, storyFileOf } from "../../content/content.js";
import type { Choice } from "../../state.js";
import type { Turn } from "../../turn.js";

/** Works something out once for each site's story. */
export function memoizeByStory<Result>(
  work: (file: string, json: string) => Result,
): (content: Content, site: string) => Result {
  const ofFile = memoize(
    (content: Content, file: string) => work(file, content.story(file).json),
    (content, file) => content.story(file),
  );
  return (content, site) => ofFile(content, storyFileOf(site, content.site(site)));
}

/** The name of each choice that the author wrote, by its path. The rules answer their own. */
export const choiceNamesAt = memoizeByStory((file, json): Map<string, string> => {
  const own = [...choicesIn(file, json).values()].filter((choice) => !isRules(choice.file));
  return new Map(own.map((choice) => [choice.path, choiceInWords(choice)]));
});

function note({ content, scene, log }: Turn, kind: string, choices: readonly Choice[]): void {
  const names = choiceNamesAt(content, scene.site);
  for (const name of choices.flatMap(({ path }) => names.get(path) ?? [])) log.reached(kind, name);
}

export function noteOffers(turn: Turn): void {
  const { choices, fight } = turn.scene;
  note(turn, COVERAGE.offer, fight ? choices.filter(({ anytime }) => anytime) : choices);
}

export function noteTaken(turn: Turn, index: number | undefined): void {
  const choice = index === undefined ? undefined : turn.scene.choices[index];
  if (choice) note(turn, COVERAGE.choice, [choice]);
}
