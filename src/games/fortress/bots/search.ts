import type { Terrain } from "../content/maps/terrain.js";
import { activationOptions, activationsIn, orbJumps } from "../rules/activating.js";
import { roundEnds } from "../rules/bram.js";
import { attacks, sacrifices } from "../rules/chamber.js";
import type { Option } from "../rules/option.js";
import { optionsAt } from "../rules/options.js";
import { activationsOwed, type Position } from "../rules/position.js";
import { relicUses } from "../rules/relics.js";
import { type Judge, LOST } from "./judge.js";

/** How many lines are followed after each die, how many of those may call on a relic, and how many ends are studied. */
export interface Breadth {
  lines: number;
  withRelics: number;
  studied: number;
}

/** How many jumps and relics may come between two dice. */
const FREE_ACTIONS = 3;
const WINDINGS = 3;

/** Options taken one after another. */
interface Line {
  position: Position;
  worth: number;
  last?: { option: Option; before: Line };
}

function stepsOf({ last }: Line): Option[] {
  return last ? [...stepsOf(last.before), last.option] : [];
}

/** Lines that come to the same thing, such as by either of two equal dice, have the same key. */
function keyOf({ at, ground, dice, relics, doom, openDoors, stride }: Position): string {
  const pool = dice.map(({ kind, value, isUsed }) => (isUsed ? "" : kind + value)).sort();
  return [at, doom, pool, relics.map(({ isSpent }) => +isSpent), openDoors, stride?.left, ground].join();
}

function bestOf(lines: readonly Line[], count: number): Line[] {
  const best = new Map<string, Line>();
  for (const line of lines.toSorted((one, other) => other.worth - one.worth)) {
    if (best.size === count) break;
    const key = keyOf(line.position);
    if (!best.has(key)) best.set(key, line);
  }
  return [...best.values()];
}

/** Less than `optionsAt`, and quicker: one of each set of equal dice, and nothing about relics unless asked. */
function optionsWorthTrying(terrain: Terrain, position: Position, mayUseRelics: boolean): Option[] {
  const { at, stride, wielding, dice, chapter } = position;
  if (at === null || stride || wielding) return optionsAt(terrain, position);
  const pool = dice.map(({ kind, value, isUsed }) => (isUsed ? "" : kind + value));
  const activations = activationsIn(position).filter(({ die }) => pool.indexOf(pool[die] ?? "") === die);
  const options: Option[] = [];
  for (const activation of activations) options.push(...activationOptions(terrain, position, activation));
  if (activationsOwed(position) === 0) options.push(...roundEnds(terrain, position));
  if (chapter === "chamber")
    return options.concat(attacks(terrain, position), mayUseRelics ? sacrifices(terrain, position) : []);
  return options.concat(orbJumps(terrain, position), mayUseRelics ? relicUses(terrain, position) : []);
}

/** A beam search of what is left of one round. */
class Search {
  /** By the number of dice activated, so that like is compared with like. */
  readonly #waiting: Line[][] = [];
  readonly #ends: Line[] = [];

  constructor(
    private readonly terrain: Terrain,
    private readonly judge: Judge,
    private readonly breadth: Breadth,
  ) {}

  best(position: Position): Line | undefined {
    const { lines, withRelics, studied } = this.breadth;
    this.#file({ position, worth: 0 });
    for (let activated = position.activated; activated < this.#waiting.length; activated++) {
      for (let pass = 0; pass <= FREE_ACTIONS; pass++) {
        const best = bestOf(this.#waiting[activated] ?? [], Math.ceil(lines / 3 ** pass));
        this.#waiting[activated] = [];
        for (const [rank, line] of best.entries()) this.#extend(line, rank < withRelics - pass);
      }
    }
    let best: Line | undefined;
    for (const end of bestOf(this.#ends, studied)) {
      if (best && best.worth >= end.worth) break;
      const worth = this.judge.study(end.position);
      if (!best || worth > best.worth) best = { ...end, worth };
    }
    return best;
  }

  #file(line: Line): void {
    const { fate, dice, activated } = line.position;
    if (line.worth === LOST) return;
    this.#waiting[activated] ??= [];
    const isEnd = line.last && (fate || dice.length === 0);
    (isEnd ? this.#ends : this.#waiting[activated]).push(line);
  }

  /** A relic that only prepares a move is judged together with that move. */
  #extend(before: Line, mayUseRelics: boolean, mustMove = false): void {
    const windings: Line[] = [];
    for (const option of optionsWorthTrying(this.terrain, before.position, mayUseRelics)) {
      const { action, after: position } = option;
      // A reroll cannot be planned past, and the Ring can set a die instead.
      if (action.type === "pick-up" || (mustMove && action.type !== "move")) continue;
      const last = { option, before };
      const prepares =
        action.type === "set" ||
        action.type === "turn-over" ||
        position.declared.length > before.position.declared.length ||
        (position.isGloved && !before.position.isGloved);
      if (position.wielding || prepares) this.#extend({ position, worth: before.worth, last }, false, prepares);
      else if (position.stride) windings.push({ position, worth: this.judge.glance(position), last });
      else this.#file({ position, worth: this.judge.glance(position), last });
    }
    for (const line of bestOf(windings, before.position.stride ? 1 : WINDINGS)) this.#extend(line, false);
  }
}

/** The best way found to the end of the round, or nothing if all that were tried lose. */
export function planRound(
  terrain: Terrain,
  position: Position,
  judge: Judge,
  breadth: Breadth,
): { steps: Option[]; worth: number } | undefined {
  const best = new Search(terrain, judge, breadth).best(position);
  return best && { steps: stepsOf(best), worth: best.worth };
}
