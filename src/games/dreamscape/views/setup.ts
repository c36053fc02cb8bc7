import { isNameTaken } from "../../../util/english.js";
import { memoize } from "../../../util/memoize.js";
import { untilInWords } from "../commands/bonuses.js";
import type { Content } from "../content/content.js";
import { LASTS, type Lasts } from "../content/manifest.js";
import type { PastField, Sheet } from "../content/roster.js";
import { MOST_HEROES, newHero } from "../queries/hero.js";
import type { Party } from "../queries/party-schema.js";
import { ABILITIES, CODES, HAND_TABLE } from "../rules/abilities.js";
import { DIFFICULTIES, MEANS, ratingOf } from "../rules/actions.js";
import { AWE_STAGES } from "../rules/combat.js";
import { RANGES, REACHES } from "../rules/ranges.js";
import { ARTS, DAMAGE_STEPS, FACTORS, SEVERITIES } from "../rules/spells.js";
import type { Dream, Hero } from "../state.js";
import { findsInWords } from "./members.js";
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

const USUAL_PLACES = [0, 1, 2];

export interface SetupView {
  lengths: { id: string; name: string; about: string }[];
  /** A place for each possible hero, with who stands there ready-made, and what a blank field would become. */
  places: { inParty: boolean; isDead: boolean; finds: string[]; sheet: Sheet; blank: Hero }[];
  cards: Dream["cards"];
  /** With no frame, the first scene starts at once unless the set-up asks for a briefing. */
  startsAtOnce: boolean;
  narrator: boolean;
  vocabulary: Vocabulary;
}

/** A party is offered first, and there is a place for every one of it, though only six can play. */
export function setupOf(content: Content, party?: Party): SetupView {
  const { manifest, roster } = content;
  const members = party?.members ?? [];
  const living = members.flatMap(({ isDead }, place) => (isDead ? [] : [place]));
  // If nobody is left, one ready-made hero stands in.
  const ticked = living.length > 0 ? living.slice(0, MOST_HEROES) : party ? [members.length] : USUAL_PLACES;
  const blanks: Hero[] = [];
  while (blanks.length < Math.max(MOST_HEROES, members.length + (living.length < MOST_HEROES ? 1 : 0))) {
    blanks.push(newHero({}, { heroes: blanks, handSize: null }, roster));
  }
  const own = members.map(({ sheet }) => sheet);
  const sheets = [...own, ...roster.heroes.filter(({ name }) => !isNameTaken(own, name))];
  return {
    lengths: Object.entries(manifest.lengths).map(([id, { name, about }]) => ({ id, name, about })),
    places: blanks.map((blank, place) => {
      const [sheet = {}, member] = [sheets[place], members[place]];
      const { handSize } = newHero(sheet, { heroes: [], handSize: null }, roster);
      return {
        inParty: ticked.includes(place),
        isDead: member?.isDead ?? false,
        finds: member && !content.startsOver ? findsInWords(member) : [],
        sheet: { ...sheet, handSize },
        blank,
      };
    }),
    startsAtOnce: !manifest.frame,
    cards: party?.cards ?? "tv",
    narrator: party?.narrator ?? true,
    vocabulary: vocabularyOf(content),
  };
}
