/** How one kind of real thing, such as a card or a die, is typed in: one key or tap for each part. */
export interface Pad {
  parts: { value: string; label: string; key: string }[][];
  /** Each possible answer, which is its parts joined by "-", and its name. */
  names: Record<string, string>;
}

/** Something that has been turned face up on the real table, and that the game needs to be told. */
export interface Question {
  prompt: string;
  /** What lies face up already, for everyone to see. */
  showing: readonly string[];
  /** What it comes to so far, and any doubt about it, for the Narrator alone. */
  note?: string;
  pad: Pad;
  /** The seat whose card or die it is. That player may type it in too. */
  seat?: string;
  /** What the answer is for, as plain data, where one prompt serves several purposes. */
  purpose?: unknown;
  /** Answers that look impossible. They earn a warning, and are taken all the same. */
  doubtful: readonly string[];
}

/** Thrown through `play`. The table asks, and then plays the command again with one more answer. */
export class Unanswered extends Error {
  constructor(readonly question: Question) {
    super(question.prompt);
  }
}
