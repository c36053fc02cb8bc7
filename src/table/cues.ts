// What the TV sounds and shows for a move. It is worked out from what the TV itself shows, and so can tell no more.
import { dequal } from "dequal";
import type { Pulse } from "../engine/game.js";
import type { GameEvent } from "../engine/sounds.js";
import type { Snapshot } from "./snapshot.js";

function pulseOf(table: Snapshot): Pulse {
  return table.game.views.pulse?.(table.handoutView()) ?? {};
}

/** By how much each number that is in both has changed. */
function changes(before: Record<string, number> = {}, after: Record<string, number> = {}): number[] {
  return Object.entries(after).flatMap(([name, now]) =>
    Object.hasOwn(before, name) ? [now - (before[name] ?? now)] : [],
  );
}

function cuesOf(before: Pulse, after: Pulse): string[] {
  const isNew = (key: "cards" | "dice" | "clip"): boolean => Boolean(after[key]) && !dequal(before[key], after[key]);
  // A cut to another hero brings back their last card, which was played long ago.
  const cards = isNew("cards") && before.scene === after.scene ? (after.cards ?? []) : [];
  const health = changes(before.health, after.health);
  const events: [GameEvent, boolean][] = [
    ["dice", isNew("dice")],
    ["blow", changes(before.foes, after.foes).some((change) => change < 0)],
    ["wound", health.some((change) => change < 0)],
    ["heal", health.some((change) => change > 0)],
  ];
  return [
    ...cards.map((_, place): GameEvent => (place === 0 ? "card" : "trump")),
    ...events.flatMap(([event, happens]) => (happens ? [event] : [])),
    ...(isNew("clip") && after.clip ? [after.clip.id] : []),
  ];
}

/** A story's first passage follows no move, so its sound has had no chance to play. */
export function openingCue(table: Snapshot): string | undefined {
  const { desk, held, timeline } = table.save;
  return timeline.cursor > 0 || desk.blackout || held ? undefined : pulseOf(table).clip?.id;
}

/** For a move that has just been made, and never for one that undo or redo goes to. */
export function cuesBetween(before: Snapshot, after: Snapshot): string[] {
  const { desk, held, over } = after.save;
  if (desk.blackout || held) return [];
  return [...cuesOf(pulseOf(before), pulseOf(after)), ...(over && !before.save.over ? ["ending"] : [])];
}
