import { createHash, timingSafeEqual } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { parse as parseCookies } from "cookie";
import type { Response } from "express";
import { writeDurably } from "../util/fs/durable.js";
import { hashOf, newToken } from "../util/hash.js";
import { Refusal } from "../util/refusal.js";

const A_YEAR = 365 * 24 * 60 * 60 * 1000;

export function isSameSecret(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}

/** The Narrator's key is made on the first run, and kept with the saves. */
export function keyIn(dataFolder: string): string {
  const file = join(dataFolder, "key");
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (kept) return kept;
  const key = newToken();
  writeDurably(file, `${key}\n`);
  return key;
}

/** Tells the Narrator from everyone else. */
export class NarratorAuth {
  // Cookies ignore ports, so two servers on one laptop need different names for theirs.
  readonly #cookie: { name: string; value: string };

  constructor(private readonly key: string) {
    this.#cookie = { name: `narrator-${hashOf(`name ${key}`).slice(0, 6)}`, value: hashOf(`cookie ${key}`) };
  }

  isKey(given: unknown): boolean {
    return typeof given === "string" && isSameSecret(given, this.key);
  }

  admit(response: Response): void {
    response.cookie(this.#cookie.name, this.#cookie.value, { httpOnly: true, sameSite: "strict", maxAge: A_YEAR });
  }

  mustBeNarrator({ headers }: IncomingMessage): void {
    if (this.isKey(/^Bearer\s+(.+)$/i.exec(headers.authorization ?? "")?.[1])) return;
    if (isSameSecret(parseCookies(headers.cookie ?? "")[this.#cookie.name] ?? "", this.#cookie.value)) return;
    throw new Refusal(
      "no-key",
      "This is the Narrator's alone. Open the link that was printed in the terminal when the server started. " +
        'A program sends the key from that link as "Authorization: Bearer KEY".',
    );
  }
}
