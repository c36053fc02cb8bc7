import type { Step } from "./log.js";

/** Has someone join under the id that they had, in a game whose ids are a letter and its count of those who `joined`. */
export function rejoin<State extends { joined: number }>(
  earlier: State,
  id: string,
  join: (state: State) => Step<State>,
): Step<State> {
  const number = Number(id.slice(1));
  const step = join({ ...earlier, joined: number - 1 });
  return { ...step, state: { ...step.state, joined: Math.max(earlier.joined, number) } };
}
