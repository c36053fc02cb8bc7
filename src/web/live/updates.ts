import type { HandoutView } from "../../engine/game.js";
import type { Snapshot } from "../../table/snapshot.js";
import type { Viewer } from "../links.js";
import { type Presence, type Screen, screenFor } from "../render/screens.js";

export interface Update {
  screen: Screen;
  /** What it takes the place of. */
  shown: Screen | undefined;
  /** Only what has changed, and so nothing at all for a viewer for whom nothing has. */
  message: Buffer | undefined;
}

/** The TV, the console's copy of it, and the one beside a player's hand. */
export function showsScene({ screen }: Viewer): boolean {
  return screen === "tv" || screen === "scene";
}

function updateOf(screen: Screen, shown: Screen | undefined, cues: string[]): Update {
  const changed = Object.entries(screen.regions).filter(([id, html]) => shown?.regions[id] !== html);
  if (changed.length + cues.length === 0 && shown?.title === screen.title) return { screen, shown, message: undefined };
  const message = Buffer.from(
    JSON.stringify({ title: screen.title, regions: Object.fromEntries(changed), ...(cues.length > 0 && { cues }) }),
  );
  return { screen, shown, message };
}

/** What each watcher needs, to see a table as it stands. A screen is drawn once, however many have it open. */
export function updatesFor<Subscriber extends { viewer: Viewer; shown?: Screen }>(
  snapshot: Snapshot,
  presence: Presence,
  all: readonly Subscriber[],
  cues: string[],
): Map<Subscriber, Update> {
  const updates = new Map<Subscriber, Update>();
  const byScreen = new Map<string, Update>();
  let handout: HandoutView | undefined;
  for (const subscriber of all) {
    const { viewer, shown } = subscriber;
    const key = "seat" in viewer ? `${viewer.screen} ${viewer.seat}` : viewer.screen;
    const known = byScreen.get(key);
    try {
      handout ??= snapshot.handoutView();
      const screen = known?.screen ?? screenFor(snapshot, viewer, presence, handout);
      const update = known && known.shown === shown ? known : updateOf(screen, shown, showsScene(viewer) ? cues : []);
      byScreen.set(key, update);
      updates.set(subscriber, update);
    } catch (error) {
      // The command stands, and one screen's fault must not be reported as its failure.
      console.error(error);
    }
  }
  return updates;
}
