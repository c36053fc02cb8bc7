import { Log } from "../../../engine/log.js";
import { andList } from "../../../util/english.js";
import { withId } from "../../../util/input.js";
import { refuse } from "../../../util/refusal.js";
import { Content } from "../content/content.js";
import { equip } from "../queries/gear.js";
import { MOST_HEROES, newHero, sheetOnArrival } from "../queries/hero.js";
import { isGathering } from "../query.js";
import { discard, reshuffled } from "../rules/deck.js";
import type { State } from "../state.js";
import { type HandlersFor, Turn } from "../turn.js";
import { HERO_OVERRIDES } from "./overrides/heroes.js";
import { setOut } from "./party.js";
import type { Command } from "./schema.js";
import { frameLines } from "./story/frame.js";

// Before the first scene, players make their heroes on their phones, and the Narrator says who stays.

function mustBeGathering({ dream }: Turn, instead: string): void {
  if (!isGathering(dream)) refuse(`The game has begun. ${instead}`);
}

/**
 * The first scenes were told as the table was set, for the heroes as they were then. Nobody has heard them, so they are
 * told again from nothing. Hands stay as they were dealt: saving a sheet must not be a way to draw better cards.
 */
function setOutAgain(turn: Turn): void {
  const { dream, world } = turn;
  const content = Content.of(world.library.latest());
  Object.assign(dream, { scenes: [], traces: [], tellings: {}, memory: { ...dream.memory, heard: "" } });
  for (const hero of dream.heroes) {
    const { id, brought, hand, handSize, sittingOut, shapes } = hero;
    const fresh = newHero({ ...sheetOnArrival(hero), id, brought }, dream, content.roster);
    Object.assign(hero, fresh, { hand, handSize, sittingOut, shapes });
    equip(hero, content);
  }
  const unheard = new Log();
  const travellers = dream.together ? [dream.spotlight] : dream.heroes.map(({ id }) => id);
  for (const id of travellers) setOut(new Turn(dream, world, unheard, id));
  // The prologue stands, and is only noted as heard again.
  frameLines(new Turn(dream, world, unheard), "prologue");
  turn.choicesAreFresh = true;
}

export const GATHERING: HandlersFor<"make-hero" | "dismiss"> = {
  "make-hero"(turn, { sheet: { gear, ...sheet } }) {
    const { dream, hero } = turn;
    mustBeGathering(turn, "Edit the sheet instead.");
    const tablesHand = dream.handSize === null ? {} : { handSize: hero.handSize };
    HERO_OVERRIDES.sheet(turn, { type: "sheet", sheet: { ...sheet, ...tablesHand } });
    hero.kit = gear ?? [];
    setOutAgain(turn);
  },
  dismiss(turn, { heroes: ids }) {
    const { dream, chance } = turn;
    mustBeGathering(turn, "Let the hero sit out instead.");
    const leaving = [...new Set(ids)].map((id) => withId(dream.heroes, id, "a hero's id"));
    const staying = dream.heroes.filter((hero) => !leaving.includes(hero));
    const first = staying[0] ?? refuse("A game needs one hero at least. Add another first.");
    turn.log.private(`Removed ${andList(leaving.map(({ name }) => name))}`);
    dream.deck = reshuffled(
      discard(
        dream.deck,
        leaving.flatMap(({ hand }) => hand),
      ),
      chance,
    );
    dream.heroes = staying;
    dream.dismissed.push(...leaving.map(({ id }) => id));
    if (ids.includes(dream.spotlight)) dream.spotlight = first.id;
    turn.passTo(withId(staying, dream.spotlight, "a hero's id"));
    setOutAgain(turn);
  },
};

/** A player who types a name gets a plain hero of that name, and fills in the rest from their seat. */
export function welcome({ dream }: State, name: string): Command | undefined {
  const hasRoom = isGathering(dream) && dream.heroes.length < MOST_HEROES;
  return hasRoom ? { type: "add-hero", sheet: { name } } : undefined;
}
