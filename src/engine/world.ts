import type { Chance } from "./chance.js";
import type { Library } from "./editions.js";

/** All that the rules may use besides a state. */
export interface World {
  chance: Chance;
  library: Library;
  /** The join code is on the TV, so more players may be on their way. */
  isInviting?: boolean;
}
