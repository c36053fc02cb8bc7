import { randomInt } from "node:crypto";
import { newToken } from "../../util/hash.js";
import { LIMITS } from "../../util/limits.js";
import { Refusal } from "../../util/refusal.js";

/** The code is on show to the whole room. Only the ticket, which the TV keeps to itself, collects the link. */
interface Pairing {
  ticket: string;
  code: string;
  address: string;
  expires: number;
  link?: string;
}

/** A TV asks every second, and may need to ask again if the answer is lost. */
const TIME_TO_COLLECT = 60_000;

/** The TVs that are showing a code, for the Narrator to type. */
export class TvCodes {
  #all: Pairing[] = [];

  /** How this ticket stands. A TV with none, or with one that has expired, is given a new code. */
  ask(address: string, ticket?: string): { link: string } | { ticket: string; code: string } {
    const pairing = this.#current().find((each) => each.ticket === ticket) ?? this.#add(address);
    return pairing.link ? { link: pairing.link } : { ticket: pairing.ticket, code: pairing.code };
  }

  /** False if no TV is showing this code. */
  approve(code: string, link: string): boolean {
    const pairing = this.#current().find((each) => each.code === code && !each.link);
    if (pairing) Object.assign(pairing, { link, expires: Date.now() + TIME_TO_COLLECT });
    return pairing !== undefined;
  }

  #current(): Pairing[] {
    this.#all = this.#all.filter(({ expires }) => expires > Date.now());
    return this.#all;
  }

  #add(address: string): Pairing {
    const pending = this.#all.filter(({ link }) => !link);
    const own = pending.filter((each) => each.address === address);
    if (pending.length >= LIMITS.tvCodes || own.length >= LIMITS.tvCodesPerAddress) {
      throw new Refusal(
        "too-many",
        `Too many screens are waiting with a code. Leave this page open: one will come within ${LIMITS.tvCodeMinutes} minutes.`,
      );
    }
    let code: string;
    do code = String(randomInt(100_000, 1_000_000));
    while (this.#all.some((each) => each.code === code));
    const pairing = { ticket: newToken(), code, address, expires: Date.now() + LIMITS.tvCodeMinutes * 60_000 };
    this.#all.push(pairing);
    return pairing;
  }
}
