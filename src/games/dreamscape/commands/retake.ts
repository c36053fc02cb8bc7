import { klona } from "klona/json";
import { Chance, type ChanceState } from "../../../engine/chance.js";
import type { Step } from "../../../engine/log.js";
import { Log } from "../../../engine/log.js";
import type { World } from "../../../engine/world.js";
import { Refusal, refuse } from "../../../util/refusal.js";
import { Query } from "../query.js";
import type { LaterStep, Retake, State } from "../state.js";
import { Turn } from "../turn.js";
import { ACTING } from "./acting.js";
import { advance } from "./advance.js";
import { CREATURE_OVERRIDES } from "./overrides/creatures.js";
import { RULINGS } from "./prompt.js";
import { remindOfRealCards } from "./real-cards.js";
import { type Command, type CommandOf, commandSchema } from "./schema.js";
import { settle } from "./settle.js";

// A card's result can be changed until the next card is played. The dream goes back to the moment when the card lay
// turned, the other outcome follows, and each step since is made again if it still means what it meant.

type Play = (state: State, command: Command, world: World) => Step<State>;

/** Every state carries the steps since the card, so a table that plays no cards must not gather them for ever. */
const MOST_LATER_STEPS = 100;

/** What a command was about, beyond its own words. A choice's number, or a creature's, may come to mean another. */
function contextOf({ hero, scene, task }: Query, command: Command): string {
  const { type } = command;
  const answers = type in ACTING || RULINGS.includes(type);
  if (!answers && !(type in CREATURE_OVERRIDES) && type !== "call" && type !== "drift") return "";
  const asked = task && [task.kind, "label" in task && task.label, "name" in task && task.name];
  const creature = "creature" in command ? scene.creatures[command.creature ?? -1] : undefined;
  const choice = type === "choose" ? scene.choices[command.choice] : undefined;
  const visit = hero.visits[scene.site];
  return JSON.stringify([scene.site, visit, answers && asked, creature?.kind, creature?.name, choice?.path]);
}

/** The turn of a whole command, which keeps what is needed to change the last card's result. */
export class CommandTurn extends Turn {
  retake: Retake | null;
  readonly #chanceBefore: ChanceState;

  constructor(
    readonly before: State,
    readonly command: Command,
    world: World,
  ) {
    super(klona({ ...before.dream, passage: [], asides: [] }), world, new Log(), command.hero);
    this.#chanceBefore = world.chance.state;
    this.retake = ["play", "pay", "overrule"].includes(command.type) ? null : before.retake;
    // Until the next card, all that happens is filed under the last one's result, and is withdrawn if that is changed.
    if (this.retake) this.log.beginResult(`${this.retake.dream.results}`);
  }

  get state(): State {
    return { dream: this.dream, retake: this.retake };
  }

  /** Keeps the moment when a card lies turned, and nothing has yet come of it. */
  keepForRetake(outcome: Retake["outcome"], sum: string): void {
    this.scene.played = this.played;
    this.dream.results += 1;
    this.retake = { dream: klona(this.dream), hero: this.hero.id, outcome, sum, since: [] };
    this.log.beginResult(`${this.dream.results}`);
  }

  /** Adds this command to the steps that have followed the last card. */
  noteLaterStep(): void {
    const { retake, command } = this;
    if (!retake || command.type === "play") return;
    const before = new Query(this.before.dream, this.library, command.hero);
    const later: LaterStep = {
      command: { ...command, hero: before.hero.id },
      label: this.log.label ?? command.type,
      footing: contextOf(before, command),
      chance: [...this.#chanceBefore],
    };
    this.retake = retake.since.length < MOST_LATER_STEPS ? { ...retake, since: [...retake.since, later] } : null;
  }
}

function replay(state: State, later: LaterStep, owner: Query, world: World, play: Play): Step<State> | undefined {
  const { data: command } = commandSchema.safeParse(later.command);
  if (!command) return undefined;
  // These words were chosen for the other outcome, and would tell it.
  const tells = command.type === "say" || command.type === "epilogue";
  if (tells && owner.scene.heroes.includes(command.hero ?? "")) return undefined;
  try {
    const query = new Query(state.dream, world.library, command.hero);
    const same = (
      command.type === "choose" ? query.scene.choices.map((_, choice) => ({ ...command, choice })) : [command]
    ).find((each) => contextOf(query, each) === later.footing);
    // With the chance that it had, a step deals the same cards and leads to the same place.
    return same && play(state, same, { ...world, chance: new Chance(later.chance) });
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

export function overrule(whole: CommandTurn, { outcome }: CommandOf<"overrule">, play: Play): void {
  const { world } = whole;
  const { dream: before, retake } = whole.before;
  if (!retake || (!before.together && retake.hero !== whole.hero.id)) {
    refuse("The last card was not an action of this hero's. Undo back to their card, and change the result then.");
  }
  const settled = settledAs(retake, outcome, world);
  const ownIn = ({ dream }: State): Query => new Query(dream, world.library, retake.hero);
  const owner = ownIn(settled.state);
  const steps = [settled];
  let { state } = settled;
  const take = (step: Step<State>): void => {
    steps.push(step);
    ({ state } = step);
  };

  const [kept, dropped]: [string[], string[]] = [[], []];
  for (const later of retake.since) {
    const step = replay(state, later, owner, world, play);
    (step ? kept : dropped).push(later.label);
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
  if (turn.dream.cards === "real" && before.cards === "real") remindOfRealCards(turn, before, false);
  Object.assign(whole.dream, turn.dream);
  whole.retake = state.retake;
  for (const step of [...steps, log.stepTo(state)]) whole.log.include(step);
}
