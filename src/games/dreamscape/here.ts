import { entryOf, withId } from "../../core/input.js";
import type { Library } from "../../core/library.js";
import { Refusal, refuse } from "../../core/refusal.js";
import { Adventure } from "./adventure/adventure.js";
import type { Length } from "./adventure/manifest.js";
import type { Creature, Dream, Hero, Scene, Task } from "./state.js";

/** The dream from where one hero stands. */
export class Here {
  readonly hero: Hero;

  constructor(
    readonly dream: Dream,
    readonly library: Library,
    heroId: string = dream.spotlight,
  ) {
    this.hero = withId(dream.heroes, heroId, "a hero's id");
  }

  get scene(): Scene {
    const scene = this.dream.scenes.find(({ heroes }) => heroes.includes(this.hero.id));
    if (!scene) throw new Refusal("damaged", `${this.hero.name} is at no site. Undo, or send them to one.`);
    return scene;
  }

  get adventure(): Adventure {
    return Adventure.of(this.library.edition(this.scene.edition));
  }

  /** The dream from where each hero stands. */
  get everyone(): Here[] {
    return this.dream.heroes.map(({ id }) => new Here(this.dream, this.library, id));
  }

  get length(): Length | undefined {
    return entryOf(this.adventure.manifest.lengths, this.dream.length ?? "");
  }

  get task(): Task | undefined {
    return this.scene.agenda[0];
  }

  creature(key: number): Creature {
    return (
      this.scene.creatures[key] ?? refuse("That creature is not in this scene. Pick one that is, or bring one in.")
    );
  }

  /** Those in the fight who have not dropped. */
  get standingFoes(): Creature[] {
    return (this.scene.fight?.foes ?? []).map((key) => this.creature(key)).filter(isStanding);
  }
}

export function isStanding({ health, presence }: Creature): boolean {
  return health === "standing" && presence !== "gone";
}

export function isDreaming({ ending, sittingOut }: Hero): boolean {
  return !ending && !sittingOut;
}

export function isOver({ heroes }: Dream): boolean {
  return heroes.every(({ ending }) => ending);
}

/** Whether the screens show a hero's scene, and not the title card or words for the whole table. */
export function isInScene({ stage, interlude }: Dream): boolean {
  return stage === "dream" && !interlude;
}

/** Whether a hero's night has ended out of the spotlight, and the table has yet to hear how. */
export function hasUntoldEnding({ scenes }: Dream, { id, ending }: Hero): boolean {
  return ending !== null && scenes.some(({ unheard, heroes }) => unheard && heroes.includes(id));
}

/** The others who are still dreaming, or whose ending has yet to be told, in turn after the hero in the spotlight. */
export function waitingHeroes(dream: Dream): Hero[] {
  const { heroes, spotlight } = dream;
  const place = heroes.findIndex(({ id }) => id === spotlight);
  return [...heroes.slice(place + 1), ...heroes.slice(0, place)].filter(
    (hero) => isDreaming(hero) || hasUntoldEnding(dream, hero),
  );
}
