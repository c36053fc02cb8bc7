import type { Step } from "../../../engine/log.js";
import type { World } from "../../../engine/world.js";
import { sheetOnArrival } from "../queries/hero.js";
import type { State } from "../state.js";
import { rules } from "./index.js";

/** A latecomer comes into the earlier dream as they first came. Ids follow the order of arrival, which must be kept. */
export function readmit(earlier: State, later: State, seat: string, world: World): Step<State> | undefined {
  const hero = later.dream.heroes[earlier.dream.heroes.length];
  if (hero?.id !== seat) return undefined;
  return rules.play(earlier, { type: "add-hero", sheet: sheetOnArrival(hero) }, world);
}
