import { choicePointsIn } from "./choices.js";
import { ChoicePoint, Container, Divert, type InkObject, Story } from "./engine.js";

function pieceAfter(piece: InkObject): InkObject | undefined {
  const { parent } = piece;
  const place = parent instanceof Container ? parent.content.indexOf(piece) : -1;
  return parent instanceof Container && place >= 0 ? (parent.content[place + 1] ?? pieceAfter(parent)) : undefined;
}

/** All that might run next. Every condition is taken both ways, and every divert is taken to come back. */
function piecesAfter(piece: InkObject): InkObject[] {
  const target = piece instanceof Divert && !piece.isExternal ? piece.targetPointer.Resolve() : undefined;
  const inside = piece instanceof Container ? piece.content[0] : undefined;
  return [target, inside, pieceAfter(piece)].flatMap((each) => each ?? []);
}

/**
 * The paths of the choices, and the names of the knots, from which a story might come to one of these knots before
 * its reader makes another choice. It errs toward yes, and reads the whole story, so keep the answer.
 */
export function waysInto(json: string, knots: readonly string[]): Set<string> {
  const root = new Story(json).mainContentContainer;
  const goals = new Set<unknown>(knots.map((name) => root.namedContent.get(name)));
  function mayArrive(start: InkObject): boolean {
    const seen = new Set([start]);
    for (const piece of seen) {
      // A divert by way of a variable could go anywhere, and a fallback choice is taken unasked.
      if (piece instanceof Divert && piece.hasVariableTarget) return true;
      if (piece instanceof ChoicePoint && piece.isInvisibleDefault) return true;
      if (goals.has(piece) || goals.has(piece.parent)) return true;
      for (const next of piecesAfter(piece)) seen.add(next);
    }
    return false;
  }
  const starts = [
    ...choicePointsIn(root).map((point) => [point.path.toString(), point.choiceTarget] as const),
    ...root.namedContent,
  ];
  return new Set(starts.flatMap(([name, start]) => (start instanceof Container && mayArrive(start) ? [name] : [])));
}
