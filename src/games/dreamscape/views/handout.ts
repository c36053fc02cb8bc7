import type { HandoutView, Pulse } from "../../../engine/game.js";
import { USUAL_ACCENT } from "../../../engine/manifest.js";
import { capitalised } from "../../../util/english.js";
import type { Backdrop } from "../content/manifest.js";
import { asLastSeen } from "../queries/hero.js";
import { filledIn, mention, siteTitle } from "../queries/names.js";
import { apparentKind, backdropAt, portraitOf } from "../queries/shapes.js";
import { hasUntoldEnding, isInScene, isOver, isUp, Query } from "../query.js";
import { facesOf } from "../rules/cards.js";
import type { Creature, Hero } from "../state.js";
import { askedOf, believedBonuses, believedGear } from "./beliefs.js";
import { type CardView, cardView, type PlayedView, playedView } from "./cards.js";
import { plightOf } from "./heroes.js";

interface Face {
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

function faceOf(query: Query, creature: Creature): Face {
  return {
    name: capitalised(filledIn(query, mention(query, creature))),
    portrait: portraitOf(query, creature, apparentKind(query, creature)),
    fallen: creature.health !== "standing",
    range: query.standingFoes.includes(creature) ? query.scene.range : null,
  };
}

/** An ending is kept from the players until they have heard it. */
export function fateName(query: Query, hero: Hero): string | null {
  const { content, dream } = query;
  const { ending, sittingOut } = asLastSeen(hero);
  const isUntold = !isOver(dream) && hasUntoldEnding(dream, hero);
  if (ending && !isUntold) {
    const { name, at } = content.ending(ending.id);
    return at === "death" && dream.lossesFade ? `${name} ${content.uses.dawn ? "until dawn" : "for now"}` : name;
  }
  return sittingOut ? "Sitting out" : plightOf(query.as(hero));
}

function activeHero(query: Query, onPhones: readonly string[]): ActiveHero | null {
  const { id, name, hand, handSize, ending } = query.hero;
  if (ending) return null;
  const showsHand = query.dream.cards === "tv" && !onPhones.includes(id);
  const [gear, bonuses] = [believedGear(query), believedBonuses(query)];
  return {
    name,
    acts: query.party.length > 1 && isUp(query.hero),
    hand: showsHand ? facesOf(hand).map(cardView) : [],
    gaps: showsHand ? handSize - hand.length : 0,
    gear,
    bonuses,
    asked: askedOf(query),
  };
}

/** The name of the ending that the survivors came to, or of the death if nobody survived. */
function partysEnding({ content, dream }: Query): string | null {
  if (!dream.together || !isOver(dream) || !isInScene(dream)) return null;
  const endings = dream.heroes.flatMap(({ ending }) => (ending ? [content.ending(ending.id)] : []));
  return (endings.find(({ at }) => at !== "death") ?? endings[0])?.name ?? null;
}

export function backdropOf(query: Query): Backdrop {
  const { content, dream, scene } = query;
  const { opening, closing } = content.manifest;
  if (isInScene(dream)) return backdropAt(query, scene.site, scene.scenery);
  return dream.interlude?.closing ? closing : opening;
}

/** The words that are on the TV. */
export function aloudOf(query: Query): string[] {
  const { dream, library, scene } = query;
  if (dream.stage === "briefing") return [];
  const speaker = new Query(dream, library, dream.interlude?.hero ?? query.hero.id);
  return (dream.interlude?.aloud ?? scene.aloud).map((line) => filledIn(speaker, line));
}

/** `onPhones` lists the heroes whose hands must be left off. */
export function handoutOf(shown: Query, onPhones: readonly string[] = []): DreamHandout {
  // The Narrator may be looking at one hero's sheet while another's card is due.
  const query = shown.as(shown.awaited ?? shown.hero);
  const { content, dream, scene } = query;
  const { title, opening } = content.manifest;
  const backdrop = backdropOf(query);
  const inScene = isInScene(dream);
  const active = inScene && !isOver(dream) ? query.hero.id : dream.interlude?.hero;
  const seen = inScene ? scene.creatures.filter(({ presence }) => presence === "shown") : [];
  const faces = seen.map((each) => faceOf(query, each));
  return {
    title: dream.revealed ? title : (opening.title ?? title),
    heading: inScene ? siteTitle(query, scene.site, scene.scenery) : (backdrop.title ?? title),
    picture: content.pictureId(backdrop.picture),
    accent: backdrop.accent ?? USUAL_ACCENT,
    waiting: dream.stage === "briefing",
    aloud: aloudOf(query),
    faces,
    portraits: faces.map(({ portrait }) => portrait),
    ...(backdrop.sound && { sound: content.mixOf(backdrop.sound) }),
    played: inScene ? playedView(query) : null,
    active: inScene ? activeHero(query, onPhones) : null,
    ending: partysEnding(query),
    heroes: dream.heroes.map((hero) => ({
      name: hero.name,
      cards: asLastSeen(hero).hand.length,
      handSize: hero.handSize,
      fate: fateName(query, hero),
      active: hero.id === active,
    })),
  };
}

export function pulseOf({ scene, played, heroes, faces }: DreamHandout): Pulse {
  return {
    scene,
    cards: played ? [played.card, ...played.flips].map(({ name }) => name) : undefined,
    health: Object.fromEntries(heroes.flatMap(({ name, cards, fate }) => (fate && cards === 0 ? [] : [[name, cards]]))),
    foes: Object.fromEntries(faces.map(({ name, fallen }) => [name, Number(!fallen)])),
  };
}
