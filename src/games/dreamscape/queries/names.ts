import { capitalised, isSameName } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import type { Pronoun } from "../content/manifest.js";
import { fillMarks, type MarkKind, mark } from "../content/marks.js";
import type { Creature, Dream, Hero, Scene } from "../state.js";
import { pastInWords } from "./past.js";
import { apparentKind, entryFor, givenName, type Naming, renamed, shapedKind, shapedSite } from "./shapes.js";

const ARTICLE = /^(?:the|an?)\s+/i;

/** In a party, a mark says whom it meant, since another hero may be acting by the time it is read. */
function heroMeant({ dream, hero }: Naming, id: string | undefined): Hero | undefined {
  return dream?.heroes.find((each) => each.id === id) ?? hero;
}

function pastOf(naming: Naming, key: string): string {
  const [field = "", whose] = key.split(" ");
  // The space keeps a name in a list from being taken for the start of a sentence.
  return pastInWords(heroMeant(naming, whose), field, (foe) => filledIn(naming, ` ${foe}`).trim());
}

/** A name in adventure.yaml may draw on the hero's past, as in "{rival}". */
function withPast(naming: Naming, text: string): string {
  return text.replace(/\{(\w+)\}/g, (_, field: string) => pastOf(naming, field));
}

/** "owl" is "the owl". A name with a capital, such as "Old Tom", stands alone. */
export function withArticle(name: string): string {
  if (ARTICLE.test(name)) return name.replace(ARTICLE, "the ");
  return /^\p{Ll}/u.test(name) ? `the ${name}` : name;
}

function asLabel(name: string): string {
  return capitalised(name.replace(ARTICLE, ""));
}

function spokenOf({ dream }: Naming, id: string): Dream["pronouns"][string] | undefined {
  return entryOf(dream?.pronouns ?? {}, id);
}

/** A kind of creature in mid-sentence, as the story speaks of it. */
export function kindInProse(naming: Naming, id: string): string {
  const kind = shapedKind(naming, id);
  const own = givenName(naming, id);
  // The story's verbs are singular, so several creatures in the place of one are spoken of as a group.
  if (own && !kind?.plural && spokenOf(naming, id) === "they") return `the band of ${own.replace(ARTICLE, "")}`;
  if (own) return withArticle(own);
  return kind?.known ? withPast(naming, kind.known) : withArticle(kind?.name ?? id);
}

function oneOfKind(naming: Naming, id: string): string {
  const name = kindInProse(naming, id);
  const kind = shapedKind(naming, id);
  const isSomebody = kind?.known?.includes("{") && !renamed(naming, "creature", id);
  if (isSomebody || !name.startsWith("the ")) return name;
  const bare = name.slice(4);
  if (kind?.plural && (spokenOf(naming, id) ?? "they") === "they") return bare;
  return `${/^(?!uni|use|eu|one\b)[aeiou]|^(?:hour|heir|honest)/i.test(bare) ? "an" : "a"} ${bare}`;
}

/** A kind of creature as the Narrator knows it. */
export function kindLabel(naming: Naming, id: string): string {
  return asLabel(renamed(naming, "creature", id) ?? shapedKind(naming, id)?.name ?? id);
}

function plainLabel(naming: Naming, { kind, name }: Creature): string {
  return name ? asLabel(name) : kindLabel(naming, kind ?? "");
}

/** A creature as the Narrator knows it. Like ones that the players have no number for are told apart by letter. */
export function creatureLabel(naming: Naming, creature: Creature): string {
  const [label, number] = [plainLabel(naming, creature), numberOf(naming, creature)];
  if (number) return `${label} ${number}`;
  const like = naming.scene?.creatures.filter((each) => isSameName(plainLabel(naming, each), label)) ?? [];
  const seen = seenIn(naming.scene).filter((each) => like.includes(each));
  if (like.length < 2 || (seen.length === 1 && seen[0]?.key === creature.key)) return label;
  return `${label} ${String.fromCharCode("A".charCodeAt(0) + like.findIndex(({ key }) => key === creature.key))}`;
}

/** The creatures that the players have seen here, in the order that they first saw them. */
export function seenIn(scene: Scene | undefined): Creature[] {
  if (!scene) return [];
  const shown = scene.creatures.filter(({ presence }) => presence === "shown").map(({ key }) => key);
  return [...new Set([...scene.seen, ...shown])].flatMap((key) => scene.creatures[key] ?? []);
}

/** Its number among those that look like it. Only the seen are counted, so that no gap gives a hidden one away. */
function numberOf(naming: Naming, creature: Creature): number | null {
  const seen = seenIn(naming.scene);
  if (seen.length < 2) return null;
  const looks = (each: Creature): string => asLabel(filledIn(naming, unnumbered(naming, each)));
  const own = looks(creature);
  const like = seen.filter((each) => isSameName(looks(each), own));
  return (like.length > 1 && like.findIndex(({ key }) => key === creature.key) + 1) || null;
}

export function unnumbered(naming: Naming, creature: Creature): string {
  return creature.name ? mark("words", withArticle(creature.name)) : mark("the", apparentKind(naming, creature) ?? "");
}

/** A mark for a creature as the hero sees it: "the rat", or "rat 2" among others. */
export function mention(naming: Naming, creature: Creature): string {
  if (creature.presence === "hidden") return mark("words", "something unseen");
  const number = numberOf(naming, creature);
  if (!number) return unnumbered(naming, creature);
  return creature.name
    ? mark("words", `${creature.name.replace(ARTICLE, "")} ${number}`)
    : mark("numbered", `${apparentKind(naming, creature)} ${number}`);
}

/** A site as the Narrator knows it. */
export function siteLabel(naming: Naming, id: string): string {
  return asLabel(renamed(naming, "site", id) ?? entryOf(naming.content.manifest.sites, id)?.name ?? id);
}

function siteInProse(naming: Naming, id: string): string {
  const own = renamed(naming, "site", id);
  const known = entryFor(naming.content, "site", id) && shapedSite(naming, id).known;
  if (known && !own) return withPast(naming, known);
  const name = own ?? siteLabel(naming, id).toLowerCase();
  return /^(st\.? )?\S+['’]s /i.test(name) ? name : `the ${name.replace(ARTICLE, "")}`;
}

function titleCase(text: string): string {
  const isSmall = (word: string): boolean => /^(a|an|and|at|by|in|of|on|the|to)$/.test(word);
  return capitalised(
    text.replace(/\{\w+\}\S*|\p{L}[\p{L}'’]*/gu, (word) => (isSmall(word) ? word : capitalised(word))),
  );
}

/** A site as the hero sees it. */
export function siteTitle(naming: Naming, id: string, scenery: string | null): string {
  const { title, known, scenery: others } = shapedSite(naming, id);
  const disguise = entryOf(others, scenery ?? "")?.title;
  const written = disguise ?? (renamed(naming, "site", id) ? undefined : title);
  const template = written ?? (renamed(naming, "site", id) ? undefined : known);
  // What comes from a hero's past keeps its own capitals.
  return capitalised(template ? withPast(naming, titleCase(template)) : titleCase(siteInProse(naming, id)));
}

const PRONOUN_FORMS: Record<Pronoun, Record<"he" | "him" | "his", string>> = {
  he: { he: "he", him: "him", his: "his" },
  she: { he: "she", him: "her", his: "her" },
  it: { he: "it", him: "it", his: "its" },
};

function pronounOf(naming: Naming, id: string): Pronoun {
  const pronoun = spokenOf(naming, id) ?? shapedKind(naming, id)?.pronoun ?? "it";
  return pronoun === "they" ? "it" : pronoun;
}

function nameOf(naming: Naming, kind: MarkKind, key: string): string {
  const { items, bonuses } = naming.content.manifest;
  switch (kind) {
    case "the":
      return kindInProse(naming, key);
    case "numbered":
      return key.replace(/^.*(?= \d+$)/, (id) => kindInProse(naming, id).replace(ARTICLE, ""));
    case "an":
      return oneOfKind(naming, key);
    case "he":
    case "him":
    case "his":
      return PRONOUN_FORMS[pronounOf(naming, key)][kind];
    case "place":
      return siteInProse(naming, key);
    case "past":
      return pastOf(naming, key);
    case "hero":
      return heroMeant(naming, key)?.name ?? "[the hero]";
    case "sitting":
      return naming.content.sitting;
    case "item":
      return entryOf(items, key)?.name ?? key;
    case "bonus":
      return entryOf(bonuses, key)?.name ?? key;
    default:
      return key;
  }
}

export function filledIn(naming: Naming, text: string): string {
  return fillMarks(text, (kind, key) => nameOf(naming, kind, key));
}
