import { z } from "zod";
import { between } from "../core/input.js";

export const TEXT_SIZES = ["small", "medium", "large", "huge"] as const;
export type TextSize = (typeof TEXT_SIZES)[number];

/** What belongs to the table and not to the game. It is saved, but is never a step, and is never undone. */
export const deskSchema = z.object({
  blackout: z.boolean().default(false),
  textSize: z.enum(TEXT_SIZES).default("medium"),
  /** The page that is showing, and a hash of the text that it is a page of. */
  page: z
    .object({ of: z.string(), number: between(1, 9999) })
    .nullable()
    .default(null),
});
export type Desk = z.infer<typeof deskSchema>;

export const arrangementSchema = z.strictObject({
  blackout: z.boolean().optional(),
  textSize: z.enum(TEXT_SIZES).optional(),
  page: between(1, 9999).optional(),
});
export type Arrangement = z.infer<typeof arrangementSchema>;
