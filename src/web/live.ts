import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { Refusal } from "../core/refusal.js";
import type { Table } from "../table/table.js";
import type { Tables } from "../table/tables.js";
import { type Doorkeeper, mustBeOwnSite } from "./access.js";
import { deadLink, follow, type Viewer } from "./links.js";
import { linkAtNextTable, markFollowed } from "./move-screens.js";
import type { Network } from "./network.js";
import { Onlookers, type Watcher } from "./onlookers.js";
import { STATUS } from "./problems.js";
import { type Screen, screenFor } from "./screens.js";
import { dropIfItFloods, mustHaveRoom } from "./sockets.js";

const PING_EVERY = 15_000;

/** Keeps every open screen up to date, over WebSockets. */
export class LiveScreens {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  readonly #onlookers = new Map<Table, Onlookers>();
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

  draw(table: Table, viewer: Viewer): Screen {
    return screenFor(table, viewer, this.#onlookersOf(table).room);
  }

  refreshAll(): void {
    for (const onlookers of this.#onlookers.values()) onlookers.refresh();
  }

  /** Takes the TV, and each phone, from a finished game to the next. */
  async carryOver(from: Table, to: Table): Promise<void> {
    if (!from.live.over) return;
    await markFollowed(from, to);
    for (const watcher of this.#onlookersOf(from).screens) await this.#sendOnward(from, watcher);
  }

  async #sendOnward(table: Table, { socket, viewer }: Watcher): Promise<void> {
    const go = await linkAtNextTable(this.tables, table, viewer);
    if (go) socket.send(JSON.stringify({ go }));
  }

  close(): void {
    clearInterval(this.#pings);
    for (const onlookers of this.#onlookers.values()) onlookers.dismiss();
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
      mustHaveRoom(viewer, this.#onlookersOf(table).watchers);
      const query = new URLSearchParams(request.url?.split("?")[1]);
      this.#sockets.handleUpgrade(request, raw, head, (socket) => {
        const watcher = { socket, viewer, isCopy: query.has("copy") };
        this.#watch(table, watcher);
        // A TV window that is opened afresh is there to see the old game's ending.
        const staysBehind = viewer.screen === "tv" && (watcher.isCopy || !query.has("again"));
        if (!staysBehind) this.#sendOnward(table, watcher).catch(console.error);
      });
    } catch (error) {
      raw.end(`HTTP/1.1 ${error instanceof Refusal ? STATUS[error.code] : 500} Refused\r\nConnection: close\r\n\r\n`);
    }
  }

  #onlookersOf(table: Table): Onlookers {
    const known = this.#onlookers.get(table);
    if (known) return known;
    const onlookers = new Onlookers(table, this.network);
    this.#onlookers.set(table, onlookers);
    table.events.on("closed", () => {
      this.#onlookers.delete(table);
      onlookers.dismiss();
    });
    return onlookers;
  }

  #watch(table: Table, watcher: Watcher): void {
    const { socket } = watcher;
    socket.on("error", () => socket.terminate());
    socket.on("pong", () => this.#silent.delete(socket));
    dropIfItFloods(socket);
    // A page cannot send a ping of its own, so it asks whether the line is still up with any message at all.
    socket.on("message", () => socket.bufferedAmount === 0 && socket.send("{}"));
    this.#onlookersOf(table).add(watcher);
  }

  #ping(): void {
    for (const socket of this.#sockets.clients) {
      if (this.#silent.has(socket)) socket.terminate();
      this.#silent.add(socket);
      socket.ping();
    }
  }
}
