import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Table } from "../../table/table.js";
import type { Tables } from "../../table/tables.js";
import { Refusal } from "../../util/refusal.js";
import type { NarratorAuth } from "../access.js";
import type { Gate } from "../gate/gate.js";
import { mustBeInside, type Visitor } from "../gate/visitors.js";
import { deadLink, follow, type Viewer } from "../links.js";
import type { Network } from "../network.js";
import { type Screen, screenFor } from "../render/screens.js";
import { STATUS } from "../routes/problems.js";
import { linkAtNextTable, markFollowed } from "./move-screens.js";
import { dropIfItFloods, mustBeUnderScreenLimit, screensOnLink } from "./socket-limits.js";
import { type Subscriber, Subscribers } from "./subscribers.js";

const PING_EVERY = 15_000;

/** Keeps every open screen up to date, over WebSockets. */
export class LiveScreens {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  readonly #subscribers = new Map<Table, Subscribers>();
  readonly #silent = new WeakSet<WebSocket>();
  readonly #pings = setInterval(() => this.#ping(), PING_EVERY).unref();

  constructor(
    server: Server,
    private readonly tables: Tables,
    private readonly auth: NarratorAuth,
    readonly network: Network,
    readonly gate: Gate,
  ) {
    gate.waitingRoom.events.on("change", () => this.refreshAll());
    server.on("upgrade", (request, socket, head) => void this.#upgrade(request, socket, head));
  }

  draw(table: Table, viewer: Viewer): Screen {
    return screenFor(table, viewer, this.#subscribersOf(table).presence);
  }

  cue(table: Table, name: string): void {
    this.#subscribersOf(table).cue(name);
  }

  refreshAll(): void {
    for (const subscribers of this.#subscribers.values()) subscribers.refresh();
  }

  /** Takes the TV, and each phone, from a finished game to the next. */
  async carryOver(from: Table, to: Table): Promise<void> {
    if (!from.save.over) return;
    await markFollowed(from, to);
    for (const subscriber of this.#subscribersOf(from).screens) await this.#sendOnward(from, subscriber);
  }

  async #sendOnward(table: Table, { socket, viewer }: Subscriber): Promise<void> {
    const go = await linkAtNextTable(this.tables, table, viewer);
    if (go) socket.send(JSON.stringify({ go }));
  }

  close(): void {
    clearInterval(this.#pings);
    for (const subscribers of this.#subscribers.values()) subscribers.dismiss();
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  async #admit(request: IncomingMessage, visitor: Visitor): Promise<{ table: Table; viewer: Viewer }> {
    const [, screen, link = "", scene] = /^\/(\w+)\/([\w-]+)(\/scene)?\/feed(?:\?.*)?$/.exec(request.url ?? "") ?? [];
    if (scene && screen !== "seat") throw deadLink();
    if (scene) return follow(this.tables, "scene", link);
    if (screen === "tv" || screen === "join" || screen === "seat") return follow(this.tables, screen, link);
    if (screen !== "tables") throw deadLink();
    mustBeInside(visitor);
    this.auth.mustBeNarrator(request);
    return { table: await this.tables.get(link), viewer: { screen: "console" } };
  }

  async #upgrade(request: IncomingMessage, raw: Duplex, head: Buffer): Promise<void> {
    raw.on("error", () => raw.destroy());
    try {
      const visitor = this.gate.visitorOf(request);
      const { table, viewer } = await this.#admit(request, visitor);
      if (viewer.screen === "join") this.gate.mustBeLetIn(request, table);
      const { all } = this.#subscribersOf(table);
      if (visitor.from !== "laptop")
        await this.gate.sockets.add(visitor.address, raw, () => screensOnLink(viewer, all));
      mustBeUnderScreenLimit(viewer, all);
      const query = new URLSearchParams(request.url?.split("?")[1]);
      this.#sockets.handleUpgrade(request, raw, head, (socket) => {
        const subscriber = { socket, viewer, isCopy: query.has("copy") || viewer.screen === "scene" };
        this.#subscribe(table, subscriber);
        // A TV window that is opened afresh is there to see the old game's ending.
        const staysBehind = viewer.screen === "tv" && (subscriber.isCopy || !query.has("again"));
        // A scene goes when its seat does.
        if (!staysBehind && viewer.screen !== "scene") this.#sendOnward(table, subscriber).catch(console.error);
      });
    } catch (thrown) {
      const error = await this.gate.counted(request, thrown);
      const status = error instanceof Refusal ? STATUS[error.code] : 500;
      // A client that never closed its own end would otherwise keep the socket.
      raw.end(`HTTP/1.1 ${status} Refused\r\nConnection: close\r\n\r\n`, () => raw.destroy());
    }
  }

  #subscribersOf(table: Table): Subscribers {
    const known = this.#subscribers.get(table);
    if (known) return known;
    const subscribers = new Subscribers(table, this.network, () => this.gate.waitingRoom.waitingAt(table));
    this.#subscribers.set(table, subscribers);
    table.events.on("closed", () => {
      this.#subscribers.delete(table);
      subscribers.dismiss();
    });
    return subscribers;
  }

  #subscribe(table: Table, subscriber: Subscriber): void {
    const { socket } = subscriber;
    socket.on("error", () => socket.terminate());
    socket.on("pong", () => this.#silent.delete(socket));
    dropIfItFloods(socket);
    const subscribers = this.#subscribersOf(table);
    socket.on("message", (data) => {
      if (String(data) === "sound") subscribers.claimSound(subscriber);
      // A page cannot send a ping of its own, so it asks whether the line is still up with any other message.
      else if (socket.bufferedAmount === 0) socket.send("{}");
    });
    subscribers.add(subscriber);
  }

  #ping(): void {
    for (const socket of this.#sockets.clients) {
      if (this.#silent.has(socket)) socket.terminate();
      this.#silent.add(socket);
      socket.ping();
    }
  }
}
