import { Refusal } from "./refusal.js";

/** Something wrong in a file that an author wrote. */
export interface Fault {
  file: string;
  line: number;
  message: string;
  /** Worth knowing, but nothing is wrong. */
  isRemark?: boolean;
  /** Nothing uses this file, which could be made a scene. */
  isUnlisted?: boolean;
}

/** Records a fault in the file that is being read, without throwing. */
export type Complain = (line: number, message: string) => void;

export function faultInWords({ file, line, message }: Fault): string {
  return `${file}:${line}: ${message}`;
}

/** A fault in an included file is found once for each story that includes it, but is listed once. */
export function faultsInWords(faults: readonly Fault[]): string {
  return [...new Set(faults.map(faultInWords))].join("\n");
}

export class Faults extends Refusal {
  constructor(readonly faults: readonly Fault[]) {
    super("story", faultsInWords(faults));
  }
}

/** Runs `work`, and adds any Faults that it throws to `faults`, so that the author gets them all in one report. */
export function collectFaults<Result>(faults: Fault[], work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Faults)) throw error;
    faults.push(...error.faults);
    return undefined;
  }
}
