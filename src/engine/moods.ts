// What goes with a picture: its description, its ambience and how it moves. An adventure's pictures.yaml gives them.
import * as z from "zod";
import { unknownWord } from "../util/english.js";
import type { Fault } from "../util/faults.js";
import { entryOf, lineOf } from "../util/input.js";
import { fileNamed } from "../util/paths.js";
import { AMBIENCES, LEVELS, MOTIONS } from "./sounds.js";

export const MOODS = "pictures.yaml";

/** In an edition, a sound file goes by its id, since its name could give something away. */
export const moodSchema = z.object({ shows: z.string(), sound: z.array(z.string()), motion: z.array(z.string()) });
export type Mood = z.infer<typeof moodSchema>;

export const mixSchema = z
  .array(lineOf(200))
  .max(4)
  .describe(`What is heard: ${AMBIENCES.join(", ")} or a sound file, with faint or loud before it if need be.`);

export const writtenMoodSchema = z.strictObject({
  shows: lineOf(300).optional().describe("What it shows, for a player who cannot see it."),
  sound: mixSchema.optional(),
  motion: z
    .array(lineOf(40))
    .max(4)
    .optional()
    .describe(
      `What moves: ${MOTIONS.join(", ")}. Give a flame, glow or water its place in per cent, as in flame 70 40.`,
    ),
});
export const moodsSchema = z.record(z.string(), writtenMoodSchema);

type Sounds = Readonly<Record<string, string>>;

/** "Faint Wind" is `faint wind`, and a file is its id. Undefined if there is no such sound. */
function layerOf(written: string, sounds: Sounds): string | undefined {
  const [, first = "", rest = ""] = /^(\S+)\s+(.*)$/.exec(written) ?? [];
  const sourceOf = (name: string): string | undefined =>
    AMBIENCES.find((each) => each === name.toLowerCase()) ??
    entryOf(sounds, fileNamed(name, Object.keys(sounds)) ?? "");
  const atLevel = Object.hasOwn(LEVELS, first.toLowerCase()) && sourceOf(rest);
  return sourceOf(written) ?? (atLevel ? `${first.toLowerCase()} ${atLevel}` : undefined);
}

export function mixOf(written: readonly string[], sounds: Sounds): string[] {
  return written.flatMap((each) => layerOf(each, sounds) ?? []);
}

type FaultAt = (path: readonly PropertyKey[], message: string) => Fault;

export function mixFaults(
  mix: readonly (string | undefined)[] = [],
  sounds: Sounds,
  faultAt: FaultAt,
  path: readonly PropertyKey[],
): Fault[] {
  return mix.flatMap((written, place) => {
    if (written === undefined || layerOf(written, sounds)) return [];
    const name = written.replace(/^(faint|loud)\s+/i, "");
    const complaint = unknownWord(name, "a sound", [...AMBIENCES, ...Object.keys(sounds)]);
    const hint = name.includes(" ") ? " Only faint or loud may come before one." : "";
    return [faultAt([...path, place], complaint + hint)];
  });
}

export function motionFaults(
  motions: readonly (string | undefined)[] = [],
  faultAt: FaultAt,
  path: readonly PropertyKey[],
): Fault[] {
  return motions.flatMap((written = MOTIONS[0], place) => {
    const [name = "", ...numbers] = written.toLowerCase().split(" ");
    if (Object.hasOwn(LEVELS, name)) return [faultAt([...path, place], `Only a sound can be ${name}. Leave that out.`)];
    if (!MOTIONS.some((each) => each === name))
      return [faultAt([...path, place], unknownWord(name, "a motion", MOTIONS))];
    const isPlaced = [0, 2].includes(numbers.length) && numbers.every((each) => /^(100|\d\d?)$/.test(each));
    return isPlaced
      ? []
      : [faultAt([...path, place], `Give its place in per cent from the left and the top, as in ${name} 70 40.`)];
  });
}
