export interface Place {
  column: number;
  row: number;
}

const BEARINGS = ["north-west", "north", "north-east", "west", "", "east", "south-west", "south", "south-east"];

/** Which way a neighbouring place lies. Any other has no bearing. */
export function bearing(from: Place, to: Place): string | undefined {
  const [east, south] = [to.column - from.column, to.row - from.row];
  return (Math.abs(east) <= 1 && Math.abs(south) <= 1 && BEARINGS[(south + 1) * 3 + east + 1]) || undefined;
}

type Ways = Readonly<Record<string, { ways?: readonly (string | undefined)[] | undefined } | undefined>>;

export function neighboursOf(rooms: Ways, id: string): string[] {
  return Object.keys(rooms).filter((other) => rooms[id]?.ways?.includes(other) || rooms[other]?.ways?.includes(id));
}
