import type { HandoutView } from "../../../engine/game.js";
import type { Backdrop } from "../../../engine/manifest.js";
import { USUAL_ACCENT } from "../../../engine/manifest.js";
import { capitalised } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import { facesOf } from "../fate/cards.js";
import { Here, hasUntoldEnding, isInScene, isOver, isUp } from "../here.js";
import { asLastSeen } from "../hero.js";
import { apparentKind, filledIn, mention, siteTitle } from "../names.js";
import type { Creature, Hero } from "../state.js";
import { askedOf, believedBonuses, believedGear } from "./beliefs.js";
import { type CardView, cardView, type PlayedView, playedView } from "./cards.js";
import { plightOf } from "./heroes.js";

export interface Face {
  name: string;
  portrait: string | null;
  fallen: boolean;
  /** How far off, if the hero is fighting it. */
  range: string | null;
}

interface ActiveHero {
  name: string;
  /** They are acting for a party. */
  acts: boolean;
  /** Empty unless the cards are on the TV, and this hand is not on a phone. */
  hand: CardView[];
  /** Places in the hand that wounds have left empty. */
  gaps: number;
  gear: string[];
  bonuses: string[];
  asked: ReturnType<typeof askedOf>;
}

/** There is no field here for a target, a score, a chart or a note. */
export interface DreamHandout extends HandoutView {
  heading: string;
  picture: string | null;
  accent: string;
  /** Nothing has been read yet, so the screen shows its title card. */
  waiting: boolean;
  faces: Face[];
  played: PlayedView | null;
  active: ActiveHero | null;
  /** The name of the ending that a party has come to. */
  ending: string | null;
  heroes: { name: string; cards: number; handSize: number; fate: string | null; active: boolean }[];
}

export function portraitOf({ adventure }: Here, kind: string | null, look: string | null): string | null {
  const made = entryOf(adventure.manifest.creatures, kind ?? "");
  return adventure.pictureId(
    entryOf(made?.looks ?? {}, look ?? "")?.portrait ?? made?.portrait ?? adventure.manifest.stranger,
  );
}

function faceOf(here: Here, creature: Creature): Face {
  return {
    name: capitalised(filledIn(here, mention(here, creature))),
    portrait: portraitOf(here, apparentKind(here, creature), creature.look),
    fallen: creature.health !== "standing",
    range: here.standingFoes.includes(creature) ? here.scene.range : null,
  };
}

/** An ending is kept from the players until they have heard it. */
export function fateName(here: Here, hero: Hero): string | null {
  const { adventure, dream } = here;
  const { ending, sittingOut } = asLastSeen(hero);
  const isUntold = !isOver(dream) && hasUntoldEnding(dream, hero);
  if (ending && !isUntold) {
    const { name, at } = adventure.ending(ending.id);
    return at === "death" && dream.lossesFade ? `${name} ${adventure.uses.dawn ? "until dawn" : "for now"}` : name;
  }
  return sittingOut ? "Sitting out" : plightOf(here.as(hero));
}

function activeHero(here: Here, onPhones: readonly string[]): ActiveHero | null {
  const { id, name, hand, handSize, ending } = here.hero;
  if (ending) return null;
  const showsHand = here.dream.cards === "tv" && !onPhones.includes(id);
  const [gear, bonuses] = [believedGear(here), believedBonuses(here)];
  return {
    name,
    acts: here.party.length > 1 && isUp(here.hero),
    hand: showsHand ? facesOf(hand).map(cardView) : [],
    gaps: showsHand ? handSize - hand.length : 0,
    gear,
    bonuses,
    asked: askedOf(here),
  };
}

/** It is the survivors' ending, if there are any. */
function partysEnding({ adventure, dream }: Here): string | null {
  if (!dream.together || !isOver(dream) || !isInScene(dream)) return null;
  const endings = dream.heroes.flatMap(({ ending }) => (ending ? [adventure.ending(ending.id)] : []));
  return (endings.find(({ at }) => at !== "death") ?? endings[0])?.name ?? null;
}

export function backdropOf({ adventure, dream, scene }: Here): Backdrop {
  const { opening, closing } = adventure.manifest;
  if (isInScene(dream)) return adventure.backdrop(scene.site, scene.scenery);
  return dream.interlude?.closing ? closing : opening;
}

/** The words that are on the TV. */
export function aloudOf(here: Here): string[] {
  const { dream, library, scene } = here;
  if (dream.stage === "briefing") return [];
  const speaker = new Here(dream, library, dream.interlude?.hero ?? here.hero.id);
  return (dream.interlude?.aloud ?? scene.aloud).map((line) => filledIn(speaker, line));
}

/** `onPhones` lists the heroes whose hands must be left off. */
export function handoutOf(shown: Here, onPhones: readonly string[] = []): DreamHandout {
  // The Narrator may be looking at one hero's sheet while another's card is due.
  const here = shown.as(shown.awaited ?? shown.hero);
  const { adventure, dream, scene } = here;
  const { title, opening } = adventure.manifest;
  const backdrop = backdropOf(here);
  const inScene = isInScene(dream);
  const active = inScene && !isOver(dream) ? here.hero.id : dream.interlude?.hero;
  return {
    title: dream.revealed ? title : (opening.title ?? title),
    heading: inScene ? siteTitle(here, scene.site, scene.scenery) : (backdrop.title ?? title),
    picture: adventure.pictureId(backdrop.picture),
    accent: backdrop.accent ?? USUAL_ACCENT,
    waiting: dream.stage === "briefing",
    aloud: aloudOf(here),
    faces: inScene
      ? scene.creatures.filter(({ presence }) => presence === "shown").map((each) => faceOf(here, each))
      : [],
    played: inScene ? playedView(here) : null,
    active: inScene ? activeHero(here, onPhones) : null,
    ending: partysEnding(here),
    heroes: dream.heroes.map((hero) => ({
      name: hero.name,
      cards: asLastSeen(hero).hand.length,
      handSize: hero.handSize,
      fate: fateName(here, hero),
      active: hero.id === active,
    })),
  };
}
