import { Faults } from "./faults.js";

type Outcome = { value: unknown } | { faults: Faults };

/** Keeps the last result under each key, for as long as its inputs stay the same. Faults count as a result. */
export class ResultCache {
  readonly #last = new Map<string, { inputs: readonly unknown[]; outcome: Outcome }>();

  get<Value>(key: string, inputs: readonly unknown[], work: () => Value): Value {
    let last = this.#last.get(key);
    if (last?.inputs.length !== inputs.length || last.inputs.some((input, place) => input !== inputs[place])) {
      last = { inputs, outcome: outcomeOf(work) };
      this.#last.set(key, last);
    }
    if ("faults" in last.outcome) throw last.outcome.faults;
    return last.outcome.value as Value;
  }

  delete(key: string): void {
    this.#last.delete(key);
  }
}

function outcomeOf(work: () => unknown): Outcome {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Faults) return { faults: error };
    throw error;
  }
}
