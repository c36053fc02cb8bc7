export type RefusalCode =
  | "invalid"
  | "illegal"
  | "stale"
  | "not-found"
  | "no-key"
  | "forbidden"
  | "too-large"
  | "too-many"
  | "story"
  | "storage"
  | "damaged"
  | "newer";

/** An expected error. The message is for the user, and names the cause and the cure. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    /** The dotted path of the input at fault, so that a form can point at it. */
    readonly field?: string,
  ) {
    super(message);
  }
}

/** Refuses a well-formed command that the game cannot take as it stands. */
export function refuse(message: string): never {
  throw new Refusal("illegal", message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message that `check` throws, as a list of one or none. */
export function errorsOf(check: () => unknown): string[] {
  try {
    check();
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
