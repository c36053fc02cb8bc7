import { EventEmitter } from "node:events";
import { claimantOf, seatsOnDevice } from "../../table/seating.js";
import type { Snapshot } from "../../table/snapshot.js";
import { newToken } from "../../util/hash.js";
import { LIMITS } from "../../util/limits.js";
import { Refusal } from "../../util/refusal.js";

export type Standing = "unknown" | "waiting" | "let-in" | "turned-away";

export interface Newcomer {
  id: string;
  name: string;
}

interface Knock extends Newcomer {
  /** The secret of the join link that they came by, so that revoking it empties the room. */
  link: string;
  device: string;
  address: string;
  standing: Standing;
  timer: NodeJS.Timeout;
}

/** Newcomers from outside, until they have a seat. It is not saved: after a restart they ask again. */
export class WaitingRoom {
  readonly events = new EventEmitter<{ change: [] }>();
  readonly #all = new Set<Knock>();

  waitingAt(table: Snapshot): Newcomer[] {
    return this.#at(table)
      .filter(({ standing }) => standing === "waiting")
      .map(({ id, name }) => ({ id, name }));
  }

  standingOf(table: Snapshot, device: string | undefined): Standing {
    if (seatsOnDevice(table, claimantOf(device).device).length > 0) return "let-in";
    return this.#at(table).find((each) => each.device === device)?.standing ?? "unknown";
  }

  mustBeLetIn(table: Snapshot, device: string | undefined): void {
    if (this.standingOf(table, device) === "let-in") return;
    throw new Refusal("forbidden", "The Narrator has not let you in. Open the join link, and ask there.");
  }

  knock(table: Snapshot, who: Pick<Knock, "device" | "address" | "name">): void {
    if (this.standingOf(table, who.device) !== "unknown") return;
    // Those who were turned away count, or clearing a cookie would be enough to keep pestering.
    const own = this.#at(table).filter(({ address, standing }) => address === who.address && standing !== "let-in");
    if (this.waitingAt(table).length >= LIMITS.newcomers || own.length >= LIMITS.newcomersPerAddress) {
      throw new Refusal("too-many", "Too many people have asked to join. Ask the Narrator for a new join link.");
    }
    const timer = setTimeout(() => this.#remove(knock), LIMITS.newcomerMinutes * 60_000).unref();
    const knock: Knock = { ...who, id: newToken(8), link: table.save.links.join, standing: "waiting", timer };
    this.#all.add(knock);
    this.events.emit("change");
  }

  answer(table: Snapshot, id: string, isLetIn: boolean): void {
    const knock = this.#at(table).find((each) => each.id === id);
    if (!knock) throw new Refusal("not-found", "They are no longer waiting. Ask them to open the join link again.");
    knock.standing = isLetIn ? "let-in" : "turned-away";
    knock.timer.refresh();
    this.events.emit("change");
  }

  /** From now on their seat lets them in, and so freeing it puts them outside again. */
  markSeated(table: Snapshot, device: string | undefined): void {
    for (const knock of this.#at(table)) if (knock.device === device) this.#remove(knock);
  }

  close(): void {
    for (const { timer } of this.#all) clearTimeout(timer);
    this.#all.clear();
  }

  #at({ save }: Snapshot): Knock[] {
    return [...this.#all].filter(({ link }) => link === save.links.join);
  }

  #remove(knock: Knock): void {
    clearTimeout(knock.timer);
    this.#all.delete(knock);
    if (knock.standing === "waiting") this.events.emit("change");
  }
}
