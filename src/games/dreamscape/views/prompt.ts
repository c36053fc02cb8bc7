import type { Move } from "../../../engine/game.js";
import { type Ask, askOf, attemptOf } from "../commands/ask.js";
import { leadsNowhere, wayBy } from "../commands/journey.js";
import { movesOf } from "../commands/moves.js";
import { riskOf } from "../commands/risks.js";
import type { Command } from "../commands/schema.js";
import { opponentIn } from "../queries/creatures.js";
import { pleaModifiers } from "../queries/deeds.js";
import { filledIn, siteLabel } from "../queries/names.js";
import { isUp, type Query } from "../query.js";
import { actionName, type Difficulty } from "../rules/actions.js";
import { type Card, facesOf, isDragon } from "../rules/cards.js";
import { cheapestPayment } from "../rules/wounds.js";
import { gearLostBy } from "./arms.js";
import { type CardView, cardView, toldOf } from "./cards.js";
import { type Entry, entryFor } from "./entry.js";
import { type Odds, oddsOf, type Prospect, prospectOf } from "./odds.js";

const FAILURES_BEFORE_A_NUDGE = 3;

interface CardOffer extends CardView, Prospect {
  command: Command;
}

interface Option extends Move<Command> {
  action: string | null;
  odds: Odds | null;
  failures: number;
  /** The harm that it would bring, which its label does not tell. */
  warning: string | null;
  /** What its author tells the Narrator of it. */
  note: string | null;
}

interface ActionView {
  name: string;
  target: number;
  told: string;
  difficulty: Difficulty | null;
  trumpBonus: boolean;
  /** What a real hand needs. */
  needs: string | null;
}

/** What the Narrator is to do next. */
export interface Prompt {
  heading: string | null;
  action: ActionView | null;
  /** The one-key answer to a wound. */
  cheapest: Move<Command> | null;
  cards: CardOffer[];
  /** In place of the cards, when they are real. */
  entry: Entry | null;
  options: Option[];
  back: Move<Command> | null;
  flee: Move<Command> | null;
  /** A hero has failed at one thing often enough that the dream should move on. */
  stalled: string | null;
}

/** What each card would come to, or where it would lead. */
function prospectsFor(query: Query): ((card: Card) => Prospect) | undefined {
  const { task, hero } = query;
  if (task?.kind === "leave")
    return (card) => ({ hint: siteLabel(query, wayBy(query, card, task.shift).site), verdict: null });
  if (task?.kind === "wound") {
    const cheapest = cheapestPayment(facesOf(hero.hand), task.owed);
    return (card) => ({
      hint: isDragon(card) ? "-1 to all" : cheapest.includes(card) ? "cheapest" : "",
      verdict: null,
    });
  }
  const ask = askOf(query);
  if (ask && ask.brittle.length > 0) return () => ({ hint: "it breaks", verdict: "loses" });
  return ask && ((card) => prospectOf(query, card, ask.attempt));
}

function optionOf(query: Query, move: Move<Command>): Option {
  const choice = move.command.type === "choose" ? query.scene.choices[move.command.choice] : undefined;
  const warning = riskOf(query, move.command) ?? gearLostBy(query, move.command) ?? null;
  const note = choice?.note ? filledIn(query, choice.note) : null;
  if (!choice?.action) return { ...move, warning, note, action: null, odds: null, failures: 0 };
  return {
    ...move,
    warning,
    note,
    action: actionName(choice.action),
    odds: oddsOf(query, attemptOf(query, choice.action, opponentIn(query), pleaModifiers(query, choice.weighs))),
    failures: query.scene.failures.find(({ label }) => label === choice.label)?.times ?? 0,
  };
}

function actionOf(query: Query, { action, attempt, brittle }: Ask): ActionView {
  const needs = brittle.length > 0 ? "it breaks, and fails" : oddsOf(query, attempt).words;
  return {
    name: actionName(action),
    target: attempt.target,
    told: toldOf(attempt),
    difficulty: typeof action.difficulty === "number" ? null : action.difficulty,
    trumpBonus: attempt.trumpBonus,
    needs: query.dream.cards === "real" ? needs : null,
  };
}

function headingOf(query: Query): string | null {
  const { awaited, task, hero } = query;
  if (awaited) return `${awaited.name} must go first`;
  if (task?.kind === "wound") return `${hero.name} owes ${task.owed} damage`;
  if (task?.kind === "leave") return `${hero.name} plays a card to move on`;
  const ask = askOf(query);
  if (ask) return `${query.party.length > 1 ? `${hero.name}: ` : ""}${filledIn(query, ask.deed)}`;
  return task ? `No weapon of ${hero.name}'s works at this range` : null;
}

function stalledAt(query: Query): string | null {
  const { failures, choices } = query.scene;
  const isOnOffer = (label: string): boolean => choices.some((each) => each.label === label);
  const stuck = failures.find(({ label, times }) => times >= FAILURES_BEFORE_A_NUDGE && isOnOffer(label));
  return stuck && !query.task && !leadsNowhere(query) ? `${query.who} has failed at this ${stuck.times} times.` : null;
}

export function promptOf(query: Query): Prompt {
  const { dream, hero, task } = query;
  const moves = movesOf(query);
  const isPlaying = dream.stage === "dream" && !hero.sittingOut;
  const isReal = dream.cards === "real";
  const ask = isPlaying ? askOf(query) : undefined;
  const prospect = isPlaying ? prospectsFor(query) : undefined;
  const commandFor = (card: Card): Command =>
    task?.kind === "wound" ? { type: "pay", cards: [card] } : { type: "play", card };

  const back = moves.find(({ command }) => command.type === "back") ?? null;
  const flee = moves.find(({ command }) => command.type === "steer" && command.intent === "flee") ?? null;
  const shownElsewhere = ["play", "pay", "back", ...(isPlaying && isUp(hero) && !query.awaited ? ["cut"] : [])];
  return {
    heading: isPlaying ? headingOf(query) : null,
    action: ask ? actionOf(query, ask) : null,
    cheapest: isReal ? null : (moves.find(({ command }) => command.type === "pay") ?? null),
    cards: prospect
      ? facesOf(hero.hand).map((card) => ({ ...cardView(card), ...prospect(card), command: commandFor(card) }))
      : [],
    entry: prospect && isReal ? entryFor(query) : null,
    options: moves
      .filter((move) => move !== flee && !shownElsewhere.includes(move.command.type))
      .map((move) => optionOf(query, move)),
    back,
    flee,
    stalled: isPlaying ? stalledAt(query) : null,
  };
}
