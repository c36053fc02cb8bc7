import { setImmediate } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Standing } from "../table/standing.js";
import type { Table } from "../table/table.js";
import { Drawing } from "./drawing.js";
import { isStillWelcome, type Viewer } from "./links.js";
import type { Room, Screen } from "./screens.js";

/** A screen that has stopped reading is dropped. It gets everything afresh when it comes back. */
const MOST_UNREAD_BYTES = 2 * 1024 * 1024;

export interface Watcher {
  socket: WebSocket;
  viewer: Viewer;
  /** The console's own small copy of the TV is nobody's screen. */
  isCopy: boolean;
  shown?: Screen;
}

/** Every screen that has one table open. */
export class Onlookers {
  readonly #watchers = new Set<Watcher>();
  /** The screens of a change that is still being flushed. Nothing is sent from it until that change is on disk. */
  #ahead: Drawing | undefined;

  constructor(
    private readonly table: Table,
    private readonly network: Room["network"],
  ) {
    table.events.on("saving", (next) => void this.#drawAhead(next));
    table.events.on("settled", () => this.#showSettled());
  }

  get watchers(): ReadonlySet<Watcher> {
    return this.#watchers;
  }

  get screens(): Watcher[] {
    return [...this.#watchers].filter(({ isCopy }) => !isCopy);
  }

  add(watcher: Watcher): void {
    this.#watchers.add(watcher);
    watcher.socket.on("close", () => this.#watchers.delete(watcher) && this.refresh(this.#consoles()));
    this.refresh([watcher, ...this.#consoles()]);
  }

  dismiss(): void {
    for (const { socket } of this.#watchers) socket.close();
    this.#watchers.clear();
  }

  /** For a change that is not the table's own, which whatever has been drawn ahead knows nothing of. */
  refresh(watchers: Iterable<Watcher> = this.#watchers): void {
    this.#ahead = undefined;
    this.#show(this.#drawingOf(this.table), watchers);
  }

  #consoles(): Watcher[] {
    return [...this.#watchers].filter(({ viewer }) => viewer.screen === "console");
  }

  #drawingOf(standing: Standing): Drawing {
    return new Drawing(standing, { network: this.network, present: this.screens.map(({ viewer }) => viewer) });
  }

  /** One screen at a time, so that the save can go on between them. */
  async #drawAhead(next: Standing): Promise<void> {
    const drawing = this.#drawingOf(next);
    this.#ahead = drawing;
    for (const { viewer, shown } of this.#watchers) {
      if (this.#ahead !== drawing) return;
      if (isStillWelcome(next, viewer)) drawing.updateFor(viewer, shown);
      await setImmediate();
    }
  }

  #showSettled(): void {
    const wasSaved = this.#ahead?.standing.live === this.table.live;
    const drawing = (wasSaved && this.#ahead) || this.#drawingOf(this.table);
    this.#ahead = undefined;
    this.#show(drawing, this.#watchers);
  }

  #show(drawing: Drawing, watchers: Iterable<Watcher>): void {
    for (const watcher of watchers) {
      const { viewer, socket, shown } = watcher;
      if (!isStillWelcome(this.table, viewer)) {
        socket.close();
        continue;
      }
      const update = drawing.updateFor(viewer, shown);
      if (!update) continue;
      watcher.shown = update.screen;
      if (!update.message) continue;
      if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
      else socket.send(update.message, { binary: false });
    }
  }
}
