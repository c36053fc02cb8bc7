import { one } from "./dom.js";

export interface Problem {
  code: string;
  message: string;
  field?: string;
}

export type Answer<Value> = { value: Value; problem?: undefined } | { problem: Problem };

/** A try that has had no answer in this time is taken for stalled. Each later one is given twice as long. */
const FIRST_TIMEOUT = 2500;
const PAUSE_BETWEEN_TRIES = 400;
const GIVE_UP_AFTER = 45_000;

const STILL_TRYING = "The table cannot be reached just now. Still trying: there is no need to do it again.";
const UNREACHABLE: Problem = {
  code: "unreachable",
  message: "The table cannot be reached. When it is back, this screen will show whether that was done.",
};

/** Plain-HTTP pages have no `crypto.randomUUID`. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

async function tryOnce<Value>(path: string, body: object, key: string, timeout: number): Promise<Answer<Value>> {
  const isFile = body instanceof Blob;
  const stalled = new AbortController();
  // A large file takes as long as it takes.
  const timer = isFile ? undefined : setTimeout(() => stalled.abort(), timeout);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json", Prefer: "return=minimal", "Idempotency-Key": key },
      body: isFile ? body : JSON.stringify(body),
      signal: stalled.signal,
    });
    const answer: unknown = await response.json();
    return response.ok ? { value: answer as Value } : { problem: (answer as { error: Problem }).error };
  } finally {
    clearTimeout(timer);
  }
}

/** Sends a request until it is answered. Every try has the same key, so the server carries it out only once. */
export async function post<Value>(path: string, body: object): Promise<Answer<Value>> {
  const key = newKey();
  const deadline = Date.now() + GIVE_UP_AFTER;
  let timeout = FIRST_TIMEOUT;
  do {
    try {
      const answer = await tryOnce<Value>(path, body, key, timeout);
      if (one("#toast")?.textContent === STILL_TRYING) showToast();
      return answer;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") timeout *= 2;
      showToast(STILL_TRYING);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_TRIES));
    }
  } while (Date.now() < deadline);
  return { problem: UNREACHABLE };
}

/** Says what went wrong at the foot of the page, or with no message, clears it. */
export function showToast(message = ""): void {
  const toast = one("#toast");
  if (toast) toast.textContent = message;
}

/** Tells the rest of the page that the server has accepted what this button or form sent. */
export function reportSent(source: Element): void {
  // The update may have taken it off the page, where nothing would hear of it.
  (source.isConnected ? source : document.body).dispatchEvent(
    new CustomEvent("sent", { bubbles: true, detail: source }),
  );
}
