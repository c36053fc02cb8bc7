import { COVERAGE } from "../../../engine/coverage.js";
import type { Line } from "../../../engine/story-lines.js";
import { Content, FRAME } from "../content/content.js";
import { fullName } from "../rules/character.js";
import { monsterHitPoints } from "../rules/reckoning.js";
import type { Peril } from "../state.js";
import type { Turn } from "../turn.js";

/** An edited dungeon takes over between rooms, if the game so far still fits it. */
function takeLatestEdition(turn: Turn, next: string): void {
  const { hash, manifest } = Content.of(turn.library.latest());
  const fits = [next, ...Object.keys(turn.state.visits)].every((id) => Object.hasOwn(manifest.rooms, id));
  if (fits && !turn.visitTo(manifest.goal)?.isSettled) turn.state.edition = hash;
}

export function hitPointsFor(turn: Turn, each: number): number {
  return monsterHitPoints(
    each,
    turn.living.map(({ character }) => character.refreshes),
  );
}

function perilIn(turn: Turn): Peril | null {
  const { monster, trap } = turn.room;
  if (turn.visit.isSettled) return null;
  if (!monster) return trap ? { ...trap, kind: "trap", isWritten: true } : null;
  const hp = hitPointsFor(turn, monster.hp);
  return { ...monster, kind: "monster", hp, most: hp, isWritten: true };
}

/** Begins a fight or a trap, or with null ends one. Whatever was about to be rolled is dropped. */
export function face(turn: Turn, peril: Peril | null): void {
  Object.assign(turn.state, { peril, round: 1, spotlight: null });
  for (const { character } of turn.living) {
    Object.assign(character, { hasRolled: false, trick: null, held: null, ruling: null });
    // A borrowed Special has been paid for, and has no sheet to go back to.
    character.declared = character.declared.filter(({ isBorrowed }) => isBorrowed);
  }
}

/** `parting` is read first, and belongs to the room that is being left. */
export function enter(turn: Turn, id: string, parting: Line[] = []): void {
  const { state } = turn;
  takeLatestEdition(turn, id);
  const isNew = !turn.visitTo(id);
  if (turn.visitTo(state.room)?.isSettled && state.room !== id) state.retreat = state.room;
  if (state.retreat === id) state.retreat = null;
  Object.assign(state, { stage: "delving", room: id });
  turn.log.heading(turn.room.name);
  // Even a room with nothing to say clears the last one's news.
  turn.remark([]);
  if (isNew) {
    state.visits[id] = { isSettled: false, isBowTaken: false, played: [], told: {} };
    turn.log.reached(COVERAGE.scene, id);
  }
  for (const { character } of state.players) {
    if (character?.standing !== "coming") continue;
    character.standing = "alive";
    turn.announce(`${fullName(character)} catches up`);
  }
  face(turn, perilIn(turn));
  if (!state.peril) turn.visit.isSettled = true;
  state.reading = [];
  const again = isNew || parting.length > 0 ? [] : turn.recite(id, "again");
  turn.read([...parting, ...(isNew || (state.peril && again.length === 0) ? turn.recite(id, "enter") : again)]);
}

export function retreat(turn: Turn): void {
  const { peril, room, retreat: to } = turn.state;
  if (!to || !peril) return;
  turn.announce(`The party flees from ${peril.name}`);
  turn.log.reached("flights", peril.name);
  enter(turn, to, peril.isWritten ? turn.recite(room, "fled") : []);
}

export function end(turn: Turn, stage: "victory" | "defeat" | "conceded", before: Line[] = []): void {
  face(turn, null);
  turn.state.stage = stage;
  turn.read([...before, ...turn.recite(FRAME, stage === "victory" ? "victory" : "defeat")]);
}

/** The monster is beaten, or the trap is behind everyone. */
export function settle(turn: Turn): void {
  const { peril, room } = turn.state;
  if (!peril) return;
  const isMonster = peril.kind === "monster";
  turn.announce(isMonster ? `${peril.name} is beaten` : `The party is past ${peril.name}`);
  face(turn, null);
  if (!peril.isWritten) return;
  turn.visit.isSettled = true;
  const lines = turn.recite(room, isMonster ? "won" : "passed");
  if (room === turn.content.manifest.goal) end(turn, "victory", lines);
  else turn.read(lines);
}

/** Does what follows from a command, without anyone's say. */
export function advance(turn: Turn): void {
  const { state } = turn;
  if (state.stage !== "delving") return;
  // House: a last blow that kills both the king and the party is a win.
  if (state.peril?.kind === "monster" && state.peril.hp === 0) settle(turn);
  if (turn.isOver) return;
  const characters = turn.living.map(({ character }) => character);
  for (const character of characters) {
    character.owed = Math.min(character.owed, character.specials.filter((each) => each.state === "waiting").length);
    character.isAiming &&= character.arrows > 0;
  }
  if (characters.length === 0) {
    turn.announce("Everyone is dead");
    end(turn, "defeat");
  } else if (state.peril && characters.every(({ hasRolled }) => hasRolled)) {
    if (state.peril.kind === "trap") settle(turn);
    else {
      state.round++;
      for (const character of characters) character.hasRolled = false;
    }
  }
}
