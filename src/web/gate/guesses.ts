import { RateLimiterMemory } from "rate-limiter-flexible";
import { hashOf } from "../../util/hash.js";
import { LIMITS } from "../../util/limits.js";
import { Refusal } from "../../util/refusal.js";

const A_MINUTE = 60;

/** Counts wrong links and codes. It hears only of wrong ones, so nobody's guessing can shut out a good link. */
export class Guesses {
  readonly #made = new RateLimiterMemory({ points: LIMITS.wrongGuessesPerMinute, duration: A_MINUTE });
  /** A screen whose link was revoked keeps trying it, and that is one guess. */
  readonly #known = new RateLimiterMemory({ points: 1, duration: A_MINUTE });

  /** What to answer a wrong guess with: its own refusal, until the address has made too many. */
  async refusalFor(address: string, guess: string, refusal: Refusal): Promise<Refusal> {
    const key = hashOf(`${address} ${guess}`);
    if (await this.#known.get(key)) return refusal;
    const { consumedPoints } = await this.#made.penalty(address);
    if (consumedPoints > LIMITS.wrongGuessesPerMinute) {
      return new Refusal(
        "too-many",
        "Too many wrong links or codes have come from your address. Check yours, or wait a minute. A right one still works.",
      );
    }
    await this.#known.penalty(key);
    return refusal;
  }
}
