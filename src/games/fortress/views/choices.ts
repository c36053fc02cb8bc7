import type { Move } from "../../../engine/game.js";
import { capitalised, counted } from "../../../util/english.js";
import type { Point } from "../../../util/point.js";
import { onwards } from "../commands/moves.js";
import type { Command } from "../commands/schema.js";
import { blockedWalks, obstacleInWords, whyNoOrbJump } from "../queries/obstacles.js";
import { warner } from "../queries/warnings.js";
import { deedInWords, happeningsInWords } from "../queries/words.js";
import type { Query } from "../query.js";
import { activationsIn } from "../rules/activating.js";
import { chamberSpace, isLastRound, isWithBram } from "../rules/chamber.js";
import type { Option } from "../rules/option.js";
import { activationsOwed, mayActivate, type Relic, unused } from "../rules/position.js";
import { putBack } from "../rules/relics.js";
import { type Layout, layoutOf, type Route } from "./layout.js";
import { headingOf, KEYS, keysFor, type Pick, picksOf, shownFor } from "./picks.js";

interface Choice {
  /** What must be picked for it to appear, as in "die=0 luck=add". */
  shown: string;
  label: string;
  results: string;
  /** Where a move ends, for someone who cannot see its mark. */
  lands: string;
  warning: string | null;
  wins: boolean;
  command: Command;
  key: string | null;
  route: Route;
  target: Point | null;
  /** How far from the target a click or a tap still counts. */
  reach: number;
}

export interface ChoicesView {
  ask: string;
  onwards: Move<Command> | null;
  picks: Pick[];
  /** What is picked to begin with. */
  first: string | null;
  /** The Luck that can be added or taken, or 0. */
  luck: number;
  choices: Choice[];
  blocked: { shown: string; why: string; route: Route }[];
  /** Each relic that can be used now. */
  relics: Partial<Record<Relic, { key: string | null; warning: string | null }>>;
  canPutBack: boolean;
  /** A relic is being aimed, or a Necklace move is half made. */
  isMidway: boolean;
  /** No die can be used, so conceding is on offer. */
  isStuck: boolean;
}

const NOTHING: ChoicesView = {
  ask: "",
  onwards: null,
  picks: [],
  first: null,
  luck: 0,
  choices: [],
  blocked: [],
  relics: {},
  canPutBack: false,
  isMidway: false,
  isStuck: false,
};
/** A little more than a space, for a finger. */
const WIDEST_REACH = 28;

type Mark = Omit<Choice, "reach">;

/** The radius of a move's click target: half the way to its nearest neighbour, so that none overlap. */
function reachOf({ shown, target }: Mark, marks: readonly Mark[]): number {
  if (!target) return 0;
  const halves = marks.flatMap((other) =>
    other.target && (other.shown.startsWith(shown) || shown.startsWith(other.shown))
      ? Math.hypot(other.target.x - target.x, other.target.y - target.y) / 2 || []
      : [],
  );
  return Math.floor(Math.min(WIDEST_REACH, ...halves));
}

function targetOf(layout: Layout, { action, path, space, side }: Option): Point | null {
  if ("cross" in action && action.cross) {
    const [column = 1, row = 1] = action.cross.split(",").map(Number);
    return layout.onPlan(chamberSpace(column, row));
  }
  const aimed = space ?? path.at(-1);
  if (side !== undefined) return layout.middleOf(side);
  return aimed === undefined ? null : layout.centreOf(aimed);
}

function landingOf({ terrain }: Query, { action, after }: Option): string {
  const isWalk = ["move", "turn", "hop", "orb"].includes(action.type);
  return isWalk && after.at !== null ? terrain.nameOf(after.at) : "";
}

/** What a choice would trigger, or what the relic that it brings would do. */
function resultsOf({ terrain, house }: Query, option: Option): string {
  const { action } = option;
  const relic = action.type === "trade" ? action.take : action.type === "reflect" ? action.relic : undefined;
  if (relic) return house.relics[relic].does.replace(/\.$/, "");
  return capitalised(happeningsInWords(terrain, option).join(", "));
}

/** Dice are owed and none can be used, but the game is not lost, since a relic or the Orb is still to be tried. */
function isStuck({ position, options }: Query): boolean {
  const { at, stride, wielding } = position;
  const canUseDie = options.some(({ action }) => action.type === "move" || action.type === "door");
  return at !== null && !stride && !wielding && activationsOwed(position) > 0 && !canUseDie;
}

function stuckAsk({ options }: Query): string {
  const has = (type: string): boolean => options.some(({ action }) => action.type === type);
  const left = [has("orb") && "the Orb's jump", has("use") && "a relic"].filter(Boolean).join(" or ");
  return `No die can move. Unless ${left} opens a way, the game is lost`;
}

function askOf(query: Query): string {
  const { terrain, position, house, options } = query;
  const { at, stride, wielding, owesJump, chapter, dice } = position;
  if (at === null) return "Pick a space to start on";
  if (stride) return `${counted(stride.left, "point")} left: pick the next leg`;
  if (wielding?.power === "knock" && wielding.picked.length > 0) return "Pick a second door";
  if (wielding) return `${house.relics[wielding.power].name}: pick how to use it`;
  if (isStuck(query)) return stuckAsk(query);
  if (isLastRound(terrain, position)) return "Hemmed in: beat Bram with the Orb this round, or lose";
  if (chapter === "chamber")
    return dice.every(({ isUsed }) => isUsed) ? "Every die is used" : "Use as many dice as you can";
  const owed = activationsOwed(position);
  const due = owed < 3 ? counted(owed, "more die", "more dice") : "any 3 dice";
  if (owed > 0) return `Use ${due}${owesJump ? ". The next point is the teleporter's jump" : ""}`;
  if (options.filter(({ action }) => action.type === "end-round").length > 1) return "Pick where Bram's X goes";
  return mayActivate(position) ? "Use another die, or end the round" : "Three dice are used";
}

function blockedOf(query: Query, layout: Layout): ChoicesView["blocked"] {
  const { position, options, terrain } = query;
  if (position.stride || position.wielding || position.at === null) return [];
  const moves = activationsIn(position).flatMap((activation) =>
    blockedWalks(query, activation).map((walk) => ({
      shown: shownFor(activation),
      why: obstacleInWords(walk),
      route: layout.route(walk.path),
    })),
  );
  const isChamber = position.chapter === "chamber";
  const canUseOrb = isChamber ? isWithBram(terrain, position) : options.some(({ action }) => action.type === "orb");
  if (canUseOrb || !unused(position, "orb")) return moves;
  const why = isChamber ? `To strike Bram, stand in section ${position.doom}` : whyNoOrbJump(query);
  return [...moves, { shown: headingOf(position, { type: "orb" }), why, route: layout.route([]) }];
}

export function choicesOf(query: Query): ChoicesView {
  const { position, terrain, options } = query;
  if (options.length === 0) return { ...NOTHING, onwards: onwards(query) ?? null };
  const [layout, warningFor] = [layoutOf(terrain), warner(query)];
  const isEnd = ({ action }: Option): number => Number(action.type === "end-round");
  const listed = options.filter(({ action }) => action.type !== "use").sort((one, other) => isEnd(one) - isEnd(other));
  const keys = keysFor(position, listed);
  const marks = listed.map(
    (option, place): Mark => ({
      shown: headingOf(position, option.action),
      label: deedInWords(query, option),
      results: resultsOf(query, option),
      lands: landingOf(query, option),
      warning: warningFor(option) ?? null,
      wins: option.after.fate === "won",
      command: option.action,
      key: keys[place] ?? null,
      route: layout.route(option.action.type === "aim" ? [] : option.path),
      target: targetOf(layout, option),
    }),
  );
  const choices = marks.map((mark) => ({ ...mark, reach: reachOf(mark, marks) }));
  const uses = options.flatMap((option) => {
    const { action } = option;
    if (action.type !== "use") return [];
    const key = KEYS.relics.charAt(position.relics.findIndex(({ id }) => id === action.relic)) || null;
    return [[action.relic, { key, warning: warningFor(option) ?? null }]];
  });
  const picks = picksOf(query);
  const firstWith = (among: readonly Mark[]): Pick | undefined =>
    picks.find(({ value }) => among.some(({ shown }) => [`die=${value}`, `die=${value} luck=`].includes(shown)));
  // The die that starts picked looks like advice, so it is not one that can only do harm.
  const first = firstWith(choices.filter(({ warning }) => !warning)) ?? firstWith(choices) ?? picks[0];
  const canMove = !position.wielding && !position.stride && activationsIn(position).length > 0;
  return {
    ...{ ask: askOf(query), onwards: null, picks, choices, blocked: blockedOf(query, layout) },
    first: first?.value ?? null,
    luck: (canMove && unused(position, "luck")?.value) || 0,
    relics: Object.fromEntries(uses),
    canPutBack: putBack(position) !== undefined,
    isMidway: Boolean(position.wielding || position.stride),
    isStuck: isStuck(query),
  };
}
