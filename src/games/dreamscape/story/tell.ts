import { aloudIn } from "../../../ink/marks.js";
import { HIGHEST_SEED, type Runner, type RunOptions, type RunResult } from "../../../ink/runner.js";
import { Refusal } from "../../../util/refusal.js";
import { storyFileOf } from "../adventure/adventure.js";
import { readTags } from "../adventure/tags.js";
import { noteOffers, noteTaken } from "../bot/survey.js";
import { hasEnded } from "../ending.js";
import type { Here } from "../here.js";
import type { TaskOf } from "../state.js";
import type { Turn } from "../turn.js";
import { EFFECTS } from "./effects.js";
import { idleRunnerOf } from "./frame.js";
import { QUERIES } from "./queries.js";
import { takeRequest } from "./requests.js";
import { tellersWith } from "./tellers.js";

const tellerFor = tellersWith<Turn>({ queries: QUERIES, effects: EFFECTS });

function fileOf({ adventure, scene }: Here): string {
  return storyFileOf(scene.site, adventure.site(scene.site));
}

function runnerOf(here: Here): Runner<Turn> {
  return tellerFor(here.adventure, fileOf(here));
}

export function hasKnot(here: Here, knot: string): boolean {
  return runnerOf(here).hasKnot(knot);
}

/** Whether the author wrote this knot. A story with no `hub` or `after_fight` is compiled with an empty one. */
export function writes(here: Here, knot: string): boolean {
  return here.adventure.story(fileOf(here)).outline.some((section) => section.knot === knot);
}

/** Whether going to the hub would offer the choices that the story has stopped at. */
function isAtHub(here: Here, { saved, choices }: RunResult): boolean {
  const again = idleRunnerOf(here.adventure, fileOf(here)).run(here, {
    from: { saved },
    go: { knot: "hub" },
    onLine(): void {},
  });
  return choices.length > 0 && choices.every(({ path }) => again.choices.some((each) => each.path === path));
}

function wayOn({ choice, knot, args }: TaskOf<"tell">): Pick<RunOptions, "go"> {
  if (choice !== undefined) return { go: { choice } };
  return knot === undefined ? {} : { go: { knot, args: args ?? [] } };
}

/** Runs the site's story to its next choices, or to something that it asks of the rules. */
export function tell(turn: Turn, task: TaskOf<"tell">, silently = false): void {
  const { dream, scene } = turn;
  const file = fileOf(turn);
  const hasHub = writes(turn, "hub");
  if (dream.together && !hasHub && scene.ink && task.choice !== undefined && scene.choices.length > 0) {
    scene.lastChoice = { ink: scene.ink, choices: scene.choices, made: task.choice };
  }
  noteTaken(turn, task.choice);
  let unannounced = scene.ink === null;
  const told = runnerOf(turn).run(turn, {
    from: scene.ink === null ? { seed: turn.chance.between(0, HIGHEST_SEED) } : { saved: scene.ink },
    set: task.set ?? {},
    ...wayOn(task),
    read: ["can_leave"],
    onLine(line: string): void {
      // This waits for the first line, since the story may disguise the place.
      if (unannounced) turn.logScene();
      unannounced = false;
      const aloud = aloudIn(line);
      if (aloud && !silently) turn.read(aloud);
      if (aloud === undefined && !silently) turn.note(line);
    },
    stopped: () => hasEnded(turn),
  });
  if (hasEnded(turn)) return;

  scene.ink = told.saved;
  scene.canLeave = Boolean(told.variables.can_leave);
  scene.choices = [];
  scene.keepsPlace = !hasHub;
  try {
    turn.choicesAreFresh = !takeRequest(turn, told.choices);
    // A story that has run out, at a loose end, goes back to its hub.
    if (hasHub && told.choices.length === 0 && turn.adventure.isCharted(scene.site)) turn.choicesAreFresh = false;
    if (!turn.choicesAreFresh) return;
    scene.choices = told.choices.map(({ label, tags, path }) => ({ label, path, ...readTags(tags) }));
    noteOffers(turn);
    // A party changes who acts too often to lose a conversation by it.
    if (dream.together && hasHub && task.knot !== "hub") scene.keepsPlace = !isAtHub(turn, told);
  } catch (error) {
    throw error instanceof Refusal && error.code === "invalid"
      ? new Refusal("story", `${file}: ${error.message}`)
      : error;
  }
}
