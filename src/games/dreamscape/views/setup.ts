import { memoize } from "../../../util/memoize.js";
import { untilInWords } from "../commands/bonuses.js";
import type { Content } from "../content/content.js";
import { LASTS, type Lasts } from "../content/manifest.js";
import type { PastField, Sheet } from "../content/roster.js";
import { isSpent, lastingScore, MOST_HEROES, newHero, sheetOnArrival } from "../queries/hero.js";
import { ABILITIES, CODES, HAND_TABLE } from "../rules/abilities.js";
import { DIFFICULTIES, MEANS, ratingOf } from "../rules/actions.js";
import { AWE_STAGES } from "../rules/combat.js";
import { RANGES, REACHES } from "../rules/ranges.js";
import { ARTS, DAMAGE_STEPS, FACTORS, SEVERITIES } from "../rules/spells.js";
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
  sitting: Content["sitting"];
  isDream: boolean;
  startsOver: boolean;
  dawn: boolean;
  reveal: boolean;
  past: PastField[];
  samples: Partial<Record<PastField, Sample>>;
  /** The shapes that each part of a past can be pictured in. */
  looks: Record<string, string[]>;
};

export const vocabularyOf = memoize((content: Content): Vocabulary => {
  const { sitting, isDream, startsOver, uses } = content;
  const shaped = [...Object.values(content.manifest.sites), ...Object.values(content.manifest.creatures)];
  const lasts = LASTS.filter((id) => startsOver || id !== "night").map((id) => ({
    id,
    name: untilInWords(id, content),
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
    samples: samplesOf(content),
    looks: Object.fromEntries(
      shaped.flatMap(({ shapesBy, shapes }) => (shapesBy ? [[shapesBy, Object.keys(shapes)]] : [])),
    ),
  };
});

const USUAL_PARTY = 3;

export interface SetupView {
  lengths: { id: string; name: string; about: string }[];
  /** A place for each possible hero, with who stands there ready-made, and what a blank field would become. */
  places: { inParty: boolean; isDead: boolean; sheet: Sheet; blank: Hero }[];
  cards: Dream["cards"];
  narrator: boolean;
  vocabulary: Vocabulary;
}

/** A hero as they would come to another night: with what they lost for good, unless it faded or killed them. */
function sheetFrom(hero: Hero, { lossesFade }: Dream): Sheet {
  const lasting = Object.fromEntries(ABILITIES.map((ability) => [ability, Math.max(1, lastingScore(hero, ability))]));
  return { ...sheetOnArrival(hero), abilities: lossesFade || isSpent(hero) ? hero.abilities : lasting };
}

/** With an earlier dream, its party is offered first. */
export function setupOf(content: Content, earlier?: Dream): SetupView {
  const { manifest, roster } = content;
  const blanks: Hero[] = [];
  while (blanks.length < MOST_HEROES) blanks.push(newHero({}, { heroes: blanks, handSize: null }, roster));
  const party = earlier?.heroes.map((hero) => sheetFrom(hero, earlier)) ?? [];
  const sheets = [...party, ...roster.heroes.filter(({ name }) => !party.some((hero) => hero.name === name))];
  const hasDied = (hero: Hero): boolean =>
    isSpent(hero) || (!!hero.ending && content.ending(hero.ending.id).at === "death");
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
    narrator: earlier?.narrator ?? true,
    vocabulary: vocabularyOf(content),
  };
}
