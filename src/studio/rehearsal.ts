import type { Branch, Dial } from "../engine/authoring.js";
import { Chance } from "../engine/chance.js";
import { COVERAGE } from "../engine/coverage.js";
import { type Edition, libraryOf } from "../engine/editions.js";
import type { Game, HandoutView } from "../engine/game.js";
import type { Step } from "../engine/log.js";
import type { LogEntry } from "../engine/log-entry.js";
import type { Place } from "../engine/words.js";
import { entryOf } from "../util/input.js";
import { Refusal } from "../util/refusal.js";
import type { RehearsedStep, ReviewRequest } from "./requests.js";

interface HeardLine {
  kind: "aloud" | "note" | "rule" | "heading" | "picked";
  text: string;
  /** Where to look first for its source. */
  scene: string;
}

/** A scene, played as far as the author's choices go. */
export interface Stage {
  dials: (Dial & { chosen: string })[];
  lines: HeardLine[];
  branches: { label: string; detail: string; source: Place | null; outcomes: string[] }[];
  played: number;
  /** How the game has ended, or the error that the story stopped on. */
  ending: string | null;
  problem: string | null;
  handout: HandoutView | null;
}

function kindOf({ heading, story, public: told }: LogEntry): HeardLine["kind"] {
  return heading ? "heading" : !story ? "rule" : told ? "aloud" : "note";
}

/** If its label has been edited, it is the one in the same place, so long as none has come or gone. */
function branchFor({ label, place, among }: RehearsedStep, branches: Branch<unknown>[]): Branch<unknown> | undefined {
  const inPlace = branches.length === among ? branches[place] : undefined;
  return [inPlace, ...branches].find((branch) => branch?.label === label) ?? inPlace;
}

/** Plays from the top every time, with the same luck, so that only an edit changes what happens. */
export function rehearse(
  game: Game,
  edition: Edition,
  scene: string,
  { picks, steps }: Pick<ReviewRequest, "picks" | "steps">,
): Stage {
  const { rules, views, authoring: { rehearsal = {} } = {} } = game;
  const library = libraryOf(edition);
  const world = { library, chance: Chance.seeded("rehearsal") };
  const stage: Stage = { dials: [], lines: [], branches: [], played: 0, ending: null, problem: null, handout: null };
  let [state, at]: [unknown, string] = [undefined, scene];

  function hear(step: Step<unknown>, skipped: number): void {
    state = step.state;
    at = step.coverage?.findLast(([kind]) => kind === COVERAGE.scene)?.[1] ?? at;
    // The first entries that are not story only say what the author has just picked.
    const echoes = step.log.filter((entry) => kindOf(entry) === "rule").slice(0, skipped);
    const heard = step.log.filter((entry) => !entry.late && !echoes.includes(entry));
    stage.lines.push(...heard.map((entry) => ({ kind: kindOf(entry), text: entry.text, scene: at })));
  }
  const branches = (): Branch<unknown>[] =>
    rehearsal.branches?.(state, library) ??
    rules.moves(state, "narrator", library).map(({ label, command }) => ({ label, outcomes: { "": [command] } }));

  try {
    stage.dials = ((scene && rehearsal.dials?.(edition, scene)) || []).map((dial) => {
      const [chosen = ""] = dial.options.find(([value]) => value === picks[dial.name]) ?? dial.options[0] ?? [];
      return { ...dial, chosen };
    });
    const chosen = Object.fromEntries(stage.dials.map((dial) => [dial.name, dial.chosen]));
    hear(
      (scene && rehearsal.begin?.(scene, chosen, world)) || rules.begin(rules.readyMade, world),
      Number.POSITIVE_INFINITY,
    );
    for (const step of steps) {
      const branch = branchFor(step, branches());
      const commands = branch && entryOf(branch.outcomes, step.outcome);
      if (!commands) break;
      stage.lines.push({ kind: "picked", text: branch.label + (step.outcome && `: ${step.outcome}`), scene: at });
      for (const command of commands) hear(rules.play(state, command, world), 1);
      stage.played++;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    stage.problem = error.message;
  }
  if (state === undefined) return stage;
  const { over, summary } = rules.status(state, library);
  return {
    ...stage,
    branches: branches().map(({ label, detail = "", source = null, outcomes }) => ({
      label,
      detail,
      source,
      outcomes: Object.keys(outcomes),
    })),
    ending: over ? summary : null,
    handout: views.handout(state, library),
  };
}
