import type { Step } from "./log.js";

/** Replays a join so that the player gets their old id. It needs ids made of a letter and the `joined` count. */
export function rejoin<State extends { joined: number }>(
  earlier: State,
  id: string,
  join: (state: State) => Step<State>,
): Step<State> {
  const number = Number(id.slice(1));
  const step = join({ ...earlier, joined: number - 1 });
  return { ...step, state: { ...step.state, joined: Math.max(earlier.joined, number) } };
}
