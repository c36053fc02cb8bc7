import type { Move } from "../../../core/game.js";
import { counted } from "../../../core/words.js";
import { askOf, attemptOf } from "../ask.js";
import type { Command } from "../commands.js";
import { opponentIn } from "../creatures.js";
import { actionName, type Difficulty } from "../fate/actions.js";
import { type Attempt, baseOf, isTrump } from "../fate/attempt.js";
import { type Card, isDragon, pipsOf } from "../fate/cards.js";
import { cheapestPayment } from "../fate/wounds.js";
import type { Here } from "../here.js";
import { wayBy } from "../journey.js";
import { movesOf } from "../moves.js";
import { filledIn, siteLabel } from "../names.js";
import { type CardView, cardView, toldOf } from "./cards.js";

const FAILURES_BEFORE_A_NUDGE = 3;

export interface CardOffer extends CardView {
  command: Command;
  /** What it would come to, or where it would lead. */
  hint: string;
  verdict: "wins" | "may" | "loses" | null;
}

export interface Option extends Move<Command> {
  action: string | null;
  hint: string | null;
}

/** What the Narrator is to do next. */
export interface Prompt {
  heading: string | null;
  action: { name: string; target: number; told: string; difficulty: Difficulty | null; trumpBonus: boolean } | null;
  /** The one-key answer to a wound. */
  cheapest: Move<Command> | null;
  cards: CardOffer[];
  options: Option[];
  back: Move<Command> | null;
  flee: Move<Command> | null;
  /** A hero has failed at one thing often enough that the dream should move on. */
  stalled: string | null;
}

function prospectOf(card: Card, attempt: Attempt): Pick<CardOffer, "hint" | "verdict"> {
  const total = baseOf(attempt) + pipsOf(card);
  const trump = isTrump(card, attempt);
  if (total + Number(trump) >= attempt.target) return { hint: `${total}${trump ? "+" : ""} wins`, verdict: "wins" };
  if (trump) return { hint: `${total}+ trump`, verdict: "may" };
  return { hint: `${total} ${isDragon(card) ? "mishap" : "fails"}`, verdict: "loses" };
}

function offersOf(here: Here): CardOffer[] {
  const { task, hero } = here;
  const ask = askOf(here);
  const offer = (card: Card, rest: Pick<CardOffer, "hint" | "verdict">): CardOffer => ({
    ...cardView(card),
    command: task?.kind === "wound" ? { type: "pay", cards: [card] } : { type: "play", card },
    ...rest,
  });
  if (task?.kind === "leave") {
    return hero.hand.map((card) =>
      offer(card, { hint: siteLabel(here, wayBy(here, card, task.shift).site), verdict: null }),
    );
  }
  if (task?.kind === "wound") {
    const cheapest = cheapestPayment(hero.hand, task.owed);
    const hint = (card: Card): string => (isDragon(card) ? "-1 to all" : cheapest.includes(card) ? "cheapest" : "");
    return hero.hand.map((card) => offer(card, { hint: hint(card), verdict: null }));
  }
  if (!ask) return [];
  const doomed = { hint: "it breaks", verdict: "loses" } as const;
  return hero.hand.map((card) => offer(card, ask.brittle.length > 0 ? doomed : prospectOf(card, ask.attempt)));
}

function optionOf(here: Here, move: Move<Command>): Option {
  const choice = move.command.type === "choose" ? here.scene.choices[move.command.choice] : undefined;
  if (!choice?.action) return { ...move, action: null, hint: move.command.type === "leave" ? "play a card" : null };
  const attempt = attemptOf(here, choice.action, opponentIn(here));
  const { hand } = here.hero;
  const wins = hand.filter((card) => prospectOf(card, attempt).verdict === "wins").length;
  const failed = here.scene.failures.find(({ label }) => label === choice.label)?.times;
  const hint = `${wins} of ${hand.length} win${failed ? `, failed ${counted(failed, "time")}` : ""}`;
  return { ...move, action: actionName(choice.action), hint };
}

function headingOf(here: Here): string | null {
  const { task, hero } = here;
  if (task?.kind === "wound") return `${hero.name} owes ${task.owed} damage`;
  if (task?.kind === "leave") return `${hero.name} plays a card to move on`;
  const ask = askOf(here);
  if (ask) return filledIn(here, ask.deed);
  return task ? `${hero.name} has nothing that works at this range` : null;
}

function stalledAt(here: Here): string | null {
  const { failures, choices } = here.scene;
  const stuck = failures.find(
    ({ label, times }) => times >= FAILURES_BEFORE_A_NUDGE && choices.some((each) => each.label === label),
  );
  return stuck && !here.task ? `${here.hero.name} has failed at this ${stuck.times} times.` : null;
}

export function promptOf(here: Here): Prompt {
  const moves = movesOf(here);
  const isPlaying = here.dream.stage === "dream" && !here.hero.sittingOut;
  const ask = isPlaying ? askOf(here) : undefined;
  const back = moves.find(({ command }) => command.type === "back") ?? null;
  const flee = moves.find(({ command }) => command.type === "steer" && command.intent === "flee") ?? null;
  const hasOwnPlace = (move: Move<Command>): boolean =>
    move === back ||
    move === flee ||
    ["play", "pay"].includes(move.command.type) ||
    (isPlaying && !here.hero.ending && move.command.type === "cut");
  return {
    heading: isPlaying ? headingOf(here) : null,
    action: ask
      ? {
          name: actionName(ask.action),
          target: ask.attempt.target,
          told: toldOf(ask.attempt),
          difficulty: typeof ask.action.difficulty === "number" ? null : ask.action.difficulty,
          trumpBonus: ask.attempt.trumpBonus,
        }
      : null,
    cheapest: moves.find(({ command }) => command.type === "pay") ?? null,
    cards: isPlaying ? offersOf(here) : [],
    options: moves.filter((move) => !hasOwnPlace(move)).map((move) => optionOf(here, move)),
    back,
    flee,
    stalled: isPlaying ? stalledAt(here) : null,
  };
}
