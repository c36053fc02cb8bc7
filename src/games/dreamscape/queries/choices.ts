import type { Query } from "../query.js";
import type { Choice } from "../state.js";

// A story's choices as a player may know them.

/** Undefined for a choice that its hero has no way to know of. */
export function playersWording({ label, player, unnoticed }: Choice): string | undefined {
  return unnoticed ? undefined : (player ?? label);
}

/** With no Narrator, the words in which the player picked the choice that is waiting for its card. */
export function pickedWording({ dream, scene, task }: Query): string | undefined {
  const choice = !dream.narrator && task?.kind === "choice" && scene.choices.find(({ label }) => label === task.label);
  return choice ? playersWording(choice) : undefined;
}
