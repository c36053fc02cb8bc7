import { Refusal } from "../../../core/refusal.js";
import { aloudIn } from "../../../ink/marks.js";
import { HIGHEST_SEED, type Teller, type Telling } from "../../../ink/teller.js";
import { storyFileOf } from "../adventure/adventure.js";
import { readTags } from "../adventure/tags.js";
import { noteOffers, noteTaken } from "../bot/survey.js";
import type { Here } from "../here.js";
import type { TaskOf } from "../state.js";
import type { Turn } from "../turn.js";
import { EFFECTS } from "./effects.js";
import { QUERIES } from "./queries.js";
import { takeRequest } from "./requests.js";
import { tellersWith } from "./tellers.js";

const tellerFor = tellersWith<Turn>({ queries: QUERIES, effects: EFFECTS });

function fileOf({ adventure, scene }: Here): string {
  return storyFileOf(scene.site, adventure.site(scene.site));
}

function tellerOf(here: Here): Teller<Turn> {
  return tellerFor(here.adventure, fileOf(here));
}

export function hasKnot(here: Here, knot: string): boolean {
  return tellerOf(here).hasKnot(knot);
}

function wayOn({ choice, knot, args }: TaskOf<"tell">): Pick<Telling, "go"> {
  if (choice !== undefined) return { go: { choice } };
  return knot === undefined ? {} : { go: { knot, args: args ?? [] } };
}

/** Runs the site's story to its next choices, or to something that it asks of the rules. */
export function tell(turn: Turn, task: TaskOf<"tell">, silently = false): void {
  const { hero, scene } = turn;
  const file = fileOf(turn);
  noteTaken(turn, task.choice);
  let unannounced = scene.ink === null;
  const told = tellerOf(turn).tell(turn, {
    from: scene.ink === null ? { seed: turn.chance.between(0, HIGHEST_SEED) } : { saved: scene.ink },
    set: task.set ?? {},
    ...wayOn(task),
    read: ["can_leave"],
    hear(line: string): void {
      // This waits for the first line, since the story may disguise the place.
      if (unannounced) turn.logScene();
      unannounced = false;
      const aloud = aloudIn(line);
      if (aloud && !silently) turn.say(aloud);
      if (aloud === undefined && !silently) turn.note(line);
    },
    stopped: () => hero.ending !== null,
  });
  if (hero.ending) return;

  scene.ink = told.saved;
  scene.canLeave = Boolean(told.variables.can_leave);
  scene.choices = [];
  try {
    turn.choicesAreFresh = !takeRequest(turn, told.choices);
    if (turn.choicesAreFresh)
      scene.choices = told.choices.map(({ label, tags, path }) => ({ label, path, ...readTags(tags) }));
    if (turn.choicesAreFresh) noteOffers(turn);
  } catch (error) {
    throw error instanceof Refusal && error.code === "invalid"
      ? new Refusal("story", `${file}: ${error.message}`)
      : error;
  }
}
