import * as z from "zod";
import { Refusal } from "../util/refusal.js";
import { playersLogOf } from "./log.js";
import type { Snapshot } from "./snapshot.js";

/** A picture comes only the first time that it is seen, which keeps the page small. */
const chapterSchema = z.object({
  title: z.string(),
  picture: z.string().nullable(),
  paragraphs: z.array(
    z.object({ lead: z.string(), text: z.string(), isStory: z.boolean(), portraits: z.array(z.string()) }),
  ),
});
type Chapter = z.infer<typeof chapterSchema>;

export const journalSchema = z.object({ title: z.string(), subtitle: z.string(), chapters: z.array(chapterSchema) });
export type Journal = z.infer<typeof journalSchema>;

export function picturesIn({ chapters }: Journal): string[] {
  return chapters.flatMap(({ picture, paragraphs }) => [
    ...(picture ? [picture] : []),
    ...paragraphs.flatMap(({ portraits }) => portraits),
  ]);
}

/** One seat's story. It is made from the players' log, and so holds only what they have been shown. */
export function journalOf(table: Snapshot, seat: string): Journal {
  const cover = table.game.views.journal?.(table.shownState, seat, table.library);
  if (!cover) throw new Refusal("not-found", "There is no journal to keep yet. It is ready when the story has ended.");
  const seen = new Set<string>();
  const isNew = (picture: string): boolean => seen.size < seen.add(picture).size;
  const chapters: Chapter[] = [];
  let backdrop: string | undefined;
  for (const { text, cue, story: isStory = false } of playersLogOf(table)) {
    if (!cue || (cue.seats && !cue.seats.includes(seat))) continue;
    const { title, picture, portraits, lead = "" } = cue;
    if (backdrop !== `${title} ${picture}`) {
      chapters.push({ title, picture: picture && isNew(picture) ? picture : null, paragraphs: [] });
    }
    backdrop = `${title} ${picture}`;
    chapters.at(-1)?.paragraphs.push({ lead, text, isStory, portraits: portraits.filter(isNew) });
  }
  return { ...cover, chapters };
}
