import * as z from "zod";

/** What was on the TV as a line was read, and whose story it belongs to: everyone's, if `seats` is null. */
const cueSchema = z.object({
  type: z.literal("told"),
  seats: z.array(z.string()).nullable(),
  title: z.string(),
  picture: z.string().nullable(),
  portraits: z.array(z.string()),
  /** Who steps forward at this line, in a story that many share. */
  lead: z.string().optional(),
});
export type Cue = z.infer<typeof cueSchema>;

export const logEntrySchema = z.object({
  text: z.string(),
  /** The same event as the players know it, if they know of it at all. */
  public: z.string().optional(),
  /** Story text, which belongs in the whole log but would drown the console's short one. */
  story: z.boolean().optional(),
  /** It names the scene that follows. */
  heading: z.boolean().optional(),
  /** The players are only now told of it. The Narrator's log had it when it happened, and leaves this out. */
  late: z.boolean().optional(),
  /** The result that it belongs to, by an id that no other result of this game has. */
  result: z.string().optional(),
  /** Takes back every earlier entry of that result, however many steps lie between. */
  withdraws: z.string().optional(),
  cue: cueSchema.optional(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;
