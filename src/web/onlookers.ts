import type { WebSocket } from "ws";
import type { Standing } from "../table/standing.js";
import type { Table } from "../table/table.js";
import { type Update, updatesFor } from "./drawing.js";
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
  #ahead: { of: Standing; updates: Map<Watcher, Update> } | undefined;

  constructor(
    private readonly table: Table,
    private readonly network: Room["network"],
  ) {
    table.events.on("saving", (next) => {
      this.#ahead = { of: next, updates: this.#draw(next) };
    });
    table.events.on("settled", () => this.#showSettled());
  }

  get watchers(): ReadonlySet<Watcher> {
    return this.#watchers;
  }

  get screens(): Watcher[] {
    return [...this.#watchers].filter(({ isCopy }) => !isCopy);
  }

  get room(): Room {
    return { network: this.network, present: this.screens.map(({ viewer }) => viewer) };
  }

  add(watcher: Watcher): void {
    this.#watchers.add(watcher);
    watcher.socket.on("close", () => this.#watchers.delete(watcher) && this.refresh(this.#consoles()));
    this.refresh(new Set([watcher, ...this.#consoles()]));
  }

  dismiss(): void {
    for (const { socket } of this.#watchers) socket.close();
    this.#watchers.clear();
  }

  /** For a change that is not the table's own, which whatever has been drawn ahead knows nothing of. */
  refresh(watchers: Iterable<Watcher> = this.#watchers): void {
    this.#ahead = undefined;
    this.#show(this.#draw(this.table, watchers));
  }

  #consoles(): Watcher[] {
    return [...this.#watchers].filter(({ viewer }) => viewer.screen === "console");
  }

  #draw(standing: Standing, watchers: Iterable<Watcher> = this.#watchers): Map<Watcher, Update> {
    const welcome = [...watchers].filter(({ viewer }) => isStillWelcome(standing, viewer));
    return updatesFor(standing, this.room, welcome);
  }

  #showSettled(): void {
    const ahead = this.#ahead;
    this.#ahead = undefined;
    this.#show(ahead?.of.live === this.table.live ? ahead.updates : this.#draw(this.table));
  }

  #show(updates: Map<Watcher, Update>): void {
    for (const [watcher, { screen, message }] of updates) {
      watcher.shown = screen;
      if (!message) continue;
      if (watcher.socket.bufferedAmount > MOST_UNREAD_BYTES) watcher.socket.terminate();
      else watcher.socket.send(message, { binary: false });
    }
    for (const { viewer, socket } of this.#watchers) if (!isStillWelcome(this.table, viewer)) socket.close();
  }
}
