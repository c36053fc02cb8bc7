import { entryOf } from "../../core/input.js";
import type { Library } from "../../core/library.js";
import { Refusal, refuse } from "../../core/refusal.js";
import { unknownWord } from "../../core/words.js";
import { Adventure } from "./adventure/adventure.js";
import type { Length } from "./adventure/manifest.js";
import type { Creature, Dream, Hero, Scene, Task } from "./state.js";

export function heroOf(dream: Dream, id: string): Hero {
  const hero = dream.heroes.find((each) => each.id === id);
  if (!hero)
    throw new Refusal(
      "invalid",
      unknownWord(
        id,
        "a hero's id",
        dream.heroes.map((each) => each.id),
      ),
    );
  return hero;
}

/** The dream from where one hero stands. */
export class Here {
  readonly hero: Hero;

  constructor(
    readonly dream: Dream,
    readonly library: Library,
    heroId: string = dream.spotlight,
  ) {
    this.hero = heroOf(dream, heroId);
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

/** The others who are still dreaming, or whose ending has yet to be told, in turn after the hero in the spotlight. */
export function waitingHeroes({ heroes, scenes, spotlight }: Dream): Hero[] {
  const isUntold = ({ id, ending }: Hero): boolean =>
    ending !== null && scenes.some((scene) => scene.unheard && scene.heroes.includes(id));
  const place = heroes.findIndex(({ id }) => id === spotlight);
  return [...heroes.slice(place + 1), ...heroes.slice(0, place)].filter((hero) => isDreaming(hero) || isUntold(hero));
}
