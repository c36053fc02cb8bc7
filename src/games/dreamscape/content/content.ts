import * as z from "zod";
import { contentReader, pictureAmong } from "../../../engine/editions.js";
import { idOf } from "../../../engine/manifest.js";
import { mixOf } from "../../../engine/moods.js";
import { capitalised } from "../../../util/english.js";
import { entryOf, named } from "../../../util/input.js";
import { type CueCard, type Deed, EVERY_SITE, type Extras, extrasSchema, joined } from "./extras.js";
import { type Bonus, type Ending, type Item, type Kind, manifestSchema, type Site } from "./manifest.js";
import { type CompiledStory, compiledStorySchema } from "./outline.js";
import { rosterSchema } from "./roster.js";
import type { Spans } from "./spans.js";
import { type Uses, usesOf } from "./uses.js";

const contentSchema = z.strictObject({
  manifest: manifestSchema,
  roster: rosterSchema,
  extras: z.record(z.string(), extrasSchema).default({}),
  pictures: z.record(z.string(), z.string()),
  sounds: z.record(z.string(), z.string()).default({}),
  stories: z.record(z.string(), compiledStorySchema),
});
export type ContentData = z.infer<typeof contentSchema>;

const USUAL_ENDINGS: Record<"death" | "dawn", [string, Ending]> = {
  death: ["dead", { name: "Dead", at: "death" }],
  dawn: ["unfinished", { name: "Unfinished", at: "dawn" }],
};

/** The ending of a story that simply stops. */
export const THE_END = "the-end";

export function storyFileOf(id: string, site: Site): string {
  return site.story ?? `${id}.ink`;
}

export function endingsOf({ endings }: Pick<ContentData["manifest"], "endings">): Record<string, Ending> {
  const given = Object.values(endings).map(({ at }) => at);
  const missing = Object.values(USUAL_ENDINGS).filter(([, { at }]) => !given.includes(at));
  return { ...Object.fromEntries(missing), ...endings };
}

/** One edition of an adventure, and the questions that the rules ask of it. */
export class Content {
  readonly manifest: ContentData["manifest"];
  readonly roster: ContentData["roster"];
  readonly endings: Record<string, Ending>;
  readonly uses: Uses;
  readonly deeds: Record<string, Deed>;
  /** Every cue card, in the order of the numbers that they are printed with. */
  readonly cueCards: CueCard[];
  readonly hasShapes: boolean;
  readonly #extras: Record<string, Extras>;

  private constructor(
    readonly hash: string,
    private readonly data: ContentData,
  ) {
    this.manifest = data.manifest;
    this.roster = data.roster;
    this.uses = usesOf(data.manifest, data.stories);
    const own = (site: string): Extras => entryOf(data.extras, site) ?? extrasSchema.parse({});
    const sites = Object.keys(data.manifest.sites);
    this.#extras = Object.fromEntries(sites.map((site) => [site, joined(own(site), own(EVERY_SITE))]));
    this.deeds = Object.fromEntries(Object.values(data.extras).flatMap(({ deeds }) => Object.entries(deeds)));
    this.cueCards = Object.values(data.extras).flatMap(({ parts }) => Object.values(parts).flat());
    const shaped = [...Object.values(data.manifest.sites), ...Object.values(data.manifest.creatures)];
    this.hasShapes = shaped.some(({ shapes }) => Object.keys(shapes).length > 0);
    this.endings = endingsOf(data.manifest);
    for (const id of this.uses.endings.map((each) => this.endingCalled(each))) this.endings[id] = this.ending(id);
  }

  static readonly of = contentReader(contentSchema, "the adventure", (data, { hash }) => new Content(hash, data));

  get wakingPlace(): string {
    return this.manifest.wake ?? this.manifest.first;
  }

  /** Whether each return to the waking place begins a new journey: gear is lost, and creatures met again have grown. */
  get startsOver(): boolean {
    return this.manifest.party === "alone" && this.manifest.death === "wake";
  }

  /** Whether it runs as the dreamscape does: round and round until dawn, with no end to a site's story. */
  get isDream(): boolean {
    return this.startsOver && this.uses.dawn;
  }

  /** What one sitting is called, as in "Mira's night is over". */
  get sitting(): "night" | "game" {
    return this.uses.dawn ? "night" : "game";
  }

  site(id: string): Site {
    return named(this.manifest.sites, id, "a site");
  }

  extrasAt(site: string): Extras {
    return named(this.#extras, site, "a site");
  }

  kind(id: string): Kind {
    return named(this.manifest.creatures, id, "a creature");
  }

  item(id: string): Item {
    return named(this.manifest.items, id, "an item");
  }

  bonus(id: string): Bonus {
    return named(this.manifest.bonuses, id, "a bonus");
  }

  /** The id of the ending that a story names. */
  endingCalled(written: string): string {
    const id = idOf(written);
    return Object.hasOwn(this.endings, id) ? id : written.trim() || THE_END;
  }

  /** An ending need not be declared: its id is then its name. */
  ending(id: string): Ending {
    return entryOf(this.endings, id) ?? { name: capitalised(id.replace(/[-_]/g, " ")) };
  }

  endingAt(moment: "death" | "dawn"): string {
    return Object.keys(this.endings).find((id) => this.endings[id]?.at === moment) ?? USUAL_ENDINGS[moment][0];
  }

  isCharted(site: string): boolean {
    return Object.hasOwn(this.manifest.chart, site);
  }

  chartRow(site: string): Spans {
    return entryOf(this.manifest.chart, site) ?? {};
  }

  story(file: string): CompiledStory {
    return named(this.data.stories, file, "a story");
  }

  mixOf(written: readonly string[]): string[] {
    return mixOf(written, this.data.sounds);
  }

  pictureId(file: string | undefined): string | null {
    return pictureAmong(this.data.pictures, file);
  }
}
