import { isInScene, type Query, waitingHeroes } from "../query.js";
import type { Dream, Hero } from "../state.js";

// When to cut between heroes who go alone, and to whom. The console suggests it, and with no Narrator the rules do it.

export function longestWaiting(dream: Dream): Hero | undefined {
  return waitingHeroes(dream).sort((one, other) => one.lastOnStage - other.lastOnStage)[0];
}

export function isAtCliffhanger({ dream, scene }: Query): boolean {
  return scene.cliffhanger && isInScene(dream);
}

/** The hero's night has ended, or they have just come to a new site. */
export function isBetweenScenes({ hero, scene }: Query): boolean {
  return hero.ending !== null || (scene.justArrived && scene.cameBy !== "start");
}
