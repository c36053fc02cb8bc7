import { memoize } from "../../../util/memoize.js";
import type { Adventure } from "../adventure/adventure.js";
import { LASTS, type Lasts } from "../adventure/manifest.js";
import type { PastField, Sheet } from "../adventure/roster.js";
import { untilInWords } from "../boons.js";
import { ABILITIES, CODES, HAND_TABLE } from "../fate/abilities.js";
import { DIFFICULTIES, MEANS, ratingOf } from "../fate/actions.js";
import { AWE_STAGES } from "../fate/combat.js";
import { RANGES, REACHES } from "../fate/ranges.js";
import { ARTS, DAMAGE_STEPS, FACTORS, SEVERITIES } from "../fate/spells.js";
import { isSpent, lastingScore, MOST_HEROES, newHero, sheetOnArrival } from "../hero.js";
import type { Dream, Hero } from "../state.js";
import { type Sample, samplesOf } from "./samples.js";

const LISTS = {
  abilities: ABILITIES,
  means: MEANS,
  codes: CODES,
  hands: HAND_TABLE,
  difficulties: DIFFICULTIES.map((name) => ({ name, rating: ratingOf(name) })),
  ranges: RANGES,
  reaches: REACHES,
  aweStages: AWE_STAGES,
  spell: { arts: ARTS, factors: FACTORS, severities: SEVERITIES, damageSteps: DAMAGE_STEPS },
};

/** The rules' own lists, for forms to offer, and the parts of the rules that this adventure gives cause to speak of. */
export type Vocabulary = typeof LISTS & {
  lasts: { id: Lasts; name: string }[];
  sitting: Adventure["sitting"];
  isDream: boolean;
  startsOver: boolean;
  dawn: boolean;
  reveal: boolean;
  past: PastField[];
  samples: Partial<Record<PastField, Sample>>;
};

export const vocabularyOf = memoize((adventure: Adventure): Vocabulary => {
  const { sitting, isDream, startsOver, uses } = adventure;
  const lasts = LASTS.filter((id) => startsOver || id !== "night").map((id) => ({
    id,
    name: untilInWords(id, adventure),
  }));
  return {
    ...LISTS,
    lasts,
    sitting,
    isDream,
    startsOver,
    dawn: uses.dawn,
    reveal: uses.reveal,
    past: uses.past,
    samples: samplesOf(adventure),
  };
});

const USUAL_PARTY = 3;

export interface SetupView {
  lengths: { id: string; name: string; about: string }[];
  /** A place for each possible hero, with who stands there ready-made, and what a blank field would become. */
  places: { inParty: boolean; isDead: boolean; sheet: Sheet; blank: Hero }[];
  cards: Dream["cards"];
  vocabulary: Vocabulary;
}

/** A hero as they would come to another night: with what they lost for good, unless it faded or killed them. */
function sheetFrom(hero: Hero, { lossesFade }: Dream): Sheet {
  const lasting = Object.fromEntries(ABILITIES.map((ability) => [ability, Math.max(1, lastingScore(hero, ability))]));
  return { ...sheetOnArrival(hero), abilities: lossesFade || isSpent(hero) ? hero.abilities : lasting };
}

/** With an earlier dream, its party is offered first. */
export function setupOf(adventure: Adventure, earlier?: Dream): SetupView {
  const { manifest, roster } = adventure;
  const blanks: Hero[] = [];
  while (blanks.length < MOST_HEROES) blanks.push(newHero({}, { heroes: blanks, handSize: null }, roster));
  const party = earlier?.heroes.map((hero) => sheetFrom(hero, earlier)) ?? [];
  const sheets = [...party, ...roster.heroes.filter(({ name }) => !party.some((hero) => hero.name === name))];
  const hasDied = (hero: Hero): boolean =>
    isSpent(hero) || (!!hero.ending && adventure.ending(hero.ending.id).at === "death");
  const dead = earlier?.heroes.map((hero) => !earlier.lossesFade && hasDied(hero)) ?? [];
  // If nobody is left, one ready-made hero stands in.
  const lastTicked = party.length === 0 ? USUAL_PARTY - 1 : party.length - (dead.every(Boolean) ? 0 : 1);
  return {
    lengths: Object.entries(manifest.lengths).map(([id, { name, about }]) => ({ id, name, about })),
    places: blanks.map((blank, place) => {
      const sheet = sheets[place] ?? {};
      const { handSize } = newHero(sheet, { heroes: [], handSize: null }, roster);
      const isDead = dead[place] ?? false;
      return {
        inParty: !isDead && place <= lastTicked,
        isDead,
        sheet: { ...sheet, handSize },
        blank,
      };
    }),
    cards: earlier?.cards ?? "tv",
    vocabulary: vocabularyOf(adventure),
  };
}
