import { phrases } from "../../../util/english.js";
import type { Point } from "../../../util/point.js";
import type { Content } from "../content/content.js";
import type { Room } from "../content/manifest.js";
import type { Query } from "../query.js";

const CELL = { width: 124, height: 84 };
const BOX = { width: 104, height: 50 };
/** How far along an unexplored way its mark stands. */
const STUB = 0.66;
const LETTERS_IN_A_LINE = 13;
const MOST_LINES = 3;

export interface MapView {
  viewBox: string;
  box: typeof BOX;
  rooms: (Point & {
    lines: string[];
    name: string;
    holds: string;
    state: "here" | "settled" | "unsettled" | "unvisited";
  })[];
  ways: { from: Point; to: Point; isUnexplored: boolean }[];
}

function centreOf({ column, row }: Room): Point {
  return { x: column * CELL.width, y: row * CELL.height };
}

function wrapped(name: string): string[] {
  const lines: string[] = [];
  for (const word of name.replace(/^The /, "").split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= LETTERS_IN_A_LINE) lines[lines.length - 1] = longer;
    else lines.push(word.length > LETTERS_IN_A_LINE ? `${word.slice(0, LETTERS_IN_A_LINE - 1)}…` : word);
  }
  return lines.slice(0, MOST_LINES);
}

export function contentsOf({ monster, trap, shrine }: Room): string {
  return phrases(monster && `monster ${monster.challenge}`, trap && `trap ${trap.challenge}`, shrine && "shrine");
}

/** Only these rooms, with a stub for each way out of them. Its frame and its order tell nothing of any other. */
function mapOf(content: Content, ids: string[], stateOf: (id: string) => MapView["rooms"][number]["state"]): MapView {
  const rooms = ids.map((id) => {
    const room = content.room(id);
    return {
      ...centreOf(room),
      name: room.name,
      lines: wrapped(room.name),
      holds: contentsOf(room),
      state: stateOf(id),
    };
  });
  const ways = ids.flatMap((id, place) => {
    const from = centreOf(content.room(id));
    return content
      .neighbours(id)
      .filter((next) => !ids.slice(0, place).includes(next))
      .map((next) => {
        const { x, y } = centreOf(content.room(next));
        const share = ids.includes(next) ? 1 : STUB;
        const to = { x: Math.round(from.x + (x - from.x) * share), y: Math.round(from.y + (y - from.y) * share) };
        return { from, to, isUnexplored: share < 1 };
      })
      .sort((one, other) => one.to.y - other.to.y || one.to.x - other.to.x);
  });
  const span = (axis: keyof Point, reach: number): [number, number] => {
    const edges = [
      ...rooms.flatMap((room) => [room[axis] - reach, room[axis] + reach]),
      ...ways.flatMap(({ to }) => [to[axis] - 16, to[axis] + 16]),
    ];
    return [Math.min(...edges), Math.max(...edges) - Math.min(...edges)];
  };
  const [[left, width], [top, height]] = [span("x", BOX.width / 2 + 4), span("y", BOX.height / 2 + 4)];
  return { viewBox: `${left} ${top} ${width} ${height}`, box: BOX, rooms, ways };
}

function stateIn(query: Query | undefined, id: string): MapView["rooms"][number]["state"] {
  const visit = query?.visitTo(id);
  if (!visit) return "unvisited";
  if (id === query?.state.room) return "here";
  return visit.isSettled ? "settled" : "unsettled";
}

export function knownMap(query: Query): MapView | null {
  const ids = Object.keys(query.state.visits);
  return ids.length > 0 ? mapOf(query.content, ids, (id) => stateIn(query, id)) : null;
}

export function wholeMap(content: Content, query?: Query): MapView {
  return mapOf(content, Object.keys(content.manifest.rooms), (id) => stateIn(query, id));
}
