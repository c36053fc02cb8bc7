import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { Refusal } from "../core/refusal.js";
import type { Table } from "../table/table.js";
import type { Tables } from "../table/tables.js";
import { type Doorkeeper, mustBeOwnSite } from "./access.js";
import { deadLink, tableBehind } from "./links.js";
import { STATUS } from "./problems.js";
import { consoleScreen, handoutScreen, type Screen } from "./screens.js";

const PING_EVERY = 20_000;
/** A screen that has stopped reading is dropped. It gets everything afresh when it comes back. */
const MOST_UNREAD_BYTES = 2 * 1024 * 1024;

type Audience = "console" | "handout";
const SCREENS: Record<Audience, (table: Table) => Screen> = { console: consoleScreen, handout: handoutScreen };

interface Watcher {
  socket: WebSocket;
  audience: Audience;
  shown?: Screen;
}

/** Sends what has changed, and so nothing at all to an audience for whom nothing has. */
function show(watcher: Watcher, screen: Screen): void {
  const { socket, shown } = watcher;
  const changed = Object.entries(screen.regions).filter(([id, html]) => shown?.regions[id] !== html);
  if (changed.length === 0 && shown?.title === screen.title) return;
  watcher.shown = screen;
  if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
  else socket.send(JSON.stringify({ title: screen.title, regions: Object.fromEntries(changed) }));
}

/** Keeps every open screen up to date, over WebSockets. */
export class LiveScreens {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  readonly #watchers = new WeakMap<Table, Set<Watcher>>();
  readonly #silent = new WeakSet<WebSocket>();
  readonly #pings = setInterval(() => this.#ping(), PING_EVERY).unref();

  constructor(
    server: Server,
    private readonly tables: Tables,
    private readonly doorkeeper: Doorkeeper,
  ) {
    server.on("upgrade", (request, socket, head) => void this.#upgrade(request, socket, head));
  }

  close(): void {
    clearInterval(this.#pings);
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  async #audienceOf(request: IncomingMessage): Promise<[Table, Audience]> {
    mustBeOwnSite(request);
    const [, kind, link = ""] = /^\/(\w+)\/([\w-]+)\/feed(?:\?.*)?$/.exec(request.url ?? "") ?? [];
    if (kind === "tv") return [await tableBehind(this.tables, link, "handout"), "handout"];
    if (kind !== "tables") throw deadLink();
    this.doorkeeper.mustBeNarrator(request);
    return [await this.tables.get(link), "console"];
  }

  async #upgrade(request: IncomingMessage, raw: Duplex, head: Buffer): Promise<void> {
    raw.on("error", () => raw.destroy());
    try {
      const [table, audience] = await this.#audienceOf(request);
      this.#sockets.handleUpgrade(request, raw, head, (socket) => this.#watch(table, { socket, audience }));
    } catch (error) {
      raw.end(`HTTP/1.1 ${error instanceof Refusal ? STATUS[error.code] : 500} Refused\r\nConnection: close\r\n\r\n`);
    }
  }

  #watch(table: Table, watcher: Watcher): void {
    const watchers = this.#watchers.get(table) ?? new Set();
    if (!this.#watchers.has(table)) table.on("change", () => this.#refresh(table, watchers));
    this.#watchers.set(table, watchers.add(watcher));
    const { socket } = watcher;
    socket.on("close", () => watchers.delete(watcher));
    socket.on("error", () => socket.terminate());
    socket.on("pong", () => this.#silent.delete(socket));
    this.#refresh(table, [watcher]);
  }

  #refresh(table: Table, watchers: Iterable<Watcher>): void {
    const drawn = new Map<Audience, Screen>();
    for (const watcher of watchers) {
      try {
        const screen = drawn.get(watcher.audience) ?? SCREENS[watcher.audience](table);
        drawn.set(watcher.audience, screen);
        show(watcher, screen);
      } catch (error) {
        // The command is saved already, and one screen's fault must not be reported as its failure.
        console.error(error);
      }
    }
  }

  #ping(): void {
    for (const socket of this.#sockets.clients) {
      if (this.#silent.has(socket)) socket.terminate();
      this.#silent.add(socket);
      socket.ping();
    }
  }
}
