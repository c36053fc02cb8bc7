import type { ZodType } from "zod";
import type { Edition, Library } from "./editions.js";
import type { Step } from "./log.js";
import type { World } from "./world.js";

/** One of a party, in words, for the Narrator. */
export interface MemberView {
  name: string;
  role: string;
  carries: string[];
  lost: string[];
  isDead: boolean;
}

/** For a game whose heroes outlast a table. A party is plain data, and needs no adventure to be read. */
export interface PartyRules<Setup, State, Party> {
  schema: ZodType<Party>;
  /** A table's heroes as they would leave it now. It is all that they have, and never a change to be added. */
  of(state: State, library: Library): Party;
  /** The later party, with whoever and whatever of the earlier one took no part in its game. */
  merge(earlier: Party, later: Party): Party;
  members(party: Party): MemberView[];
  /** The set-up page's view, with this party offered first. */
  setup(edition: Edition, party: Party): object;
  /** A set-up that has not been checked yet, with the party's heroes in it unless it names its own. */
  withHeroes(input: unknown, party: Party): unknown;
  begin(setup: Setup, world: World, party: Party): Step<State>;
}
