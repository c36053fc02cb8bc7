import { klona } from "klona/json";
import type { Log } from "../../../engine/log.js";
import type { World } from "../../../engine/world.js";
import { isNameTaken } from "../../../util/english.js";
import { Refusal, refuse } from "../../../util/refusal.js";
import { Content } from "../content/content.js";
import type { Sheet } from "../content/roster.js";
import { equip } from "../queries/gear.js";
import { MOST_HEROES, newHero } from "../queries/hero.js";
import { isOver } from "../query.js";
import type { Dream, Hero } from "../state.js";
import { Turn } from "../turn.js";
import { advance } from "./advance.js";
import { deal } from "./healing.js";
import { arrive } from "./journey.js";

/** Refuses a seventh hero: more full hands would leave too few cards to draw. */
export function mustHaveRoom({ heroes }: Dream, { sitting }: Content): void {
  if (heroes.filter(({ ending }) => !ending).length >= MOST_HEROES) {
    refuse(`One deck serves ${MOST_HEROES} heroes at most. End another's ${sitting} first, or start a second table.`);
  }
}

export function mustBeNewName(others: readonly Hero[], name: string | undefined): void {
  if (name && isNameTaken(others, name)) {
    throw new Refusal("invalid", `Two heroes are called ${name}. Give one another name.`);
  }
}

function nextId({ heroes, dismissed }: Dream): string {
  const numbers = [...heroes.map(({ id }) => id), ...dismissed].map((id) => Number(id.slice(1)) || 0);
  return `h${Math.max(0, ...numbers) + 1}`;
}

/** Adds a hero and deals their hand. With no sheet, it takes the next ready-made hero. */
function dealIn(dream: Dream, world: World, log: Log, sheet: Sheet | null): Turn {
  const content = Content.of(world.library.latest());
  const { roster } = content;
  const isTaken = (name: string): boolean => isNameTaken(dream.heroes, name);
  mustHaveRoom(dream, content);
  mustBeNewName(dream.heroes, sheet?.name);
  const hero = newHero(
    { id: nextId(dream), ...(sheet ?? roster.heroes.find(({ name }) => !isTaken(name))) },
    dream,
    roster,
  );
  if (isTaken(hero.name)) hero.name = `${hero.name} ${dream.heroes.length + 1}`;
  equip(hero, content);
  dream.heroes.push(hero);

  const turn = new Turn(dream, world, log, hero.id);
  deal(turn, hero.handSize);
  return turn;
}

export function setOut(turn: Turn): void {
  arrive(turn, Content.of(turn.library.latest()).manifest.first, 1, "start");
  advance(turn);
}

/** Deals heroes in, and starts each on their way. A party is all there before its story begins. */
export function enlist(
  dream: Dream,
  world: World,
  log: Log,
  sheets: readonly (Sheet | null)[],
  start: (turn: Turn) => void = setOut,
): void {
  for (const sheet of sheets) {
    const turn = dealIn(dream, world, log, sheet);
    if (!dream.together) start(turn);
  }
  if (dream.together) start(new Turn(dream, world, log));
}

/** A latecomer joins a party where it is, and knows what it knows. */
export function join(turn: Turn, sheet: Sheet | null): void {
  const { dream, world, log, scene } = turn;
  const wasOver = isOver(dream);
  const { visits, trail, memories, shapes } = klona(turn.hero);
  const { hero } = dealIn(dream, world, log, sheet);
  Object.assign(hero, { visits, trail, memories, shapes });
  scene.heroes.push(hero.id);
  log.public(`${hero.name} joined the party`);
  if (!wasOver) return;
  turn.passTo(hero);
  arrive(turn, scene.site, scene.value, "sent");
}
