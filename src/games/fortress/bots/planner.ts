import { isDeepStrictEqual } from "node:util";
import type { Bot } from "../../../engine/game.js";
import { onwards } from "../commands/moves.js";
import type { Command } from "../commands/schema.js";
import type { Terrain } from "../content/maps/terrain.js";
import { Query } from "../query.js";
import type { Option } from "../rules/option.js";
import { optionsAt } from "../rules/options.js";
import type { Position } from "../rules/position.js";
import type { State } from "../state.js";
import { Duellist } from "./duellist.js";
import { Explorer } from "./explorer.js";
import { type Breadth, planRound } from "./search.js";

const USUAL: Breadth = { lines: 12, withRelics: 1, studied: 10 };
const IN_THE_CHAMBER: Breadth = { lines: 18, withRelics: 6, studied: 24 };
const IN_TROUBLE: Breadth = { lines: 36, withRelics: 3, studied: 30 };
/** A plan that falls this far short of how things looked is worth a harder think. */
const SETBACK = 30;

/** It is given the position and the maps alone, so it cannot see a roll or a card to come. */
function plan(terrain: Terrain, chamber: Terrain, position: Position): Option[] {
  const isChamber = position.chapter === "chamber";
  const judge = isChamber ? new Duellist(terrain) : new Explorer(terrain, chamber, position);
  const usual = planRound(terrain, position, judge, isChamber ? IN_THE_CHAMBER : USUAL);
  if (usual && (position.at === null || usual.worth > judge.study(position) - SETBACK)) return usual.steps;
  const harder = planRound(terrain, position, judge, IN_TROUBLE);
  const best = usual && (!harder || usual.worth > harder.worth) ? usual : harder;
  if (best) return best.steps;
  // All looks lost, but a card may yet be drawn, so it plays on.
  const options = optionsAt(terrain, position);
  const hope = options.find(({ after }) => after.toDraw > 0) ?? options.find(({ after }) => !after.fate) ?? options[0];
  return hope ? [hope] : [];
}

/** Plans a round at a time, and thinks again when a roll or a card changes the position. */
export function planner(): Bot<State, Command> {
  let steps: Option[] = [];
  let expected: Position | undefined;
  return {
    choose(state, library) {
      const query = new Query(state, library);
      const next = onwards(query);
      if (next) return next.command;
      const { terrain, content, position } = query;
      if (steps.length === 0 || !isDeepStrictEqual(position, expected))
        steps = plan(terrain, content.chamber, position);
      const step = steps.shift();
      expected = step?.after;
      return step?.action ?? { type: "put-back" };
    },
  };
}
