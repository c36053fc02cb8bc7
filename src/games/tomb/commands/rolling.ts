import { signed } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import { refuse } from "../../../util/refusal.js";
import { trickKnot } from "../content/knots.js";
import type { Delver, Query } from "../query.js";
import { type Character, MARKS_FOR_A_REROLL, type Trick } from "../rules/character.js";
import { type Attempt, type Reckoning, reckon } from "../rules/reckoning.js";
import { type Declared, kindOf, worthOf } from "../rules/specials.js";
import type { Peril } from "../state.js";
import type { Turn } from "../turn.js";
import { retreat, settle } from "./exploring.js";
import { heal, hurt, wound } from "./harm.js";

const VERDICTS: Record<Attempt["against"], Record<Reckoning["result"], string>> = {
  monster: { over: "a hit", exact: "a Special to ready", under: "a miss" },
  trap: { over: "avoided", exact: "sprung, and a Special to ready", under: "sprung" },
  trick: { over: "the trick works", exact: "the trick works", under: "the trick fails" },
};

export function attemptOf(query: Query, character: Character, die: number): Attempt {
  const { name, edge, declared, isAiming } = character;
  const facing = query.facing(character) ?? refuse(`${name} has nothing to roll for just now.`);
  return { ...facing, die, edge, declared, withBow: isAiming && facing.against === "monster" };
}

export function verdictOn(attempt: Attempt): string {
  return VERDICTS[attempt.against][reckon(attempt).result];
}

function sumOf(
  name: string,
  { die, edge, declared, challenge, against, withBow }: Attempt,
  { total, result }: Reckoning,
): string {
  const parts = [...declared.filter((each) => kindOf(each).effect === "roll").map(worthOf), edge].filter(Boolean);
  const sum = parts.length > 0 ? `${die} ${parts.map(signed).join(" ")} = ${total}` : die;
  return `${name} ${withBow ? "shoots" : "rolls"} ${sum} against ${challenge}: ${VERDICTS[against][result]}`;
}

function touchAlly(turn: Turn, declared: Declared): void {
  const ally = turn.ally(declared.ally)?.character;
  if (!ally) return;
  const worth = worthOf(declared);
  if (kindOf(declared).effect === "ally-roll") {
    ally.edge += worth;
    turn.announce(`${ally.name} has ${signed(worth)} on their next roll`);
  } else if (worth > 0) heal(turn, ally, worth);
  else hurt(turn, ally, -worth);
}

function catchIn(turn: Turn, character: Character, trap: Extract<Peril, { kind: "trap" }>): void {
  const { name, specials, scars } = character;
  character.edge -= trap.penalty;
  if (trap.penalty > 0) turn.announce(`${name} has -${trap.penalty} on their next roll`);
  const ready = trap.unreadies && specials.find(({ state }) => state === "ready");
  if (ready) {
    ready.state = "waiting";
    turn.announce(`${name}'s ${kindOf(ready).name} is no longer ready`);
  }
  if (trap.leaves && !scars.includes(trap.leaves)) {
    scars.push(trap.leaves);
    turn.announce(`${name} is now ${trap.leaves}`);
  }
}

/** What a trick brings about. One with no effect written down is left to the Narrator. */
export function finishTrick(
  turn: Turn,
  character: Character,
  { written, isFlight }: Omit<Trick, "challenge">,
  works: boolean,
): void {
  const { state, room, visit } = turn;
  const trick = entryOf(room.tricks, written ?? "");
  character.trick = null;
  character.held = null;
  // House: in a fight, a trick is the character's roll for the round.
  if (state.peril?.kind === "monster") character.hasRolled = true;
  if (isFlight) {
    // A parting shot may have left nothing to run from.
    const isChased = state.peril?.kind === "monster" && state.peril.hp > 0;
    if (works && isChased && turn.living.length > 0) retreat(turn);
  } else if (trick && written) {
    turn.remark(turn.recite(state.room, trickKnot(written, works)));
    if (!works) return;
    visit.played.push(written);
    visit.feat = { by: character.name, trick: written };
    wound(turn, trick.damage);
    if (trick.heals > 0 && character.standing === "alive") heal(turn, character, trick.heals);
    if (trick.settles) settle(turn);
    else if (trick.damage + trick.heals === 0 && character.standing === "alive") character.ruling = "worked";
  } else if (character.standing === "alive") character.ruling = works ? "worked" : "failed";
}

export function resolve(turn: Turn, { character }: Delver, die: number): void {
  const { peril } = turn.state;
  const { name, declared, trick } = character;
  const attempt = attemptOf(turn, character, die);
  const reckoning = reckon(attempt);
  const { result, dealt, taken, spared } = reckoning;
  turn.showRoll(die, sumOf(name, attempt, reckoning));

  for (const special of character.specials)
    if (declared.some(({ id, isBorrowed }) => id === special.id && !isBorrowed)) special.state = "used";
  Object.assign(character, { declared: [], edge: 0, held: null, ruling: spared > 0 ? { spared } : null });
  character.hasRolled ||= !trick;
  character.arrows -= Number(attempt.withBow);
  turn.state.spotlight = null;

  wound(turn, dealt);
  if (peril?.kind === "monster" && peril.isWritten && peril.hp === 0) turn.visit.feat ??= { by: name, trick: null };
  if (reckoning.isCaught && peril?.kind === "trap") catchIn(turn, character, peril);
  character.owed += Number(reckoning.readies);
  for (const each of declared) touchAlly(turn, each);
  hurt(turn, character, taken);

  if (trick) finishTrick(turn, character, trick, result !== "under");
  // A death, or the monster's, has a line of its own.
  else if (peril?.isWritten && character.standing === "alive") {
    if (peril.kind === "trap") turn.quip(reckoning.isCaught ? "sprung" : "dodged");
    else if (peril.hp > 0 && dealt > 0) turn.quip("hit");
    else if (peril.hp > 0 && result === "under" && taken > 0) turn.quip("hurt");
  }
}

/** The die waits if its player could buy a reroll. House: nobody is asked about a 6. */
export function roll(turn: Turn, player: Delver, called?: number): void {
  const { character, marks } = player;
  const die = called ?? turn.die(player.id, `${character.name} rolls`);
  if (turn.state.settings.marks && marks >= MARKS_FOR_A_REROLL && die < 6) {
    character.held = die;
    turn.state.spotlight = player.id;
    turn.showRoll(die, `${character.name} rolls ${die}, and may spend ${MARKS_FOR_A_REROLL} marks to roll again`);
  } else resolve(turn, player, die);
}
