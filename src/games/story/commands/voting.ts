import { counted, isNameTaken } from "../../../util/english.js";
import { withId } from "../../../util/input.js";
import { refuse } from "../../../util/refusal.js";
import { isVoting, MOST_VOTERS, votersFor, winnersOf, withoutVotes } from "../rules/votes.js";
import type { HandlersFor, Turn } from "../turn.js";
import { choiceAt, choose } from "./reading.js";

/** The vote closes once everyone has voted, unless it is tied or others may still be joining. */
function countVotes(turn: Turn): void {
  const [winner, ...rivals] = winnersOf(turn.state);
  if (winner === undefined || rivals.length > 0 || turn.isInviting) return;
  choose(turn, winner, `Won with ${counted(votersFor(turn.state, winner).length, "vote")}`);
}

export const VOTING: HandlersFor<"vote" | "join" | "dismiss" | "voting"> = {
  vote(turn, { voter: id, choice }) {
    const { state } = turn;
    const { name } = withId(state.voters, id, "a voter");
    const { label } = choiceAt(state, choice);
    if (!isVoting(state)) refuse("Voting is closed. Open it first, under Something else.");
    state.voters = state.voters.map((voter) => (voter.id === id ? { ...voter, vote: choice } : voter));
    turn.log.public(`${name} voted.`, `${name} voted for: ${turn.worded(label)}`);
    countVotes(turn);
  },
  join({ state, log }, { name }) {
    if (state.voters.length >= MOST_VOTERS) refuse(`A table has at most ${MOST_VOTERS} voters. Remove one first.`);
    if (isNameTaken(state.voters, name)) {
      refuse(`${name} has joined already. Add an initial, or ask the Narrator to free that seat.`);
    }
    state.joined += 1;
    state.voters = [...state.voters, { id: `v${state.joined}`, name, vote: null }];
    if (state.voting === "on-joining") state.voting = "open";
    log.public(`${name} joined.`);
  },
  dismiss(turn, { voter: id }) {
    const { state } = turn;
    const gone = withId(state.voters, id, "a voter");
    state.voters = state.voters.filter((voter) => voter !== gone);
    turn.log.public(`${gone.name} left.`);
    countVotes(turn);
  },
  voting({ state, log }, { open }) {
    state.voting = open ? "open" : "closed";
    if (!open) state.voters = withoutVotes(state.voters);
    log.public(open ? "Voting opened." : "Voting closed.");
  },
};
