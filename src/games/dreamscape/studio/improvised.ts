// Turns what the Narrator made up in one scene into the ink and the entries of a site.
import type { Sketch } from "../../../engine/authoring.js";
import type { Library } from "../../../engine/editions.js";
import type { Step } from "../../../engine/log.js";
import { idFrom } from "../../../engine/manifest.js";
import { readAloud } from "../../../engine/story-lines.js";
import { asProse, indented } from "../../../ink/inserting.js";
import { capitalised } from "../../../util/english.js";
import { OWN_WORDS } from "../commands/overrides/evening.js";
import { filledIn, siteLabel } from "../queries/names.js";
import { backdropAt } from "../queries/shapes.js";
import { Query } from "../query.js";
import type { Action } from "../rules/actions.js";
import { OUTCOMES, type Outcome } from "../rules/attempt.js";
import type { Creature, State, TaskOf } from "../state.js";
import { LAST_SITES_EXIT, LOOK_AROUND, outcomesBlock, siteFile } from "./templates.js";

/** One step, as the hero in the spotlight met it. */
interface Moment {
  query: Query;
  words: string[];
  call: TaskOf<"call"> | undefined;
  guests: Creature[];
}

interface Called {
  call: TaskOf<"call">;
  outcome?: Outcome | undefined;
  words: string[];
}

function momentOf({ state: { dream }, log }: Step<State>, library: Library): Moment {
  const query = new Query(dream, library);
  const { task, scene } = query;
  const words = log.some(({ text }) => text === OWN_WORDS) ? readAloud(dream.passage) : [];
  return {
    query,
    words: words.map((line) => `> ${asProse(filledIn(query, line))}`),
    call: task?.kind === "call" ? task : undefined,
    guests: scene.creatures.filter(({ native }) => !native),
  };
}

/** Words that follow an action's result are what came of it. Those before any result set the scene. */
function storyOf(moments: readonly Moment[]): { arrival: string[]; actions: Called[] } {
  const [arrival, actions]: [string[], Called[]] = [[], []];
  for (const { call, words, query } of moments) {
    const last = actions.at(-1);
    if (last && !last.outcome) {
      const notes = query.dream.passage.filter(({ aloud }) => !aloud);
      last.outcome = OUTCOMES.find((each) => notes.some(({ text }) => text.startsWith(`${last.call.deed}: ${each}.`)));
    }
    if (call && last && !last.outcome && last.call.deed === call.deed) last.call = call;
    else if (call) actions.push({ call, words: [] });
    (actions.findLast(({ outcome }) => outcome)?.words ?? arrival).push(...words);
  }
  return { arrival, actions };
}

function actionTag({ difficulty, ability, against }: Action, hasOpponent: boolean): string {
  return `${difficulty} ${capitalised(ability)}${against && hasOpponent ? ` (${capitalised(against)})` : ""}`;
}

function choiceOf({ call, outcome, words }: Called, hasOpponent: boolean): string[] {
  const branch = (each: Outcome): string[] =>
    each === outcome && words.length > 0 ? words : [`On a ${each}, say what comes of it.`];
  const tag = actionTag({ ...call.action, ...(call.difficulty && { difficulty: call.difficulty }) }, hasOpponent);
  return [
    `+ [${asProse(call.deed)} # action: ${tag}${call.trumpBonus ? " with trump" : ""}]`,
    ...indented(outcomesBlock({ success: branch("success"), failure: branch("failure"), mishap: branch("mishap") })),
  ];
}

function entriesFor({ query, guests }: Moment): Sketch["entries"] {
  const { creatures } = query.content.manifest;
  const taken = Object.keys(creatures);
  return guests.map(({ kind, name, co, ph, in: intellect, es, dmg, def, traits, portrait }) => {
    const model = kind ? creatures[kind] : undefined;
    const id = name ? idFrom(name, taken) : (kind ?? "");
    taken.push(id);
    const scores = { co, ph, in: intellect, es, dmg, def, ...(Object.keys(traits).length > 0 && { traits }) };
    return ["creatures", id, { name: name ?? model?.name, ...scores, portrait: portrait ?? model?.portrait }];
  });
}

export function improvised(steps: readonly Step<State>[], library: Library): Sketch | undefined {
  const all = steps.map((step) => momentOf(step, library));
  const latest = all.findLast(({ words, call, guests }) => words.length > 0 || call || guests.length > 0);
  if (!latest) return undefined;
  const { query } = latest;
  const { site, number, scenery } = query.scene;
  const moments = all.filter(({ query: { scene } }) => scene.site === site && scene.number === number);
  const { arrival, actions } = storyOf(moments);
  const creatures = entriesFor(latest);
  const fought = creatures.filter((_, place) =>
    moments.some((each) => each.query.scene.fight?.foes.includes(latest.guests[place]?.key ?? -1)),
  );
  const choices = [
    ...actions.flatMap((each) => choiceOf(each, creatures.length > 0)),
    ...fought.map(([, id]) => `+ {standing("${id}")} [{the("${id}")} attacks] -> fight("${id}")`),
  ];
  const opening = [
    ...creatures.map(([, id]) => `~ appear("${id}")`),
    ...(arrival.length > 0 ? arrival : ["> Write here what the heroes see."]),
  ];
  const { picture, accent } = backdropAt(query, site, scenery);
  const [, , guest] = creatures[0] ?? [];
  return {
    name: capitalised(String(guest?.name ?? `Near ${siteLabel(query, site)}`)),
    text: siteFile(opening, [...(choices.length > 0 ? choices : LOOK_AROUND), LAST_SITES_EXIT]),
    entries: [["sites", "", { picture, accent }], ...creatures],
  };
}
