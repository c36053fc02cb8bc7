import { one } from "./dom.js";

export interface Problem {
  code: string;
  message: string;
  field?: string;
}

export type Answer<Value> = { value: Value; problem?: undefined } | { problem: Problem };

const UNREACHABLE: Problem = {
  code: "unreachable",
  message: "The table cannot be reached, so nothing was done. Check that it is still running, and try again.",
};

export async function post<Value>(path: string, body: object): Promise<Answer<Value>> {
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json", Prefer: "return=minimal" },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    const answer: unknown = await response.json();
    return response.ok ? { value: answer as Value } : { problem: (answer as { error: Problem }).error };
  } catch {
    return { problem: UNREACHABLE };
  }
}

/** Says what went wrong at the foot of the page, or with no message, clears it. */
export function announce(message = ""): void {
  const toast = one("#toast");
  if (toast) toast.textContent = message;
}
