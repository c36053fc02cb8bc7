import { choicePointsIn, contentsOf } from "./choices.js";
import { Container, ControlCommand, Divert, type InkObject, IntValue, Story, StringValue } from "./engine.js";

const { EvalStart, EvalEnd, BeginString, EndString, End } = ControlCommand.CommandType;

/** Where a compiled story can go, as far as is known without running it. */
export interface Diverts {
  /** Each divert, with the name that it passes and any number after that, if they are written out. */
  all: { to: string; args: (string | number)[] }[];
  /** By a choice's path, where it may go before the next choice: knots, and "END". */
  afterChoice: Map<string, Set<string>>;
}

function isCommand(object: InkObject | undefined, ...commands: ControlCommand.CommandType[]): boolean {
  return object instanceof ControlCommand && commands.includes(object.commandType);
}

function isStaticDivert(object: InkObject): object is Divert {
  return object instanceof Divert && !object.hasVariableTarget && !object.isExternal;
}

function argsOf(divert: Divert): (string | number)[] {
  const { content } = divert.parent as Container;
  const before = content.slice(0, content.indexOf(divert));
  if (!isCommand(before.at(-1), EvalEnd)) return [];
  const given = before.slice(before.findLastIndex((each) => isCommand(each, EvalStart)) + 1, -1);
  const [first, second, third, ...rest] = given;
  if (!isCommand(first, BeginString) || !(second instanceof StringValue) || !isCommand(third, EndString)) return [];
  const number = rest.length === 1 && rest[0] instanceof IntValue ? rest[0].value : null;
  return [second.value ?? "", ...(number === null ? [] : [number])];
}

function collectTargets(container: Container, reached: Set<string>): Set<string> {
  for (const each of contentsOf(container)) {
    if (isCommand(each, End)) reached.add("END");
    if (!isStaticDivert(each) || reached.has(String(each.targetPath))) continue;
    reached.add(String(each.targetPath));
    const target = each.targetPointer.container;
    if (target instanceof Container && choicePointsIn(target).length === 0) collectTargets(target, reached);
  }
  return reached;
}

export function divertsIn(json: string): Diverts {
  const root = new Story(json).mainContentContainer;
  const after = (target: Container | null): Set<string> =>
    target && choicePointsIn(target).length === 0 ? collectTargets(target, new Set()) : new Set();
  return {
    all: contentsOf(root)
      .filter(isStaticDivert)
      .map((divert) => ({ to: String(divert.targetPath), args: argsOf(divert) })),
    afterChoice: new Map(choicePointsIn(root).map((point) => [point.path.toString(), after(point.choiceTarget)])),
  };
}
