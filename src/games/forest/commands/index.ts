import { isDeepStrictEqual } from "node:util";
import { klona } from "klona/json";
import type { Step } from "../../../engine/log.js";
import { stepOf } from "../../../engine/turn.js";
import type { World } from "../../../engine/world.js";
import { refuse } from "../../../util/refusal.js";
import type { State } from "../state.js";
import { type HandlersFor, Turn } from "../turn.js";
import { continueOn } from "./advance.js";
import { faceTheCard } from "./arriving.js";
import { FACING } from "./facing.js";
import { GATHERING, seatPlayers, takeQuest } from "./gathering.js";
import { LAYING } from "./laying.js";
import { offersOf, playersMoves } from "./moves.js";
import { PARTY_OVERRIDES, STORY_OVERRIDES } from "./overrides.js";
import { proposalsAmong } from "./proposals.js";
import { RESTING } from "./resting.js";
import { RITUAL } from "./ritual.js";
import { type Command, isOverride, type Setup } from "./schema.js";
import { SETTLING } from "./settling.js";
import { SHADES } from "./shades.js";

export const COMMANDS: HandlersFor<Command["type"]> = {
  ...GATHERING,
  ...LAYING,
  ...FACING,
  ...SETTLING,
  ...RESTING,
  ...RITUAL,
  ...SHADES,
  ...PARTY_OVERRIDES,
  ...STORY_OVERRIDES,
  continue: continueOn,
  propose(turn, { player, decision }) {
    const { state } = turn;
    state.proposals = state.proposals.filter((proposal) => proposal.player !== player);
    if (decision) state.proposals.push({ player, decision });
    const made = proposalsAmong(state, offersOf(turn)).find((proposal) => proposal.player === player);
    turn.record(`${turn.playerName(player)} ${made ? `proposes: ${made.label}` : "withdraws their proposal"}`);
  },
};

export function begin(setup: Setup, world: World): Step<State> {
  const { difficulty, extra, narrator, teach, quest } = setup;
  const turn = new Turn(
    {
      ...{ edition: world.library.latest().hash, stage: "gathering", difficulty, extra, narrator, teach },
      ...{ players: [], joined: 0, party: [], absent: [], loot: [], quest: null, proposals: [] },
      ...{ path: [], cards: [], turned: 0, encounter: null, scouting: false, ritual: null, bets: 0, ending: null },
      ...{ reading: { number: null, lines: [] }, said: null, passage: [], news: [] },
    },
    world,
  );
  turn.record("The table is set");
  seatPlayers(turn, setup);
  if (quest) takeQuest(turn, quest);
  return stepOf(turn);
}

function mustBeOnOffer(turn: Turn, command: Command): void {
  const moves = command.type === "propose" ? playersMoves(turn, command.player) : offersOf(turn);
  if (moves.some((move) => isDeepStrictEqual(move.command, command))) return;
  refuse("That is not among the moves just now. Pick one that is, or use an override.");
}

export function startTurn(state: State, command: Command, world: World): Turn {
  const said = command.type === "propose" || command.type === "join" ? state.said : null;
  const turn = new Turn(klona({ ...state, passage: [], said }), world);
  if (!isOverride(command)) mustBeOnOffer(turn, command);
  return turn;
}

/** An encounter that has yet to be settled is read out again. */
export function restartLost(state: State, isLost: (edition: string) => boolean, world: World): State | undefined {
  if (!isLost(state.edition)) return undefined;
  const turn = new Turn(klona({ ...state, edition: world.library.latest().hash }), world);
  if (state.stage === "journey" && state.encounter && turn.card.mark === null) faceTheCard(turn);
  return turn.state;
}
