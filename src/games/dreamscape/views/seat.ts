import { capitalised } from "../../../util/english.js";
import type { Past } from "../adventure/roster.js";
import { trumpSuitOf } from "../fate/actions.js";
import { type Card, facesOf, type Suit } from "../fate/cards.js";
import { type Here, isInScene } from "../here.js";
import { asLastSeen } from "../hero.js";
import { siteTitle } from "../names.js";
import { isIntroduced } from "../seats.js";
import { askedOf, believedBonuses, believedGear } from "./beliefs.js";
import { type CardView, cardView, type PlayedView, playedView } from "./cards.js";
import { type Entry, entryFor } from "./entry.js";
import { aloudOf, fateName } from "./handout.js";
import { type AbilityView, abilitiesOf, magicOf, type SheetView } from "./heroes.js";

/** A hero's sheet as their own player may see it, on a phone or on paper. */
export interface OwnSheet {
  name: string;
  role: string;
  abilities: (AbilityView & { trump: Suit | undefined })[];
  wealth: number;
  magic: SheetView["magic"];
  cards: number;
  handSize: number;
  gear: string[];
  bonuses: string[];
  /** As much of it as the adventure draws on. */
  past: Partial<Past>;
}

/** There is no field here for a target, a creature's score, a note, or anyone else's hand. */
export interface SeatView {
  sheet: OwnSheet;
  /** Empty when the player holds real cards. */
  hand: (CardView & { id: Card })[];
  /** In place of the hand, when a real card is asked for. */
  entry: Entry | null;
  asked: ReturnType<typeof askedOf>;
  /** What to say when nothing is asked. */
  standing: string;
  scene: { title: string; aloud: string[]; played: PlayedView | null } | null;
}

export function ownSheetOf(here: Here): OwnSheet {
  const hero = asLastSeen(here.hero);
  return {
    name: hero.name,
    role: hero.role,
    abilities: abilitiesOf(hero).map((ability) => ({ trump: trumpSuitOf(ability.id), ...ability })),
    wealth: hero.wealth,
    magic: magicOf(hero),
    cards: hero.hand.length,
    handSize: hero.handSize,
    gear: believedGear(here),
    bonuses: believedBonuses(here).map(capitalised),
    past: Object.fromEntries(here.adventure.uses.past.map((field) => [field, hero.past[field]])),
  };
}

function standingOf(here: Here): string {
  const { dream, hero, scene } = here;
  if (!isInScene(dream)) return "Listen to the Narrator.";
  if (here.isUntold && scene.played) return "Your card is down. Wait for your scene to hear what came of it.";
  const acting = here.awaited ?? here.party.find(({ id }) => id === dream.spotlight);
  if (acting && here.party.length > 1) {
    return fateName(here, hero) ?? (acting === hero ? "You are acting. Say what you do." : `${acting.name} is acting.`);
  }
  return (
    fateName(here, hero) ??
    (hero.id === dream.spotlight ? "Your scene. Say what you do." : "Another hero has the scene.")
  );
}

export function seatOf(here: Here): SeatView {
  const { dream, hero, scene } = here;
  const inScene = isIntroduced(here) && !dream.interlude;
  const asked = inScene ? askedOf(here) : null;
  const entry = asked && dream.cards === "real" ? entryFor(here) : null;
  return {
    sheet: ownSheetOf(here),
    entry: entry && { ...entry, command: { ...entry.command, hero: hero.id } },
    hand: facesOf(asLastSeen(hero).hand).map((id) => ({ id, ...cardView(id) })),
    asked,
    standing: standingOf(here),
    scene: inScene
      ? { title: siteTitle(here, scene.site, scene.scenery), aloud: aloudOf(here), played: playedView(here) }
      : null,
  };
}
