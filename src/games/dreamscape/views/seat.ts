import type { Library } from "../../../engine/editions.js";
import type { TextForm } from "../../../engine/text-form.js";
import { capitalised } from "../../../util/english.js";
import { memoize } from "../../../util/memoize.js";
import { isIntroduced } from "../commands/seat-moves.js";
import { openOffers } from "../commands/unnarrated/moves.js";
import type { Past } from "../content/roster.js";
import { asLastSeen } from "../queries/hero.js";
import { isInScene, Query } from "../query.js";
import { trumpSuitOf } from "../rules/actions.js";
import { type Card, facesOf, type Suit } from "../rules/cards.js";
import type { Dream } from "../state.js";
import { askedOf, believedBonuses, believedGear } from "./beliefs.js";
import { type CardView, cardView } from "./cards.js";
import { type Entry, entryFor } from "./entry.js";
import { type OwnHeroForm, ownHeroFormOf } from "./gathering.js";
import { type DreamHandout, fateName, handoutOf } from "./handout.js";
import { type AbilityView, abilitiesOf, magicOf, type SheetView } from "./heroes.js";
import { textFormOf } from "./text-form.js";
import { type OwnPlay, ownPlayOf, unnarratedStanding } from "./unnarrated.js";
import { type JobView, jobOf } from "./waiting.js";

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
  making: OwnHeroForm | null;
  /** Empty when the player holds real cards. */
  hand: (CardView & { id: Card })[];
  /** In place of the hand, when a real card is asked for. */
  entry: Entry | null;
  asked: ReturnType<typeof askedOf>;
  /** What to say when nothing is asked. */
  standing: string;
  /** What the TV has, whoever's scene it is. */
  scene: (Pick<DreamHandout, "picture" | "aloud" | "faces" | "played"> & { title: string; isOwn: boolean }) | null;
  /** It is their own hero's scene, or their card is due, so their hand comes first. */
  isActive: boolean;
  job: JobView | null;
  textForm: TextForm;
  /** The name of the ending that a party has come to. */
  ending: string | null;
  /** Null while there is a Narrator. */
  play: OwnPlay | null;
}

export function ownSheetOf(query: Query): OwnSheet {
  const hero = asLastSeen(query.hero);
  return {
    name: hero.name,
    role: hero.role,
    abilities: abilitiesOf(hero).map((ability) => ({ trump: trumpSuitOf(ability.id), ...ability })),
    wealth: hero.wealth,
    magic: magicOf(hero),
    cards: hero.hand.length,
    handSize: hero.handSize,
    gear: believedGear(query),
    bonuses: believedBonuses(query).map(capitalised),
    past: Object.fromEntries(query.content.uses.past.map((field) => [field, hero.past[field]])),
  };
}

function standingOf(query: Query): string {
  const { dream, hero, scene } = query;
  if (!dream.narrator) return unnarratedStanding(query);
  if (!isInScene(dream)) return "Listen to the Narrator.";
  if (query.isUntold && scene.played) return "Your card is down. Wait for your scene to hear what came of it.";
  const acting = query.awaited ?? query.party.find(({ id }) => id === dream.spotlight);
  if (acting && query.party.length > 1) {
    return (
      fateName(query, hero) ?? (acting === hero ? "You are acting. Say what you do." : `${acting.name} is acting.`)
    );
  }
  return (
    fateName(query, hero) ??
    (hero.id === dream.spotlight
      ? "Your scene. Say what you do."
      : `${new Query(dream, query.library).hero.name} has the scene.`)
  );
}

/** Every phone shows the same, so it is worked out once. */
const onTv = memoize((dream: Dream, library: Library) => handoutOf(new Query(dream, library)));

function sceneOf({ dream, library, scene }: Query): SeatView["scene"] {
  const { waiting, heading, picture, aloud, faces, played } = onTv(dream, library);
  const isOwn = scene.heroes.includes(dream.spotlight);
  return waiting && dream.narrator ? null : { title: heading, picture, aloud, faces, played, isOwn };
}

export function seatOf(query: Query): SeatView {
  const { dream, hero } = query;
  const inScene = isIntroduced(query) && !dream.interlude;
  // With no Narrator, a card is played only in the spotlight, and once any ruling has been made.
  const asked = inScene && (dream.narrator || openOffers(query).length > 0) ? askedOf(query) : null;
  const entry = asked && dream.cards === "real" ? entryFor(query) : null;
  const offered = jobOf(query);
  // A card tapped to help must never be mistaken for the one that their own scene is waiting for.
  const job = asked && offered?.kind === "knock" ? null : offered;
  const tv = onTv(dream, query.library);
  return {
    sheet: ownSheetOf(query),
    making: ownHeroFormOf(query),
    entry: entry && { ...entry, command: { ...entry.command, hero: hero.id } },
    hand: facesOf(asLastSeen(hero).hand).map((id) => ({ id, ...cardView(id) })),
    asked,
    standing: standingOf(query),
    scene: sceneOf(query),
    isActive: (asked !== null && !job) || (inScene && query.scene.heroes.includes(dream.spotlight)),
    job,
    textForm: textFormOf(tv, hero.name),
    ending: tv.ending,
    play: dream.narrator ? null : ownPlayOf(query, tv),
  };
}
