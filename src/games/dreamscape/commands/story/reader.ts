import { withNames } from "../../content/marks.js";
import { takeTelling } from "../../queries/memory.js";
import type { Memory } from "../../state.js";

/** Takes a story's read-aloud lines. Of a line and the ">>" lines that follow it, it reads the one that is due. */
export class Reader {
  #tellings: string[] = [];

  constructor(
    private readonly memory: Memory,
    private readonly read: (text: string) => void,
  ) {}

  /** `aloud` has lost its first ">". */
  take(aloud: string): void {
    const isAlternative = aloud.startsWith(">");
    if (!isAlternative) this.flush();
    this.#tellings.push(isAlternative ? aloud.slice(1).trim() : aloud);
  }

  /** Reads one of these tellings from the adventure's YAML. */
  takeAll(tellings: readonly string[]): void {
    this.flush();
    this.#tellings = tellings.map(withNames);
    this.flush();
  }

  /** Call it before anything else is logged, so that the line keeps its place. */
  flush(): void {
    const text = takeTelling(this.memory, this.#tellings.splice(0));
    if (text) this.read(text);
  }
}
