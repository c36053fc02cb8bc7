import type { HandoutView } from "../core/game.js";
import type { Standing } from "../table/standing.js";
import type { Viewer } from "./links.js";
import { type Room, type Screen, screenFor } from "./screens.js";

interface Update {
  screen: Screen;
  /** What it takes the place of. */
  shown: Screen | undefined;
  /** Only what has changed, and so nothing at all for a viewer for whom nothing has. */
  message: Buffer | undefined;
}

function updateOf(screen: Screen, shown: Screen | undefined): Update {
  const changed = Object.entries(screen.regions).filter(([id, html]) => shown?.regions[id] !== html);
  if (changed.length === 0 && shown?.title === screen.title) return { screen, shown, message: undefined };
  const message = Buffer.from(JSON.stringify({ title: screen.title, regions: Object.fromEntries(changed) }));
  return { screen, shown, message };
}

/** The screens of a table at one moment. Each is drawn once, however many have it open. */
export class Drawing {
  readonly #updates = new Map<string, Update>();
  #handout: HandoutView | undefined;

  constructor(
    readonly standing: Standing,
    private readonly room: Room,
  ) {}

  updateFor(viewer: Viewer, shown: Screen | undefined): Update | undefined {
    const key = viewer.screen === "seat" ? `seat ${viewer.seat}` : viewer.screen;
    const known = this.#updates.get(key);
    if (known && known.shown === shown) return known;
    try {
      this.#handout ??= this.standing.handoutView();
      const update = updateOf(known?.screen ?? screenFor(this.standing, viewer, this.room, this.#handout), shown);
      this.#updates.set(key, update);
      return update;
    } catch (error) {
      // The command stands, and one screen's fault must not be reported as its failure.
      console.error(error);
      return undefined;
    }
  }
}
