// What the studio's editor completes, and jumps to. These are only types, so that the browser can share them.

export interface Place {
  file: string;
  line: number;
}

/** A knot, a function or a variable of a story. */
export interface InkSymbol extends Place {
  name: string;
  /** A tunnel is a knot that comes back. */
  kind: "knot" | "tunnel" | "function" | "variable";
  parameters: string[];
  about: string;
}

export interface Words {
  /** Those of one file, and of all that it includes. */
  symbols: InkSymbol[];
  /** Every word of each kind, such as "a creature". */
  kinds: Record<string, readonly string[]>;
  /** The kind of each word: in each argument of a call, or of a comparison with a variable; and in a tag. */
  calls: Record<string, readonly (readonly string[])[]>;
  tags: Record<string, readonly string[]>;
}
