import { klona } from "klona";
import { Chance, type ChanceState } from "../../engine/chance.js";
import type { World } from "../../engine/game.js";
import type { Step } from "../../engine/log.js";
import { Log } from "../../engine/log.js";
import type { LogEntry } from "../../engine/log-entry.js";
import { Refusal, refuse } from "../../util/refusal.js";
import { advance } from "./advance.js";
import { type Command, type CommandOf, commandSchema } from "./commands.js";
import { DEEDS } from "./deeds.js";
import { Here } from "./here.js";
import { CREATURE_OVERRIDES } from "./overrides/creatures.js";
import { RULINGS } from "./prompt.js";
import { mindRealCards } from "./real-cards.js";
import { settle } from "./settle.js";
import type { Retake, Sequel, State } from "./state.js";
import { Turn } from "./turn.js";

// A card's result can be changed until the next card is played. The dream goes back to the moment when the card lay
// turned, the other outcome follows, and each step since is made again if it still means what it meant.

type Play = (state: State, command: Command, world: World) => Step<State>;

/** Every state carries the steps since the card, so a table that plays no cards must not gather them for ever. */
const MOST_SEQUELS = 100;

/** What a command was about, beyond its own words. A choice's number, or a creature's, may come to mean another. */
function footingOf({ hero, scene, task }: Here, command: Command): string {
  const { type } = command;
  const answers = type in DEEDS || RULINGS.includes(type);
  if (!answers && !(type in CREATURE_OVERRIDES) && type !== "call" && type !== "drift") return "";
  const asked = task && [task.kind, "label" in task && task.label, "name" in task && task.name];
  const creature = "creature" in command ? scene.creatures[command.creature ?? -1] : undefined;
  const choice = type === "choose" ? scene.choices[command.choice] : undefined;
  const visit = hero.visits[scene.site];
  return JSON.stringify([scene.site, visit, answers && asked, creature?.kind, creature?.name, choice?.path]);
}

/** Adds a step to those that have followed the card. `before` and `chance` are as the step found them. */
export function withSequel(
  retake: Retake,
  before: Here,
  command: Command,
  chance: ChanceState,
  log: readonly LogEntry[],
): Retake | null {
  if (retake.since.length >= MOST_SEQUELS) return null;
  const sequel: Sequel = {
    command: { ...command, hero: before.hero.id },
    label: log.find(({ heading, story }) => !heading && !story)?.text ?? command.type,
    footing: footingOf(before, command),
    chance: [...chance],
  };
  return { ...retake, since: [...retake.since, sequel] };
}

function madeAgain(state: State, sequel: Sequel, teller: Here, world: World, play: Play): Step<State> | undefined {
  const { data: command } = commandSchema.safeParse(sequel.command);
  if (!command) return undefined;
  // These words were chosen for the other outcome, and would tell it.
  const tells = command.type === "say" || command.type === "epilogue";
  if (tells && teller.scene.heroes.includes(command.hero ?? "")) return undefined;
  try {
    const here = new Here(state.dream, world.library, command.hero);
    const same = (
      command.type === "choose" ? here.scene.choices.map((_, choice) => ({ ...command, choice })) : [command]
    ).find((each) => footingOf(here, each) === sequel.footing);
    // With the chance that it had, a step deals the same cards and leads to the same place.
    return same && play(state, same, { ...world, chance: new Chance(sequel.chance) });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function settledAs(retake: Retake, outcome: Retake["outcome"], world: World): Step<State> {
  const log = new Log();
  const turn = new Turn(klona(retake.dream), world, log, retake.hero);
  turn.played = turn.scene.played;
  const result = `${turn.dream.results}`;
  log.withdraw(result);
  turn.record(`Made it a ${outcome}`);
  log.beginResult(result);
  turn.sum(`${retake.sum}. Ruled a ${outcome}`);
  settle(turn, outcome);
  advance(turn);
  return log.stepTo({ dream: turn.dream, retake: { ...retake, outcome, since: [] } });
}

export function overrule(
  { dream: before, retake }: State,
  { outcome, hero = before.spotlight }: CommandOf<"overrule">,
  world: World,
  play: Play,
): Step<State> {
  if (!retake || (!before.together && retake.hero !== hero)) {
    refuse("The last card was not an action of this hero's. Undo back to their card, and change the result then.");
  }
  const settled = settledAs(retake, outcome, world);
  const ownIn = ({ dream }: State): Here => new Here(dream, world.library, retake.hero);
  const teller = ownIn(settled.state);
  const steps = [settled];
  let { state } = settled;
  const take = (step: Step<State>): void => {
    steps.push(step);
    ({ state } = step);
  };

  const [kept, dropped]: [string[], string[]] = [[], []];
  for (const sequel of retake.since) {
    const step = madeAgain(state, sequel, teller, world, play);
    (step ? kept : dropped).push(sequel.label);
    if (step) take(step);
  }
  // A table that has heard the old outcome must hear the new one, whatever has been on the TV since.
  const isHeard = steps.some((step) => !ownIn(step.state).isUntold);
  const listener = before.together ? state.dream.spotlight : retake.hero;
  if (isHeard && (state.dream.interlude || state.dream.spotlight !== listener)) {
    take(play(state, { type: "cut", hero: listener }, world));
  }

  const log = new Log();
  log.beginResult(`${retake.dream.results}`);
  const turn = new Turn(klona(state.dream), world, log, retake.hero);
  if (steps.length > 1) {
    const all = (kind: "aloud" | "notes" | "sums"): string[] => [
      ...new Set(steps.flatMap((step) => ownIn(step.state).scene[kind])),
    ];
    const [aloud, notes] = [all("aloud"), all("notes")];
    Object.assign(turn.scene, { notes, sums: all("sums") }, isHeard && { aloud });
    turn.dream.asides = [];
    if (isHeard) {
      turn.dream.passage = [
        ...aloud.map((text) => ({ text, aloud: true })),
        ...notes.map((text) => ({ text, aloud: false })),
      ];
    }
  }
  if (kept.length > 0) turn.aside(`Kept, from after the card: ${kept.join("; ")}.`);
  if (dropped.length > 0)
    turn.aside(`Set aside, since it no longer follows: ${dropped.join("; ")}. Undo brings it back.`);
  if (turn.dream.cards === "real" && before.cards === "real") mindRealCards(turn, before, false);
  const last = log.stepTo({ dream: turn.dream, retake: state.retake });
  return { ...settled, state: last.state, log: [...steps, last].flatMap(({ log }) => log) };
}
