import type { WebSocket } from "ws";
import { cuesBetween, openingCue } from "../../table/cues.js";
import type { Snapshot } from "../../table/snapshot.js";
import type { Table } from "../../table/table.js";
import { isLinkValid, type Viewer } from "../links.js";
import type { Presence, Screen } from "../render/screens.js";
import { showsScene, type Update, updatesFor } from "./updates.js";

/** A screen that has stopped reading is dropped. It gets everything afresh when it comes back. */
const MOST_UNREAD_BYTES = 2 * 1024 * 1024;

export interface Subscriber {
  socket: WebSocket;
  viewer: Viewer;
  /** The console's own small copy of the TV is nobody's screen. */
  isCopy: boolean;
  shown?: Screen;
  /** Another TV plays the sound. */
  isQuiet?: boolean;
}

function isTv({ viewer, isCopy }: Subscriber): boolean {
  return viewer.screen === "tv" && !isCopy;
}

/** Every screen that has one table open. */
export class Subscribers {
  readonly #all = new Set<Subscriber>();
  #claimants: Subscriber[] = [];
  /** Some TV has been able to play sound. */
  #hasSounded = false;
  /** The screens of a change that is still being flushed. Nothing is sent from it until that change is on disk. */
  #ahead: { of: Snapshot; updates: Map<Subscriber, Update> } | undefined;

  constructor(
    private readonly table: Table,
    private readonly network: Presence["network"],
    private readonly newcomers: () => Presence["newcomers"],
  ) {
    table.events.on("saving", (next, isMove) => {
      const cues = isMove && this.#tvs.length > 0 ? cuesBetween(table, next) : [];
      this.#ahead = { of: next, updates: this.#draw(next, this.#all, cues) };
    });
    table.events.on("settled", () => this.#showSettled());
  }

  get all(): ReadonlySet<Subscriber> {
    return this.#all;
  }

  get screens(): Subscriber[] {
    return [...this.#all].filter(({ isCopy }) => !isCopy);
  }

  get presence(): Presence {
    const present = this.screens.map(({ viewer }) => viewer);
    return { network: this.network, newcomers: this.newcomers(), present, tvCanPlay: this.#claimants.length > 0 };
  }

  add(subscriber: Subscriber): void {
    this.#all.add(subscriber);
    subscriber.socket.on("close", () => {
      this.#claimants = this.#claimants.filter((each) => each !== subscriber);
      if (this.#all.delete(subscriber)) this.refresh(this.#consoles());
      this.#pickSpeaker();
    });
    this.refresh(new Set([subscriber, ...this.#consoles()]));
    this.#pickSpeaker();
  }

  /** Sends the TV something that is over at once, and so is never saved. */
  cue(name: string): void {
    for (const { socket } of this.#tvs) socket.send(JSON.stringify({ cues: [name] }));
  }

  /** With the copies of it, which may be what plays the sound. */
  get #tvs(): Subscriber[] {
    return [...this.#all].filter(({ viewer }) => showsScene(viewer));
  }

  /** A TV whose browser lets it play has asked to. */
  claimSound(subscriber: Subscriber): void {
    if (!isTv(subscriber) || this.#claimants.at(-1) === subscriber) return;
    this.#claimants = [...this.#claimants.filter((each) => each !== subscriber), subscriber];
    this.#pickSpeaker();
    this.refresh(this.#consoles());
    const opening = !this.#hasSounded && openingCue(this.table);
    this.#hasSounded = true;
    if (opening) this.cue(opening);
  }

  /** Two TVs in one room would echo, so only one plays: the last to ask, or else the first that was opened. */
  #pickSpeaker(): void {
    const tvs = this.#tvs.filter(isTv);
    for (const tv of tvs) {
      const isQuiet = tv !== (this.#claimants.at(-1) ?? tvs[0]);
      if (isQuiet !== (tv.isQuiet ?? false)) tv.socket.send(JSON.stringify({ isSpeaker: !isQuiet }));
      tv.isQuiet = isQuiet;
    }
  }

  dismiss(): void {
    for (const { socket } of this.#all) socket.close();
    this.#all.clear();
  }

  /** For a change that is not the table's own, which whatever has been drawn ahead knows nothing of. */
  refresh(all: Iterable<Subscriber> = this.#all): void {
    this.#ahead = undefined;
    this.#show(this.#draw(this.table, all));
  }

  #consoles(): Subscriber[] {
    return [...this.#all].filter(({ viewer }) => viewer.screen === "console");
  }

  #draw(snapshot: Snapshot, all: Iterable<Subscriber> = this.#all, cues: string[] = []): Map<Subscriber, Update> {
    const welcome = [...all].filter(({ viewer }) => isLinkValid(snapshot, viewer));
    // Updates are sent in this order, and the TV is what everyone is watching.
    const tvsFirst = welcome.sort((one, other) => Number(isTv(other)) - Number(isTv(one)));
    return updatesFor(snapshot, this.presence, tvsFirst, cues);
  }

  #showSettled(): void {
    const ahead = this.#ahead;
    this.#ahead = undefined;
    this.#show(ahead?.of.save === this.table.save ? ahead.updates : this.#draw(this.table));
  }

  #show(updates: Map<Subscriber, Update>): void {
    for (const [subscriber, { screen, message }] of updates) {
      subscriber.shown = screen;
      if (!message) continue;
      if (subscriber.socket.bufferedAmount > MOST_UNREAD_BYTES) subscriber.socket.terminate();
      else subscriber.socket.send(message, { binary: false });
    }
    for (const { viewer, socket } of this.#all) if (!isLinkValid(this.table, viewer)) socket.close();
  }
}
