import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { HandoutView } from "../core/game.js";
import { Refusal } from "../core/refusal.js";
import type { Table } from "../table/table.js";
import type { Tables } from "../table/tables.js";
import { type Doorkeeper, mustBeOwnSite } from "./access.js";
import { deadLink, follow, isStillWelcome, type Viewer } from "./links.js";
import type { Network } from "./network.js";
import { STATUS } from "./problems.js";
import { type Screen, screenFor } from "./screens.js";
import { followersOf } from "./sequel.js";
import { dropIfItFloods, mustHaveRoom } from "./sockets.js";

const PING_EVERY = 15_000;
/** A screen that has stopped reading is dropped. It gets everything afresh when it comes back. */
const MOST_UNREAD_BYTES = 2 * 1024 * 1024;

interface Watcher {
  socket: WebSocket;
  viewer: Viewer;
  /** The console's own small copy of the TV is nobody's screen. */
  isCopy: boolean;
  shown?: Screen;
}

/** Sends what has changed, and so nothing at all to a viewer for whom nothing has. */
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
  readonly #watchers = new Map<Table, Set<Watcher>>();
  readonly #silent = new WeakSet<WebSocket>();
  readonly #pings = setInterval(() => this.#ping(), PING_EVERY).unref();

  constructor(
    server: Server,
    private readonly tables: Tables,
    private readonly doorkeeper: Doorkeeper,
    readonly network: Network,
  ) {
    server.on("upgrade", (request, socket, head) => void this.#upgrade(request, socket, head));
  }

  draw(table: Table, viewer: Viewer, handout?: HandoutView): Screen {
    const present = [...(this.#watchers.get(table) ?? [])].flatMap((each) => (each.isCopy ? [] : [each.viewer]));
    return screenFor(table, viewer, { network: this.network, present }, handout);
  }

  refreshAll(): void {
    for (const [table, watchers] of this.#watchers) this.#refresh(table, watchers);
  }

  /** Takes the TV, and each phone whose player is in it, from a finished game to the next. */
  async carryOver(from: Table, to: Table): Promise<void> {
    const watchers = from.live.over ? [...(this.#watchers.get(from) ?? [])].filter(({ isCopy }) => !isCopy) : [];
    const onward = await followersOf(
      from,
      to,
      watchers.map(({ viewer }) => viewer),
    );
    for (const [index, { socket }] of watchers.entries()) {
      if (onward[index]) socket.send(JSON.stringify({ go: onward[index] }));
    }
  }

  close(): void {
    clearInterval(this.#pings);
    this.#watchers.clear();
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  async #admit(request: IncomingMessage): Promise<{ table: Table; viewer: Viewer }> {
    mustBeOwnSite(request);
    const [, screen, link = ""] = /^\/(\w+)\/([\w-]+)\/feed(?:\?.*)?$/.exec(request.url ?? "") ?? [];
    if (screen === "tv" || screen === "join" || screen === "seat") return follow(this.tables, screen, link);
    if (screen !== "tables") throw deadLink();
    this.doorkeeper.mustBeNarrator(request);
    return { table: await this.tables.get(link), viewer: { screen: "console" } };
  }

  async #upgrade(request: IncomingMessage, raw: Duplex, head: Buffer): Promise<void> {
    raw.on("error", () => raw.destroy());
    try {
      const { table, viewer } = await this.#admit(request);
      mustHaveRoom(viewer, this.#watchers.get(table) ?? []);
      const isCopy = request.url?.endsWith("?copy") ?? false;
      this.#sockets.handleUpgrade(request, raw, head, (socket) => this.#watch(table, { socket, viewer, isCopy }));
    } catch (error) {
      raw.end(`HTTP/1.1 ${error instanceof Refusal ? STATUS[error.code] : 500} Refused\r\nConnection: close\r\n\r\n`);
    }
  }

  #watchersOf(table: Table): Set<Watcher> {
    const known = this.#watchers.get(table);
    if (known) return known;
    const watchers = new Set<Watcher>();
    this.#watchers.set(table, watchers);
    table.on("change", () => this.#refresh(table, watchers));
    table.on("close", () => {
      this.#watchers.delete(table);
      for (const { socket } of watchers) socket.close();
    });
    return watchers;
  }

  #watch(table: Table, watcher: Watcher): void {
    const watchers = this.#watchersOf(table).add(watcher);
    const consoles = (): Watcher[] => [...watchers].filter(({ viewer }) => viewer.screen === "console");
    const { socket } = watcher;
    socket.on("close", () => {
      watchers.delete(watcher);
      if (this.#watchers.has(table)) this.#refresh(table, consoles());
    });
    socket.on("error", () => socket.terminate());
    socket.on("pong", () => this.#silent.delete(socket));
    dropIfItFloods(socket);
    // A page cannot send a ping of its own, so it asks whether the line is still up with any message at all.
    socket.on("message", () => socket.bufferedAmount === 0 && socket.send("{}"));
    this.#refresh(table, [watcher, ...consoles()]);
  }

  #refresh(table: Table, watchers: Iterable<Watcher>): void {
    const drawn = new Map<string, Screen>();
    let handout: HandoutView | undefined;
    for (const watcher of watchers) {
      const { viewer, socket } = watcher;
      if (!isStillWelcome(table, viewer)) {
        socket.close();
        continue;
      }
      try {
        const key = JSON.stringify(viewer);
        handout ??= table.handoutView();
        const screen = drawn.get(key) ?? this.draw(table, viewer, handout);
        drawn.set(key, screen);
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
