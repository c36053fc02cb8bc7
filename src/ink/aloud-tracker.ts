import type { Line } from "../engine/story-lines.js";
import { Container, ControlCommand, Divert, type InkObject, PushPopType, StringValue } from "./engine.js";

const { BeginTag, EndTag, Done } = ControlCommand.CommandType;

/** A source line that has started to print. */
interface OpenLine {
  aloud: boolean;
  /** The container of its first words. */
  container: InkObject | null;
}

function commandOf(piece: InkObject): ControlCommand.CommandType | undefined {
  return piece instanceof ControlCommand ? piece.commandType : undefined;
}

function isWithin(piece: InkObject | null, container: InkObject | null): boolean {
  return piece !== null && (piece === container || isWithin(piece.parent, container));
}

/** Braces and choices are compiled to diverts too, and those do not leave their line. */
function leavesItsLine(divert: Divert, { container }: OpenLine): boolean {
  const { parent } = divert;
  if (divert.hasVariableTarget) return divert.variableDivertName !== "$r";
  const isElse =
    parent instanceof Container &&
    !parent.name &&
    parent.content.length === 1 &&
    divert.targetPointer.container === parent.namedContent.get("b");
  if (divert.isConditional || isElse) return false;
  // A line that began in one branch of some braces ends with that branch.
  return !divert.targetPath?.lastComponent?.isIndex || isWithin(container, parent);
}

/**
 * Glue, a divert after text, and a function that prints all join lines, so a line that comes out starting with ">" may
 * end in a note. This follows the story step by step, and so knows on which written line each word stood.
 */
export class AloudTracker {
  /** By depth of call, since a function's lines are its own and its caller's goes on afterwards. */
  readonly #openLines = new Map<number, OpenLine>();
  readonly #roles = new Map<InkObject, "opens" | "aloud" | "note">();
  #isInTag = false;

  /** Called with each ink object that is run, and what it printed. */
  track(piece: InkObject, printed: InkObject | undefined, depth: number, isInString: boolean): void {
    if (isInString) return;
    const [command, openLine] = [commandOf(piece), this.#openLines.get(depth)];
    if (command === BeginTag || command === EndTag) this.#isInTag = command === BeginTag;
    else if (command === Done || (piece instanceof StringValue && piece.isNewline)) this.#openLines.delete(depth);
    else if (piece instanceof Divert) {
      const isCall = piece.isExternal || (piece.pushesToStack && piece.stackPushType === PushPopType.Function);
      this.#openLines.delete(depth + 1);
      if (openLine && !isCall && leavesItsLine(piece, openLine)) this.#openLines.delete(depth);
    } else if (printed instanceof StringValue && printed.isNonWhitespace && !this.#isInTag) {
      // Only a ">" that the author wrote counts, and never one that comes out of a variable.
      const opens = !openLine && piece instanceof StringValue && /^\s*>/.test(piece.value ?? "");
      if (!openLine) this.#openLines.set(depth, { aloud: opens, container: piece.parent });
      this.#roles.set(printed, opens ? "opens" : openLine?.aloud ? "aloud" : "note");
    }
  }

  /** Splits one line of output into what is read aloud and what is not, and resets the tracker. */
  linesIn(output: readonly InkObject[]): Line[] {
    const lines: Line[] = [];
    let isInTag = false;
    for (const piece of output) {
      const command = commandOf(piece);
      if (command === BeginTag || command === EndTag) isInTag = command === BeginTag;
      if (isInTag || !(piece instanceof StringValue)) continue;
      const [role, last, words] = [this.#roles.get(piece), lines.at(-1), piece.value ?? ""];
      const text = role === "opens" ? words.replace(/^(\s*)> ?/, "$1") : words;
      const aloud = role === "opens" || role === "aloud";
      if (last && (last.aloud === aloud || !piece.isNonWhitespace)) last.text += text;
      else lines.push({ text, aloud });
    }
    // ink has looked ahead into the next line, and will run that part again.
    this.#openLines.clear();
    this.#roles.clear();
    this.#isInTag = false;
    return lines
      .map(({ text, aloud }) => ({ text: text.replace(/[ \t]+/g, " ").trim(), aloud }))
      .filter(({ text }) => text !== "");
  }
}
