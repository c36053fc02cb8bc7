import { BoundedStory, knotOf } from "./bounded.js";
import {
  ChoicePoint,
  Container,
  ControlCommand,
  Divert,
  type InkObject,
  PushPopType,
  StringValue,
  Tag,
  VariableAssignment,
} from "./engine.js";

const { BeginString, EndString, BeginTag, EndTag, EvalStart, EvalOutput, End } = ControlCommand.CommandType;
/** Stands for words that are known only when the story runs. */
export const UNKNOWN = "…";

/** What can be known of a compiled story without running it. It reads Inky's export as it does our own. */
export interface Survey {
  /** Its text and its choices, knot by knot. */
  lines: { knot: string; text: string; isChoice: boolean }[];
  /** A global tag comes before all text. */
  tags: { text: string; isGlobal: boolean }[];
  /** The knots and stitches that can be entered with no arguments. */
  entrances: string[];
  /** The knots that say -> END. */
  endings: string[];
  /** The external functions that are called, and have no fallback. */
  unbound: string[];
}

function innerFlowsOf(container: Container): Container[] {
  return [...(container.namedOnlyContent?.values() ?? [])].filter((each) => each instanceof Container);
}

class StoryWalker {
  readonly survey: Survey = { lines: [], tags: [], entrances: [], endings: [], unbound: [] };
  readonly called = new Set<string>();
  #line: Survey["lines"][number] | undefined;
  #tag: Survey["tags"][number] | undefined;
  /** The strings worked out in this expression, which are a label if a choice comes next. */
  #strings: string[] = [];
  #openStrings = 0;

  constructor(private readonly root: Container) {}

  walk(container: Container): void {
    const flows = new Set(innerFlowsOf(container));
    for (const piece of container.content) {
      if (piece instanceof Container) this.walk(piece);
      else if (piece instanceof ChoicePoint) this.#choice(piece);
      else if (piece instanceof Divert) this.#divert(piece, flows);
      else if (piece instanceof ControlCommand) this.#command(piece);
      else if (piece instanceof StringValue) this.#print(piece, piece.value ?? "");
      else if (piece instanceof Tag) this.#openTag(piece, piece.text, true);
    }
    for (const flow of flows) {
      this.#line = undefined;
      this.walk(flow);
    }
  }

  #print(piece: InkObject, text: string): void {
    if (this.#tag) this.#tag.text += text;
    else if (this.#openStrings > 0) this.#strings.push((this.#strings.pop() ?? "") + text);
    else if (text === "\n") this.#line = undefined;
    else if (this.#line) this.#line.text += text;
    else if (text.trim()) {
      this.#line = { knot: knotOf(piece), text, isChoice: false };
      this.survey.lines.push(this.#line);
    }
  }

  #openTag(piece: InkObject, text: string, isWhole = false): void {
    const tag = { text, isGlobal: knotOf(piece) === "" && this.survey.lines.length === 0 };
    this.survey.tags.push(tag);
    this.#tag = isWhole ? undefined : tag;
  }

  #command(piece: ControlCommand): void {
    const type = piece.commandType;
    if (type === BeginString && this.#openStrings++ === 0) this.#strings.push("");
    else if (type === EndString) this.#openStrings--;
    else if (type === BeginTag) this.#openTag(piece, "");
    else if (type === EndTag) this.#tag = undefined;
    else if (type === EvalOutput) this.#print(piece, UNKNOWN);
    else if (type === EvalStart && this.#openStrings === 0) this.#strings = [];
    else if (type === End) this.survey.endings.push(knotOf(piece));
  }

  #choice(piece: ChoicePoint): void {
    const count = Number(piece.hasStartContent) + Number(piece.hasChoiceOnlyContent);
    const strings = this.#strings.splice(0).slice(0, count);
    if (piece.isInvisibleDefault) return;
    this.survey.lines.push({ knot: knotOf(piece), text: strings.join(""), isChoice: true });
  }

  #divert(piece: Divert, flows: Set<Container>): void {
    if (piece.hasVariableTarget) return;
    if (piece.isExternal || (piece.pushesToStack && piece.stackPushType === PushPopType.Function)) {
      const name = String(piece.targetPath);
      this.called.add(name);
      if (piece.isExternal && !this.root.namedContent.has(name)) this.survey.unbound.push(name);
      return;
    }
    // The branches of braces, and the start of a choice, are kept apart from the line that they belong to.
    const name = piece.targetPath?.lastComponent?.name ?? "";
    const branch = [...flows].find((flow) => flow.name === name && /^(b|s\d*)$/.test(name));
    if (!branch) return;
    const before = this.#line;
    if (name === "s") this.#label(branch);
    else {
      flows.delete(branch);
      if (this.#tag || this.#openStrings > 0 || before) this.#print(piece, UNKNOWN);
      this.walk(branch);
      if (!before) this.#line = undefined;
    }
  }

  /** The start of a choice is walked twice, since it is both its label and a line. */
  #label(start: Container): void {
    const { length } = this.survey.tags;
    this.walk(start);
    this.survey.tags.length = length;
  }
}

function takesArguments({ content }: Container): boolean {
  return content[0] instanceof VariableAssignment;
}

/** Throws ink's own error if the JSON is not a story. */
export function surveyOf(json: string): Survey {
  const root = new BoundedStory(json).mainContentContainer;
  const walker = new StoryWalker(root);
  walker.walk(root);
  const { lines, tags, endings, unbound } = walker.survey;
  const tidy = <Item extends { text: string }>(item: Item): Item => ({
    ...item,
    text: item.text.replace(/\s+/g, " ").trim(),
  });
  const entrances = innerFlowsOf(root)
    .filter((knot) => knotOf(knot) !== "" && !walker.called.has(knotOf(knot)) && !takesArguments(knot))
    .flatMap((knot) => [knot, ...innerFlowsOf(knot).filter((stitch) => !takesArguments(stitch))])
    .map(({ path }) => String(path));
  return {
    lines: lines.map(tidy),
    tags: tags.map(tidy),
    entrances,
    endings: [...new Set(endings)],
    unbound: [...new Set(unbound)],
  };
}
