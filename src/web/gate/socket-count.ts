import type { Duplex } from "node:stream";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { LIMITS } from "../../util/limits.js";
import { Refusal } from "../../util/refusal.js";

/** A seat and its scene. */
const ALWAYS_ALLOWED = 2;

/** Limits the sockets that one address holds open. */
export class SocketCount {
  readonly #open = new RateLimiterMemory({ points: LIMITS.socketsPerAddress, duration: 0 });

  /**
   * Counts a socket until it closes. Friends may share an address, so a link's first screens always get in, however
   * many someone else has open.
   */
  async add(address: string, socket: Duplex, openOnLink: () => number): Promise<void> {
    const { consumedPoints } = await this.#open.penalty(address);
    if (socket.closed) await this.#remove(address);
    else socket.once("close", () => void this.#remove(address));
    if (consumedPoints <= LIMITS.socketsPerAddress || openOnLink() < ALWAYS_ALLOWED) return;
    throw new Refusal("too-many", `Your address has ${LIMITS.socketsPerAddress} screens open already. Close one.`);
  }

  async #remove(address: string): Promise<void> {
    const { consumedPoints } = await this.#open.reward(address);
    if (consumedPoints <= 0) await this.#open.delete(address);
  }
}
