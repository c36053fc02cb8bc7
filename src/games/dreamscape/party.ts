import type { World } from "../../core/game.js";
import { Refusal, refuse } from "../../core/refusal.js";
import { advance } from "./advance.js";
import { Adventure } from "./adventure/adventure.js";
import type { Sheet } from "./adventure/roster.js";
import { deal } from "./healing.js";
import { MOST_HEROES, newHero } from "./hero.js";
import { arrive } from "./journey.js";
import type { Dream, Hero } from "./state.js";
import { type Report, Turn } from "./turn.js";

/** So many hands of the largest size still leave a deck to draw from. */
export function mustHaveRoom({ heroes }: Dream): void {
  if (heroes.filter(({ ending }) => !ending).length >= MOST_HEROES) {
    refuse(`One deck serves ${MOST_HEROES} heroes at most. End another's night first, or start a second table.`);
  }
}

function isCalled(heroes: readonly Hero[], name: string): boolean {
  return heroes.some((each) => each.name.toLowerCase() === name.toLowerCase());
}

export function mustBeNewName(others: readonly Hero[], name: string | undefined): void {
  if (name && isCalled(others, name)) {
    throw new Refusal("invalid", `Two heroes are called ${name}. Give one another name.`);
  }
}

/** Deals a hero in, at the adventure's first site. With no sheet, takes the next ready-made hero. */
export function enlist(dream: Dream, world: World, report: Report, sheet: Sheet | null): void {
  const { roster, manifest } = Adventure.of(world.library.latest());
  const isTaken = (name: string): boolean => isCalled(dream.heroes, name);
  mustHaveRoom(dream);
  mustBeNewName(dream.heroes, sheet?.name);
  const hero = newHero(sheet ?? roster.heroes.find(({ name }) => !isTaken(name)) ?? {}, dream, roster);
  if (isTaken(hero.name)) hero.name = `${hero.name} ${dream.heroes.length + 1}`;
  dream.heroes.push(hero);

  const turn = new Turn(dream, world, report, hero.id);
  deal(turn, hero.handSize);
  arrive(turn, manifest.first, 1, "start");
  advance(turn);
}
