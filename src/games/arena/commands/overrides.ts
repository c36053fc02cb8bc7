import type { Handlers } from "../../../engine/commands.js";
import { diceInWords } from "../../../engine/dice.js";
import { speak } from "../../../engine/narration.js";
import { settingsInWords } from "../../../engine/settings.js";
import { andList } from "../../../util/english.js";
import { filled } from "../../../util/input.js";
import { refuse } from "../../../util/refusal.js";
import { RUNNER_NAMES } from "../queries/words.js";
import { musterSquares } from "../rules/placing.js";
import { FRESH, LARGEST_SIDE, pieceAt, piecesOf, pieceWith, type Side } from "../rules/position.js";
import type { Spell } from "../rules/spells.js";
import type { Turn } from "../turn.js";
import { end } from "./ending.js";
import { kill } from "./harm.js";
import { enemyFrom, followerFrom, type Recruit } from "./muster.js";
import type { Override } from "./schema.js";

const LARGEST_HAND = 9;
const SCORE_NAMES: Record<string, string> = {
  strength: "Strength",
  craft: "Craft",
  lives: "Lives",
  pace: "move",
  attack: "attack modifier",
  defence: "defence modifier",
};

// No log names a spell until it is cast, since the Narrator may take over the enemy at any time.

export function giveSpell({ state, log, character }: Turn, spell: Spell): void {
  if (state.hand.length >= LARGEST_HAND) refuse(`${character.name} holds ${LARGEST_HAND} spells. Take one away first.`);
  state.hand.push(spell);
  log.public(`${character.name} takes a spell, face down`);
}

export function takeSpell({ state, log, character }: Turn, spell: Spell): void {
  if (!state.hand.includes(spell)) refuse(`${character.name} does not hold that spell. Pick one that is held.`);
  state.hand.splice(state.hand.indexOf(spell), 1);
  log.public(`${character.name} puts a spell back, face down`);
}

function add(turn: Turn, recruit: Recruit, side: Side): void {
  const { state, position } = turn;
  const at = musterSquares(side).find((square) => !pieceAt(position, square));
  if (!at || piecesOf(position, side).length >= LARGEST_SIDE)
    refuse("That side fills four rows. Remove a piece first.");
  let { name } = recruit;
  const taken = position.pieces.map((piece) => piece.name);
  for (let number = 2; taken.includes(name); number++) name = `${recruit.name} ${number}`;
  position.pieces.push({ ...recruit, id: `p${state.made++}`, name, at });
  turn.announce(`${name} comes on at ${at}`);
}

export const OVERRIDES: Handlers<Turn, Override> = {
  put(turn, { piece: id, to }) {
    const [piece, other] = [pieceWith(turn.position, id), pieceAt(turn.position, to)];
    if (other === piece) refuse(`${piece.name} is on ${to} already. Name another square.`);
    turn.announce(`Put ${piece.name} on ${to}${other ? `, and ${other.name} on ${piece.at}` : ""}`);
    if (other) other.at = piece.at;
    piece.at = to;
  },
  refresh(turn, { piece: id }) {
    const piece = pieceWith(turn.position, id);
    Object.assign(piece, FRESH, { effects: {} });
    if (piece.role === "character") turn.position.hasCast = false;
    turn.announce(`${piece.name} starts afresh`);
  },
  remove(turn, { piece: id, isTrophy }) {
    const piece = pieceWith(turn.position, id);
    if (piece.role === "character") refuse("The character cannot leave the board. End the bout instead.");
    turn.announce(`Counted ${piece.name} as killed`);
    kill(turn, piece, isTrophy);
  },
  "add-follower": (turn, { type: _type, isOwn, ...typed }) =>
    add(turn, followerFrom(turn.cards, typed, isOwn), "arena"),
  "add-enemy": (turn, { type: _type, ...typed }) => add(turn, enemyFrom(turn.cards, typed), "enemy"),
  adjust(turn, { type: _type, piece: id, ...asked }) {
    const [piece, changes] = [pieceWith(turn.position, id), filled(asked)];
    const words = Object.entries(changes).map(([key, value]) => `${SCORE_NAMES[key]} to ${value}`);
    if (words.length === 0) refuse("Give a number to set.");
    Object.assign(piece, changes);
    turn.announce(`Set ${piece.name}'s ${andList(words)}`);
  },
  equip(turn, { type: _type, ...asked }) {
    const changes = filled(asked);
    if (Object.keys(changes).length === 0) refuse("Give something to change.");
    Object.assign(turn.position.sheet, changes);
    turn.announce(`Changed what ${turn.character.name} carries`);
  },
  give: (turn, { spell }) => giveSpell(turn, spell),
  take(turn, { spell }) {
    if (!turn.knowsHand("narrator")) refuse("The spells are hidden from you. Show them on the console first.");
    takeSpell(turn, spell);
  },
  end(turn, { ending }) {
    turn.log.public("Ended the bout");
    end(turn, ending);
  },
  settings(turn, { type: _type, ...asked }) {
    const { enemy, dice, isOpenHanded } = asked;
    const words = settingsInWords(
      enemy && `gave the enemy to ${RUNNER_NAMES[enemy]}`,
      dice && diceInWords(dice),
      isOpenHanded !== undefined && (isOpenHanded ? "showed the spells on the console" : "hid the spells again"),
    );
    Object.assign(turn.state, filled(asked));
    // The player has a right to know that the enemy is looking.
    if (isOpenHanded) turn.announce(words);
    else turn.log.public(words);
  },
  say: (turn, { text }) => speak(turn, "the game", text),
};
