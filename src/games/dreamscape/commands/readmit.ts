import type { Step } from "../../../engine/log.js";
import type { World } from "../../../engine/world.js";
import { type Recruit, sheetOnArrival } from "../queries/hero.js";
import type { State } from "../state.js";
import { rules } from "./index.js";

/** A latecomer comes into the earlier dream as they first came. They keep their id, which is their seat. */
export function readmit(earlier: State, later: State, seat: string, world: World): Step<State> | undefined {
  const hero = later.dream.heroes.find(({ id }) => id === seat);
  if (!hero) return undefined;
  const sheet: Recruit = { ...sheetOnArrival(hero), id: seat };
  return rules.play(earlier, { type: "add-hero", sheet }, world);
}
