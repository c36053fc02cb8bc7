import type { Audience, Move } from "../../../engine/game.js";
import { andList, counted, sentences } from "../../../util/english.js";
import { closingMoves, mercyMove, optionsOf } from "../commands/moves.js";
import type { Command } from "../commands/schema.js";
import { contestInWords, labelOf, mercyWarning, ORDER_NAMES, oddsInWords, warningOf } from "../queries/words.js";
import type { Query } from "../query.js";
import { oddsOf } from "../rules/combat.js";
import type { Option } from "../rules/options.js";
import { type Piece, piecesOf, sideOf } from "../rules/position.js";
import { columnOf, distance, rowOf, type Square } from "../rules/squares.js";
import { stepsLeft } from "../rules/walking.js";

const PIECE_KEYS = "1234567890";
const SPELL_KEYS = "xyk";
const CHOICE_KEYS = "adgio,.";
/** One step, by where it leads: the rows from the top, and each from the left. */
const STEP_KEYS = ["q", "ArrowUp", "e", "ArrowLeft", "", "ArrowRight", "z", "ArrowDown", "c"];

/** A lit square. It makes a move, or picks whom a spell will move. */
interface Light {
  at: Square;
  kind: "step" | "target";
  label: string;
  /** The foes that a step would end next to, for someone who cannot see them. */
  beside: string;
  command: Command | undefined;
  picks: string | undefined;
  odds: string | undefined;
  key: string | undefined;
  warning: string | undefined;
}

interface Choice {
  label: string;
  /** It makes sense without its row. */
  name: string;
  command: Command;
  odds: string | undefined;
  detail: string | undefined;
  key: string;
  warning: string | undefined;
}

/** What shows while one piece or spell is picked. */
interface Layer {
  shown: string;
  hint: string;
  lights: Light[];
  /** A row for each foe. */
  rows: { title: string; detail: string; choices: Choice[] }[];
  /** What a feint or a spectacular attack stands to win. */
  stakes: string;
}

export interface ChoicesView {
  ask: string;
  first: string;
  /** The pieces and spells that can be picked, by id, each with its key. */
  picks: Record<string, string>;
  layers: Layer[];
  mercy: (Move<Command> & { warning: string }) | undefined;
  /** More than one means that Preservation wants its orders. */
  closing: (Move<Command> & { order: string; keptFor: string })[];
}

function stepKey({ action, piece, to = piece.at, steps }: Option): string | undefined {
  if (action.type !== "move" || steps !== 1) return undefined;
  return STEP_KEYS[(rowOf(piece.at) - rowOf(to) + 1) * 3 + columnOf(to) - columnOf(piece.at) + 1];
}

function lightOf({ position, cards }: Query, option: Option, at: Square, kind: Light["kind"]): Light {
  const isBeside = (other: Piece): boolean => sideOf(other) !== position.side && distance(at, other.at) === 1;
  const foes = option.action.type === "move" ? position.pieces.filter(isBeside) : [];
  return {
    at,
    kind,
    label: labelOf(cards, option),
    beside: andList(foes.map(({ name }) => name)),
    command: option.action,
    picks: undefined,
    odds: option.contest && oddsInWords(option.contest),
    key: stepKey(option),
    warning: warningOf(position, option),
  };
}

function choiceOf({ position, cards }: Query, option: Option, label: string, key: string): Choice {
  const { action, contest } = option;
  const [odds, detail] = [contest && oddsInWords(contest), contest && contestInWords(contest)];
  const name = labelOf(cards, option);
  return { label, name, command: action, odds, detail, key, warning: warningOf(position, option) };
}

function targetsIn(options: readonly Option[]): [Piece, Option[]][] {
  const targets = new Set(options.flatMap(({ target }) => target ?? []));
  return [...targets].map((target) => [target, options.filter((option) => option.target === target)]);
}

function hintFor({ state }: Query, piece: Piece, hasTargets: boolean): string {
  if (state.stage === "placing") return `Give ${piece.name} a lit square. A friend who is there changes places.`;
  return sentences(
    `${piece.name} has ${counted(stepsLeft(piece), "step")} left.`,
    hasTargets && "Pick a lit foe to attack.",
    piece.hasStruck && "The attack is spent.",
  );
}

function stakesOf({ house }: Query, options: readonly Option[]): string {
  const has = (type: string): boolean => options.some(({ action }) => action.type === type);
  return sentences(
    has("spectacular") && "A spectacular attack adds 1 to mercy, and a kill 1 gold. A miss costs next turn's attack.",
    has("feint") && `A feint leaves the foe at -${house.feint.penalty} in defence until your next turn ends.`,
  );
}

function pieceLayer(query: Query, piece: Piece, all: Option[]): Layer {
  // The nearest foes head the list, so that the first letter never walks away from a fight. The likeliest kill is first.
  const chanceOf = ({ action, contest }: Option): number => (action.type === "attack" && contest ? oddsOf(contest) : 0);
  const options = [...all].sort(
    (one, other) => (one.steps ?? 0) - (other.steps ?? 0) || chanceOf(other) - chanceOf(one),
  );
  // There may be too few letters to go round, so plain attacks have the first.
  const keyed = ["attack", "spectacular", "feint"].flatMap((type) =>
    options.filter(({ action }) => action.type === type),
  );
  const rows = targetsIn(options).map(([{ name, at }, strikes]) => {
    const [{ to, contest } = {}] = strikes;
    return {
      title: `${name}, ${at}`,
      detail: `${contest && contestInWords(contest)}${to ? `, from ${to}` : ""}`,
      choices: strikes.map((option) =>
        choiceOf(query, option, option.action.type, CHOICE_KEYS.charAt(keyed.indexOf(option))),
      ),
    };
  });
  const lights = options.flatMap((option) => {
    const { action, target, to } = option;
    if (target) return action.type === "attack" ? [lightOf(query, option, target.at, "target")] : [];
    return to ? [lightOf(query, option, to, "step")] : [];
  });
  return {
    shown: `pick=${piece.id}`,
    hint: hintFor(query, piece, rows.length > 0),
    lights,
    rows,
    stakes: stakesOf(query, options),
  };
}

function spellLayers(
  query: Query,
  spell: string,
  { name, does }: { name: string; does: string },
  options: Option[],
): Layer[] {
  const shown = `pick=${spell}`;
  const onSquares = (each: Option[]): Light[] => each.map((option) => lightOf(query, option, option.to ?? "", "step"));
  const [first] = options;
  if (!first) return [];
  if (!first.target && first.to)
    return [{ shown, hint: `${does} Pick a square.`, lights: onSquares(options), rows: [], stakes: "" }];
  if (!first.target) {
    const rows = [{ title: name, detail: "", choices: [choiceOf(query, first, "cast it", CHOICE_KEYS.charAt(0))] }];
    return [{ shown, hint: does, lights: [], rows, stakes: "" }];
  }
  const targets = targetsIn(options);
  if (!first.to) {
    const lights = options.map((option) => lightOf(query, option, option.target?.at ?? "", "target"));
    const choices = options.map((option, place) =>
      choiceOf(query, option, option.target?.name ?? "", CHOICE_KEYS.charAt(place)),
    );
    return [{ shown, hint: does, lights, rows: [{ title: `Cast ${name} on`, detail: "", choices }], stakes: "" }];
  }
  const whom = targets.map(
    ([{ id, at, name: label }]): Light => ({
      ...{ at, kind: "target", label, beside: "", picks: `whom=${id}` },
      ...{ command: undefined, odds: undefined, key: undefined, warning: undefined },
    }),
  );
  return [
    { shown: `${shown} whom=`, hint: `${does} Pick whom, on the board.`, lights: whom, rows: [], stakes: "" },
    ...targets.map(([target, moves]) => ({
      shown: `${shown} whom=${target.id}`,
      hint: `${name}: pick a square for ${target.name}.`,
      lights: onSquares(moves),
      rows: [],
      stakes: "",
    })),
  ];
}

function askOf({ state, position }: Query, hasOptions: boolean): string {
  if (state.stage === "placing") return "Keep these places, or pick a piece to move it";
  if (!hasOptions) return "Nothing is left to do this turn";
  return position.warp
    ? `Temporal Warp: ${counted(position.warp.turns, "turn")} left`
    : "Pick a piece, then a lit square";
}

/** All that this audience can do now, laid out to be picked among with no wait. */
export function choicesOf(query: Query, audience: Audience): ChoicesView | null {
  const { state, position, cards } = query;
  if (!query.isToMove(audience)) return null;
  const options = optionsOf(query, audience);
  const picks: ChoicesView["picks"] = {};
  const layers: Layer[] = [];
  for (const [place, piece] of piecesOf(position, position.side).entries()) {
    const own = options.filter((option) => option.piece === piece && option.action.type !== "cast");
    if (own.length === 0) continue;
    picks[piece.id] = PIECE_KEYS.charAt(place);
    layers.push(pieceLayer(query, piece, own));
  }
  const ready = Object.keys(picks);
  const first = state.stage === "placing" ? "" : (ready.find((id) => id === position.active) ?? ready[0] ?? "");
  const spells = new Set(options.flatMap(({ action }) => (action.type === "cast" ? [action.spell] : [])));
  for (const [place, spell] of [...spells].entries()) {
    const own = options.filter(({ action }) => action.type === "cast" && action.spell === spell);
    picks[spell] = SPELL_KEYS.charAt(place);
    layers.push(...spellLayers(query, spell, cards.spells[spell], own));
  }
  const closing = closingMoves(query, audience).map((move) => {
    const order = move.command.type === "end-turn" ? move.command.preserve : undefined;
    return { ...move, order: order ?? "", keptFor: order ? ORDER_NAMES[order] : "" };
  });
  const mercy = mercyMove(query);
  return {
    ask: askOf(query, options.length > 0),
    first: `pick=${first}${closing.length > 1 ? ` order=${state.order}` : ""}`,
    picks,
    layers,
    mercy: mercy && { ...mercy, warning: mercyWarning(position) },
    closing,
  };
}
