import { dequal } from "dequal";

/** Enough for a full table's worth of one part, at each of a few tables. */
const KEPT_OF_EACH = 24;

type Render = (name: string, locals: object) => string;

/** Keeps the last few drawings of each template, for parts whose locals seldom change. A template reads nothing else. */
export function withRenderCache(render: Render): Render {
  const kept = new Map<string, { locals: object; html: string }[]>();
  return (name, locals) => {
    const drawings = kept.get(name) ?? [];
    const place = drawings.findIndex((each) => dequal(each.locals, locals));
    const [drawing = { locals, html: render(name, locals) }] = place < 0 ? [] : drawings.splice(place, 1);
    kept.set(name, [drawing, ...drawings.slice(0, KEPT_OF_EACH - 1)]);
    return drawing.html;
  };
}
