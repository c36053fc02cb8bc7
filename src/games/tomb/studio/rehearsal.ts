import type { Branch, Rehearsal } from "../../../engine/authoring.js";
import { stepOf } from "../../../engine/turn.js";
import { enter } from "../commands/exploring.js";
import { begin } from "../commands/index.js";
import { make } from "../commands/making.js";
import { movesOf } from "../commands/moves.js";
import { type Command, setupSchema } from "../commands/schema.js";
import { Query } from "../query.js";
import type { State } from "../state.js";
import { Turn } from "../turn.js";

const PARTY_SIZE = 2;

export const rehearsal: Rehearsal<State, Command> = {
  begin(room, _, world) {
    const gathering = new Turn(begin(setupSchema.parse({ players: PARTY_SIZE }), world).state, world);
    for (const { id } of gathering.state.players) make(gathering, { type: "make", who: id });
    const turn = new Turn(gathering.state, world);
    enter(turn, room);
    return stepOf(turn);
  },
  branches(state, library) {
    const moves = movesOf(new Query(state, library), "narrator").filter(({ command }) => command.type !== "ready");
    const branches = moves.map(({ label, command }): Branch<Command> => {
      if (command.type !== "roll") return { label, outcomes: { "": [command] } };
      return { label, outcomes: { "a six": [{ ...command, die: 6 }], "a one": [{ ...command, die: 1 }] } };
    });
    return state.peril ? [...branches, { label: "Skip to winning", outcomes: { "": [{ type: "settle" }] } }] : branches;
  },
};
