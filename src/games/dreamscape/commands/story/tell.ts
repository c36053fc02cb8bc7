import { aloudIn } from "../../../../ink/marks.js";
import { HIGHEST_SEED, type Runner, type RunOptions, type RunResult } from "../../../../ink/runner.js";
import { Refusal } from "../../../../util/refusal.js";
import { readTags } from "../../content/tags.js";
import { QUERIES } from "../../queries/externals.js";
import { fileOf, hasOwnKnot, idleRunnerOf } from "../../queries/knots.js";
import { runnersWith } from "../../queries/runners.js";
import type { Query } from "../../query.js";
import type { TaskOf } from "../../state.js";
import type { Turn } from "../../turn.js";
import { hasEnded } from "../ending.js";
import { noteOffers, noteTaken } from "./choices-seen.js";
import { EFFECTS } from "./effects.js";
import { Reader } from "./reader.js";
import { takeRequest } from "./requests.js";

const effects = Object.entries(EFFECTS).map(([name, effect]) => [
  name,
  (turn: Turn, ...args: unknown[]): unknown => {
    turn.reader?.flush();
    return effect(turn, ...args);
  },
]);
const runnerFor = runnersWith<Turn>({ queries: QUERIES, effects: Object.fromEntries(effects) });

function runnerOf(query: Query): Runner<Turn> {
  return runnerFor(query.content, fileOf(query));
}

/** Whether going to the hub would offer the choices that the story has stopped at. */
function isAtHub(query: Query, { saved, choices }: RunResult): boolean {
  const again = idleRunnerOf(query.content, fileOf(query)).run(query, {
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
  const hasHub = hasOwnKnot(turn, "hub");
  if (dream.together && !hasHub && scene.ink && task.choice !== undefined && scene.choices.length > 0) {
    scene.lastChoice = { ink: scene.ink, choices: scene.choices, made: task.choice };
  }
  noteTaken(turn, task.choice);
  let unannounced = scene.ink === null;
  const reader = new Reader(dream.memory, (text) => turn.read(text));
  turn.reader = reader;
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
      if (silently) return;
      if (aloud) reader.take(aloud);
      else reader.flush();
      if (aloud === undefined) turn.note(line);
    },
    stopped: () => hasEnded(turn),
  });
  reader.flush();
  if (hasEnded(turn)) return;

  scene.ink = told.saved;
  scene.canLeave = Boolean(told.variables.can_leave);
  scene.choices = [];
  scene.keepsPlace = !hasHub;
  try {
    turn.choicesAreFresh = !takeRequest(turn, told.choices);
    // A story that has run out, at a loose end, goes back to its hub.
    if (hasHub && told.choices.length === 0 && turn.content.isCharted(scene.site)) turn.choicesAreFresh = false;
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
