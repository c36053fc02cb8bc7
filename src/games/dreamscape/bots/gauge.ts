import type { Gauge } from "../../../engine/game.js";
import { scenesPlayedBy } from "../queries/hero.js";
import type { Dream, Scene, State } from "../state.js";

/** The heroes whose players have something to do in a scene just now. */
function busyIn({ heroes, part, questions, evidence }: Scene, dream: Dream): string[] {
  if (evidence) return dream.heroes.map(({ id }) => id);
  return [...heroes, ...questions.map(({ player }) => player), ...(part?.player ? [part.player] : [])];
}

/** Measures how long players wait, and how long heroes are stuck at the start. */
export class NightGauge implements Gauge<State> {
  /** Who had something to do in each scene, by its number. */
  readonly #busy: Set<string>[] = [];
  #last: Dream | undefined;
  #failures = 0;

  see({ dream }: State): void {
    this.#last = dream;
    for (const scene of dream.scenes) {
      if (scene.number === null) continue;
      this.#busy[scene.number - 1] = new Set([...(this.#busy[scene.number - 1] ?? []), ...busyIn(scene, dream)]);
      const isFirst = dream.heroes.some((hero) => scene.heroes.includes(hero.id) && scenesPlayedBy(hero) === 1);
      const failures = isFirst ? scene.failures.reduce((sum, { times }) => sum + times, 0) : 0;
      this.#failures = Math.max(this.#failures, failures);
    }
  }

  #longestWait(id: string): number {
    let [longest, wait] = [0, 0];
    for (const busy of this.#busy) {
      wait = busy.has(id) ? 0 : wait + 1;
      longest = Math.max(longest, wait);
    }
    return longest;
  }

  figures(): Record<string, number> {
    const waits = (this.#last?.heroes ?? []).map(({ id }) => this.#longestWait(id));
    return {
      "scenes in a row with nothing for one player": Math.max(0, ...waits),
      "failed tries by one hero at the first site": this.#failures,
    };
  }
}
