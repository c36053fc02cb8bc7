import * as z from "zod";
import { between, filledName, lineOf } from "../../../util/input.js";
import { RELICS } from "../rules/position.js";
import { DOOMS, DRAWN_CHAPTERS } from "./maps/map.js";

const shareSchema = z.strictObject({ base: between(0, 99), monster: between(-9, 9), stone: between(-9, 9) });

/** house.yaml: the numbers and names that are ours to tune. */
export const houseSchema = z.strictObject({
  terror: z.record(z.enum(DRAWN_CHAPTERS), between(2, 30)),
  /** What each side starts the last fight with. */
  bram: shareSchema,
  hero: shareSchema,
  sections: z.array(z.array(between(1, DOOMS)).length(4)).length(3),
  titles: z.array(z.strictObject({ from: between(1, 999), title: filledName })).min(1),
  relics: z.record(
    z.enum(RELICS),
    z.strictObject({ name: filledName, does: lineOf(200), joins: z.enum(DRAWN_CHAPTERS) }),
  ),
});
export type House = z.infer<typeof houseSchema>;

export function titleFor({ titles }: House, score: number): string {
  const ranked = titles.toSorted((one, other) => other.from - one.from);
  return (ranked.find(({ from }) => score >= from) ?? ranked.at(-1))?.title ?? "";
}
