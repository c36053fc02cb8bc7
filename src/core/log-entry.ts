import * as z from "zod";

export const logEntrySchema = z.object({
  text: z.string(),
  /** The same event as the players know it, if they know of it at all. */
  public: z.string().optional(),
  /** Story text, which belongs in the whole log but would drown the console's short one. */
  story: z.boolean().optional(),
  /** It names the scene that follows. */
  heading: z.boolean().optional(),
  /** What really happened. Nobody reads it, the Narrator included, until the game has broken this seal. */
  sealed: z.object({ seal: z.string(), text: z.string() }).optional(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;
