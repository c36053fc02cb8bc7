import type { HandoutView } from "../../engine/game.js";
import type { Mood } from "../../engine/moods.js";
import type { Snapshot } from "../../table/snapshot.js";
import { pictureOnTv } from "../../table/tv.js";
import { entryOf } from "../../util/input.js";
import { cached } from "./templates.js";

/** A picture that has been given no motion still has a little. */
const USUAL_MOTION = ["motes"];

function moodOf({ library }: Snapshot, picture: string | null): Mood | undefined {
  return entryOf(library.latest().moods ?? {}, picture ?? "");
}

/** What the TV's script plays and moves. */
export function moodOnTv(table: Snapshot, view: HandoutView): string {
  const { blackout, sound: settings } = table.save.desk;
  const mood = moodOf(table, view.picture);
  const motion = blackout || pictureOnTv(table.save) ? [] : mood?.motion.length ? mood.motion : USUAL_MOTION;
  return cached("parts/mood", {
    mood: { ...settings, motion, mix: blackout ? [] : (view.sound ?? mood?.sound ?? []) },
  });
}

/** The TV's pictures in words, for a screen reader. */
export function picturesInWords(table: Snapshot, view: HandoutView): string {
  const own = pictureOnTv(table.save);
  const shown = own?.place === "alone" ? [] : [own ? null : view.picture, ...(view.portraits ?? [])];
  const lines = [
    ...(own ? ["The Narrator is showing a picture of their own."] : []),
    ...new Set(shown.flatMap((picture) => moodOf(table, picture)?.shows || [])),
  ];
  return cached("parts/pictured", { lines: table.save.desk.blackout ? [] : lines });
}
