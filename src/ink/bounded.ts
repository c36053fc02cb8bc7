import { LIMITS } from "../util/limits.js";
import type { AloudTracker } from "./aloud-tracker.js";
import { type Container, ControlCommand, type InkObject, Story, StringValue } from "./engine.js";

// Each step of ink gets slower as these grow, so a runaway story is stopped long before its steps are spent.
const DEEPEST_CALL = 2000;
const MOST_THREADS = 200;
const MOST_CHOICES = 500;
const MOST_PIECES_IN_A_LINE = 1000;
/** ink reads a line over again whenever it grows. This counts the characters of all those readings. */
const MOST_REREAD = 5_000_000;
const LONGEST_TEXT = 100_000;
const MOST_PRINTED = 2_000_000;

export function runaway(symptom: string, cause = "an endless loop"): Error {
  return new Error(`it ${symptom} without reaching a choice. Look for ${cause}`);
}

/** The knot that contains an ink object; "" at the top of the file. */
export function knotOf(piece: InkObject | undefined): string {
  let outermost = piece;
  while (outermost?.parent?.parent) outermost = outermost.parent;
  const name = outermost && "name" in outermost ? outermost.name : null;
  return typeof name === "string" && name !== "global decl" ? name : "";
}

/** Other objects can change the output's last item only by removing it, which is not new text. */
function mayPrint(piece: InkObject | undefined): boolean {
  if (piece instanceof ControlCommand) return piece.commandType === ControlCommand.CommandType.EvalOutput;
  return piece instanceof StringValue;
}

function lengthOf(piece: InkObject | undefined): number {
  return piece instanceof StringValue ? (piece.value?.length ?? 0) : 0;
}

/** A story that cannot hang whoever runs it. */
export class BoundedStory extends Story {
  // These are only declared, since the constructor runs the story's declarations before a field could be set.
  declare steps: number | undefined;
  declare printed: number | undefined;
  declare line: { length: number; reread: number } | undefined;
  declare knots: Set<string> | undefined;
  /** The last piece that was run. */
  declare last: InkObject | undefined;
  declare aloudTracker: AloudTracker | undefined;

  /** ink runs on past the end of a line to look for glue, and then winds back. This makes it wind back at once. */
  stopLookingAhead(): boolean {
    const inner = this as unknown as {
      _stateSnapshotAtLastNewline: unknown;
      _sawLookaheadUnsafeFunctionAfterNewline: boolean;
    };
    const isAhead = inner._stateSnapshotAtLastNewline !== null;
    if (isAhead) inner._sawLookaheadUnsafeFunctionAfterNewline = true;
    return isAhead;
  }

  /** Whether anything is done with the result of the function that is being called. */
  get usesResult(): boolean {
    const siblings = (this.last?.parent as Container | undefined)?.content ?? [];
    const next = siblings[siblings.indexOf(this.last as InkObject) + 1];
    return !(next instanceof ControlCommand && next.commandType === ControlCommand.CommandType.PopEvaluatedValue);
  }

  override Continue(): string | null {
    this.line = { length: 0, reread: 0 };
    return super.Continue();
  }

  override Step(): void {
    this.steps = (this.steps ?? 0) + 1;
    if (this.steps > LIMITS.inkStepsPerMove) throw runaway(`ran ${LIMITS.inkStepsPerMove} steps`);
    const { callStack, outputStream, evaluationStack, generatedChoices } = this.state;
    const [depth, before] = [callStack.depth, outputStream.at(-1)];
    super.Step();
    const newest = mayPrint(this.last) && outputStream.at(-1) !== before ? outputStream.at(-1) : undefined;
    if (this.last) this.aloudTracker?.track(this.last, newest, depth, this.state.inStringEvaluation);

    this.printed = (this.printed ?? 0) + lengthOf(newest);
    if (this.printed > MOST_PRINTED) throw runaway(`printed ${MOST_PRINTED} characters`);
    if (newest && this.line && !this.state.inStringEvaluation) {
      this.line.reread += this.line.length;
      this.line.length += lengthOf(newest);
      if (this.line.reread > MOST_REREAD) throw runaway(`joined ${this.line.length} characters into one line`);
    }
    if (depth > DEEPEST_CALL) {
      throw runaway(
        `went ${DEEPEST_CALL} steps deep into functions or tunnels`,
        "runaway recursion, or an endless loop",
      );
    }
    if (callStack._threads.length > MOST_THREADS) {
      throw runaway(`opened ${MOST_THREADS} threads`, "runaway recursion, or an endless loop");
    }
    if (generatedChoices.length > MOST_CHOICES) {
      throw new Error(`it gathered more than ${MOST_CHOICES} choices at once. Look for an endless loop`);
    }
    if (outputStream.length > MOST_PIECES_IN_A_LINE)
      throw runaway(`joined ${MOST_PIECES_IN_A_LINE} pieces into one line`);
    if (lengthOf(evaluationStack.at(-1)) > LONGEST_TEXT) throw runaway(`made a text of ${LONGEST_TEXT} characters`);
  }

  override PerformLogicAndFlowControl(piece: InkObject | null): boolean {
    this.last = piece ?? this.last;
    return super.PerformLogicAndFlowControl(piece);
  }

  override VisitContainer(container: Container, atStart: boolean): void {
    if (container.name && container.parent === this.mainContentContainer) this.knots?.add(container.name);
    super.VisitContainer(container, atStart);
  }
}
