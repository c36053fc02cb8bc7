import type { Library } from "../../engine/editions.js";
import { entryOf, withId } from "../../util/input.js";
import { Refusal, refuse } from "../../util/refusal.js";
import { Content } from "./content/content.js";
import type { Length } from "./content/manifest.js";
import type { Creature, Dream, Hero, Scene, Task } from "./state.js";

/** Read-only questions about the dream, from one hero's point of view. */
export class Query {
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

  get content(): Content {
    return Content.of(this.library.edition(this.scene.edition));
  }

  /** The dream from where each hero stands. */
  get everyone(): Query[] {
    return this.dream.heroes.map(({ id }) => new Query(this.dream, this.library, id));
  }

  get length(): Length | undefined {
    return entryOf(this.content.manifest.lengths, this.dream.length ?? "");
  }

  /** What waits for this hero. There is nothing while the scene waits for another. */
  get task(): Task | undefined {
    const [task] = this.scene.agenda;
    return task && this.owns(task) ? task : undefined;
  }

  owns({ hero = this.hero.id }: Task): boolean {
    return hero === this.hero.id;
  }

  /** The other hero whom the scene is waiting for. */
  get awaited(): Hero | undefined {
    return this.task ? undefined : this.party.find(({ id }) => id === this.scene.agenda[0]?.hero);
  }

  /** Everyone in this hero's scene, the dead included. */
  get party(): Hero[] {
    const { heroes } = this.scene;
    return this.dream.heroes.filter(({ id }) => heroes.includes(id));
  }

  /** The party in turn, starting with this hero or another. */
  inTurnFrom(id: string = this.hero.id): Hero[] {
    const { party } = this;
    const place = party.findIndex((hero) => hero.id === id);
    return [...party.slice(place), ...party.slice(0, place)];
  }

  /** The others in the scene who are on their feet, in turn. */
  get companions(): Hero[] {
    return this.inTurnFrom().slice(1).filter(isUp);
  }

  /** The hero of the scene with this id; with none, this one. */
  allyOr(id: string | undefined): Hero {
    return id === undefined ? this.hero : withId(this.party, id, "a hero in this scene");
  }

  /** Whether something has happened to this hero that the table has yet to hear. */
  get isUntold(): boolean {
    return this.scene.unheard || this.hero.lastSeen !== null;
  }

  /** Who travels and fights, to start a sentence. */
  get who(): string {
    return this.party.length > 1 ? "The party" : this.hero.name;
  }

  as({ id }: Hero): Query {
    return new Query(this.dream, this.library, id);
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

/** A hero with no cards is unconscious. */
export function isUp(hero: Hero): boolean {
  return isDreaming(hero) && hero.hand.length > 0;
}

/** Until the first scene, heroes can still be made and removed. */
export function isGathering({ stage }: Dream): boolean {
  return stage !== "dream";
}

export function isOver({ heroes }: Dream): boolean {
  return heroes.every(({ ending }) => ending);
}

/** With no Narrator, nobody may look behind the scenes until the game is over. */
export function keepsSecrets(dream: Dream): boolean {
  return !dream.narrator && !isOver(dream);
}

/** Whether the screens show a hero's scene, and not the title card or words for the whole table. */
export function isInScene({ stage, interlude }: Dream): boolean {
  return stage === "dream" && !interlude;
}

/** Whether a hero's night has ended out of the spotlight, and the table has yet to hear how. */
export function hasUntoldEnding({ scenes, together }: Dream, { id, ending, lastSeen }: Hero): boolean {
  if (together || !ending) return false;
  return lastSeen !== null || scenes.some(({ unheard, heroes }) => unheard && heroes.includes(id));
}

/** The others who are still dreaming, or whose ending has yet to be told, in turn after the hero in the spotlight. */
export function waitingHeroes(dream: Dream): Hero[] {
  const { heroes, spotlight } = dream;
  const place = heroes.findIndex(({ id }) => id === spotlight);
  return [...heroes.slice(place + 1), ...heroes.slice(0, place)].filter((hero) =>
    dream.together ? isUp(hero) : isDreaming(hero) || hasUntoldEnding(dream, hero),
  );
}
