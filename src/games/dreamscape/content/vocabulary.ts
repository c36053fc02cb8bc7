import { idOf, idSchema } from "../../../engine/manifest.js";
import { isTypoOf, nearestTo, unknownWord } from "../../../util/english.js";
import { hashOf } from "../../../util/hash.js";
import type { YamlDraft } from "../../../util/yaml.js";
import { ABILITIES } from "../rules/abilities.js";
import { DIFFICULTIES, MEANS } from "../rules/actions.js";
import { OUTCOMES } from "../rules/attempt.js";
import { STRIKES } from "../rules/combat.js";
import { RANGES } from "../rules/ranges.js";
import { WAYS_IN } from "../state.js";
import { isNamed, type Listed, type Meaning, type Named } from "./calls.js";
import { endingsOf } from "./content.js";
import type { Extras } from "./extras.js";
import type { Ending, Manifest } from "./manifest.js";
import { PAST } from "./roster.js";
import { VALUES } from "./spans.js";
import { actionComplaints } from "./tags.js";

const LISTS: Record<Listed, readonly string[]> = {
  "an ability": ABILITIES,
  "an ability or wealth": MEANS,
  "an ability with a code": ["reason", "spirit"],
  "a difficulty": DIFFICULTIES,
  "a range": RANGES,
  "a way to strike": STRIKES,
  "a kind of ambush": ["usual", "sneaking", "certain"],
  "a part of a hero's past": PAST,
  "how long a memory lasts": ["journey", "night"],
  "a card's value": VALUES.map(String),
  "an outcome": OUTCOMES,
  "an aura": ["white", "red", "black"],
  "a way to arrive": WAYS_IN,
  "a kind of spell": ["damage", "heal", "other"],
  "how a fight ends": ["won", "killed", "fled", "feared", "calmed"],
};

const HOMES: Record<Named, keyof Manifest | keyof Extras | "shapes"> = {
  "a site": "sites",
  "a creature": "creatures",
  "an item": "items",
  "a bonus": "bonuses",
  "an ending": "endings",
  "a creature's look": "creatures",
  "a site's scenery": "sites",
  "a setting": "lengths",
  "a shape": "shapes",
  "a part": "parts",
  "a deed": "deeds",
  "a virtue": "deeds",
};

function keysWithin<Entry>(entries: Record<string, Entry | undefined> = {}, key: keyof Entry): string[] {
  return [...new Set(Object.values(entries).flatMap((entry) => Object.keys(entry?.[key] ?? {})))];
}

/** Every word that an adventure may use, as far as its adventure.yaml could be read. */
export class Vocabulary {
  readonly #names: Record<Named, string[]>;
  /** Two that have the same one judge every word alike. */
  readonly fingerprint: string;

  constructor(
    private readonly yaml: YamlDraft<Manifest>,
    private readonly extras: readonly YamlDraft<Extras>[],
    private readonly isLone = false,
  ) {
    const { sites, creatures, items, bonuses, endings, lengths } = yaml.draft ?? {};
    const given = Object.entries(endings ?? {}).map(([id, ending]): [string, Ending] => [
      id,
      { name: id, at: ending?.at },
    ]);
    const deeds = extras.flatMap(({ draft }) => Object.entries(draft?.deeds ?? {}));
    this.#names = {
      "a site": Object.keys(sites ?? {}),
      "a creature": Object.keys(creatures ?? {}),
      "an item": Object.keys(items ?? {}),
      "a bonus": Object.keys(bonuses ?? {}),
      "an ending": Object.keys(endingsOf({ endings: Object.fromEntries(given) })),
      "a creature's look": keysWithin(creatures, "looks"),
      "a site's scenery": keysWithin(sites, "scenery"),
      "a setting": keysWithin(lengths, "settings"),
      "a shape": [...keysWithin(sites, "shapes"), ...keysWithin(creatures, "shapes")],
      "a part": extras.flatMap(({ draft }) => Object.keys(draft?.parts ?? {})),
      "a deed": deeds.map(([id]) => id),
      "a virtue": [...new Set(deeds.flatMap(([, deed]) => deed?.shows ?? deed?.lacks ?? []))],
    };
    this.fingerprint = hashOf(JSON.stringify([this.#names, isLone, [yaml, ...extras].map(({ faults }) => faults)]));
  }

  get all(): Record<Named | Listed, readonly string[]> {
    return { ...this.#names, ...LISTS };
  }

  known(meaning: Named | Listed): readonly string[] {
    return isNamed(meaning) ? this.#names[meaning] : LISTS[meaning];
  }

  /** A word as the rules spell it. */
  plain(meaning: Meaning, word: string): string {
    if (meaning === "an action" || (meaning === "an ending" && !this.known(meaning).includes(idOf(word)))) return word;
    return isNamed(meaning) || meaning === "a memory" ? idOf(word) : idOf(word).replaceAll("-", " ");
  }

  /** What a word stands for, or would if it were spelt rightly. */
  meant(meaning: Named | Listed, word: string): string | undefined {
    if (this.known(meaning).includes(word)) return word;
    return nearestTo(isNamed(meaning) ? idOf(word) : this.plain(meaning, word), this.known(meaning));
  }

  complaints(meaning: Meaning, word: string): string[] {
    if (meaning === "an action") return actionComplaints(word);
    if (meaning === "a memory") {
      return idSchema.safeParse(word).success
        ? []
        : [`"${word}" cannot name a memory. Use letters, digits and hyphens.`];
    }
    const known = this.known(meaning);
    if (known.includes(this.plain(meaning, word))) return [];
    if (meaning === "a card's value") return [`${word} is not a card's value. Use 1 to 10.`];
    if (!isNamed(meaning)) return [unknownWord(word, meaning, known)];

    const meant = this.meant(meaning, word);
    const home = HOMES[meaning];
    const isInner = ["a creature's look", "a site's scenery", "a setting", "a shape"].includes(meaning);
    const isExtra = home === "parts" || home === "deeds";
    // The name may well be in the part of adventure.yaml that could not be read. A setting that no length gives is 0.
    const isUnsure = this.yaml.isUnsure(home) || (isInner && this.yaml.faults.length > 0) || meaning === "a setting";
    // An ending need not be listed, so only the smallest slip is taken for one.
    if (meaning === "an ending" && !(meant && isTypoOf(idOf(word), meant) && this.yaml.draft?.endings?.[meant]))
      return [];
    if (meant) return [`"${word}" is not ${meaning}. Did you mean "${meant}"?`];
    if (isUnsure || (isExtra && this.extras.some(({ faults }) => faults.length > 0))) return [];
    if (this.isLone) {
      const cure =
        home === "sites" || isInner || isExtra
          ? "One ink file has none. For more, use dreamscape new."
          : `Add the tag # ${meaning.replace(/^an? /, "")}: ${word}`;
      return [`"${word}" is not ${meaning}. ${cure}`];
    }
    const cure = `${known.length > 0 ? "Or add" : "Add"} it under ${home} in ${isExtra ? "the site's extras" : "adventure.yaml"}.`;
    return [`${unknownWord(word, meaning, known)} ${cure}`];
  }
}
