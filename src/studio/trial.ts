import { COVERAGE, choiceNamed } from "../engine/coverage.js";
import type { Edition } from "../engine/editions.js";
import type { Game } from "../engine/game.js";
import { type Batch, namesOf, type Run } from "../simulate/run.js";
import { type Simulation, type Spread, spreadOf, summarise } from "../simulate/summary.js";
import { messageOf } from "../util/refusal.js";
import type { Mark } from "./answers.js";

export const NIGHTS = 200;
/** A guess at a table's pace, with its talk. No table has been timed. */
export const PACE = { wordsAMinute: 130, secondsAMove: 25 };

/** Plays a game for each seed, on other threads. If it is stopped, it gives those that have been played. */
export type Simulator = (
  batch: Batch,
  seeds: string[],
  onRun: (done: number) => void,
  stop: AbortSignal,
) => Promise<Run[]>;

export interface TrialReport extends Pick<Simulation, "runs" | "outcomes" | "neverReached"> {
  minutes: Spread | null;
  /** By a scene's id: how many nights came there, and how many heroes died there. */
  scenes: Record<string, { nights: number; deaths: number }>;
  stuck: [why: string, nights: number][];
  marks: Mark[];
}

function minutesOf({ moves, figures }: Run): number {
  return Math.ceil((figures["words read aloud"] ?? 0) / PACE.wordsAMinute + (moves * PACE.secondsAMove) / 60);
}

function marksOn(choices: readonly string[], message: string): Mark[] {
  return choices
    .flatMap((name) => choiceNamed(name) ?? [])
    .map(({ file, line, label }) => ({ file, line, level: "remark", message, about: label, meant: null, list: null }));
}

function reportOn(runs: readonly Run[], game: Game, edition: Edition): TrialReport {
  const expected = game.simulation.coverage(edition);
  const { outcomes, neverReached, sights, choices, stuckRuns } = summarise(runs, expected);
  const ended = runs.filter(({ stuck }) => !stuck);
  const visited = runs.map(({ coverage }) => new Set(namesOf(COVERAGE.scene, coverage)));
  const scenes = namesOf(COVERAGE.scene, expected).map((id) => [
    id,
    { nights: visited.filter((ids) => ids.has(id)).length, deaths: sights[COVERAGE.death]?.[id] ?? 0 },
  ]);
  const whys = stuckRuns.map(({ why }) => why);
  return {
    ...{ runs: runs.length, outcomes, neverReached, scenes: Object.fromEntries(scenes) },
    minutes: ended.length > 0 ? spreadOf(ended.map(minutesOf)) : null,
    stuck: [...new Set(whys)].map((why) => [why, whys.filter((each) => each === why).length]),
    marks: [
      ...marksOn(choices.neverOffered, `In ${runs.length} nights, this choice was never on offer.`),
      ...marksOn(choices.neverTaken, `In ${runs.length} nights, no bot took this choice.`),
    ],
  };
}

/** Bots playing one version of an adventure, and then what they found. */
export class Trial {
  readonly #stop = new AbortController();
  readonly finished: Promise<void>;
  played = 0;
  isRunning = true;
  report: TrialReport | null = null;
  problem: string | null = null;

  constructor(game: Game, edition: Edition, simulate: Simulator) {
    this.finished = this.#run(game, edition, simulate);
  }

  async #run(game: Game, edition: Edition, simulate: Simulator): Promise<void> {
    const seeds = Array.from({ length: NIGHTS }, (_, night) => `trial-${night}`);
    const onRun = (played: number): void => {
      this.played = played;
    };
    try {
      const runs = await simulate({ edition, setup: game.rules.readyMade }, seeds, onRun, this.#stop.signal);
      if (runs.length > 0) this.report = reportOn(runs, game, edition);
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.isRunning = false;
  }

  stop(): Promise<void> {
    this.#stop.abort();
    return this.finished;
  }
}
