import { type Handlers, handlerFor } from "../../../engine/commands.js";
import type { Step } from "../../../engine/log.js";
import { stepOf } from "../../../engine/turn.js";
import type { World } from "../../../engine/world.js";
import { oneOf, uncapitalised } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import { Content, FRAME } from "../content/content.js";
import type { State } from "../state.js";
import { Turn } from "../turn.js";
import { perform } from "./deeds.js";
import { enter } from "./exploring.js";
import { make } from "./making.js";
import { OVERRIDES, prepareOverride } from "./overrides.js";
import { join } from "./party.js";
import { type Command, deedSchemas, isOverride, type Of, type Setup } from "./schema.js";
import { waysOf } from "./ways.js";

export function begin({ players, names, ...settings }: Setup, world: World): Step<State> {
  const { hash, manifest } = Content.of(world.library.latest());
  const turn = new Turn(
    {
      ...{ edition: hash, settings, stage: "gathering", players: [], joined: 0, absent: [], fallen: [] },
      ...{ room: manifest.start, retreat: null, visits: {}, peril: null, round: 0, spotlight: null, roll: null },
      ...{ reading: [], quips: [], passage: [], said: null, news: [] },
    },
    world,
  );
  turn.log.public("The table is set");
  const people = names.filter(Boolean);
  for (const name of people.length > 0 ? people : Array<string>(players).fill("")) join(turn, name);
  turn.read(turn.recite(FRAME, "gathering"));
  return stepOf(turn);
}

function setOut(turn: Turn, { unmade }: Of<"begin">): void {
  const { stage, players } = turn.state;
  if (stage !== "gathering") refuse("The party has set out already. Pick one of the moves.");
  turn.log.public("The party sets out");
  if (unmade !== "later") {
    for (const { id, character } of players) if (!character) make(turn, { type: "make", who: id });
  } else if (turn.living.length === 0) refuse("Nobody has a character yet. Make one first.");
  enter(turn, Content.of(turn.library.latest()).manifest.start);
}

function go(turn: Turn, room: string): void {
  const ways = waysOf(turn);
  const { stage, peril } = turn.state;
  if (stage === "gathering") refuse("The party is still outside. Set out first.");
  if (peril) refuse(`${peril.name} is in the way. Roll, or settle it under Something else.`);
  const way =
    ways.find((each) => each.room === room) ??
    refuse(`No open way leads there. Go to ${oneOf(ways.map((each) => each.room))}.`);
  turn.log.public(`Went ${uncapitalised(way.words)}`);
  enter(turn, room);
}

export function startTurn(state: State, command: Command, world: World): Turn {
  const turn = new Turn(state, world);
  if (isOverride(command)) prepareOverride(turn, command);
  else if (turn.isOver) refuse("This game is over. Undo, or start another from Home.");
  return turn;
}

export const COMMANDS: Handlers<Turn, Command> = {
  ...OVERRIDES,
  ...handlerFor(deedSchemas, perform),
  begin: setOut,
  go: (turn, { room }) => go(turn, room),
};

/** The party comes into its room again, or back to the entrance if the room has gone. */
export function restartLost(state: State, isLost: (edition: string) => boolean, world: World): State | undefined {
  if (!isLost(state.edition)) return undefined;
  const { hash, manifest } = Content.of(world.library.latest());
  const exists = (room: string | null): boolean => room !== null && Object.hasOwn(manifest.rooms, room);
  const room = exists(state.room) ? state.room : manifest.start;
  const visits = Object.fromEntries(Object.entries(state.visits).filter(([id]) => exists(id)));
  const retreat = exists(state.retreat) ? state.retreat : null;
  const turn = new Turn({ ...state, edition: hash, room, visits, retreat }, world);
  if (state.stage === "delving") enter(turn, room);
  return turn.state;
}
