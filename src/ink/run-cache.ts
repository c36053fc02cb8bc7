/** One point in a run: what it asks of its caller next, or else how it ended. */
interface Point<Request, Result> {
  request?: Request;
  result?: Result;
  /** By the caller's answer. */
  next: Map<unknown, Point<Request, Result>>;
}

/** For all stories together, and enough for a simulation's common paths. Past it, every cache starts again. */
const MOST_POINTS = 60_000;

let kept = { points: 0, starts: new WeakMap<object, Map<unknown, unknown>>() };

/**
 * Memoizes a run that talks to its caller as it goes. The same start and the same answers always give the same
 * requests and result, so a known run is replayed with no ink at all. The caller is asked everything once either way.
 */
export class RunCache<Request, Result> {
  get #starts(): Map<unknown, Point<Request, Result>> {
    if (kept.points > MOST_POINTS) kept = { points: 0, starts: new WeakMap() };
    if (!kept.starts.has(this)) kept.starts.set(this, new Map());
    return kept.starts.get(this) as Map<unknown, Point<Request, Result>>;
  }

  #pointAt(points: Map<unknown, Point<Request, Result>>, key: unknown): Point<Request, Result> {
    let point = points.get(key);
    if (!point) {
      point = { next: new Map() };
      points.set(key, point);
      kept.points += 1;
    }
    return point;
  }

  run(start: string, answer: (request: Request) => unknown, run: (ask: typeof answer) => Result): Result {
    const given: unknown[] = [];
    let point = this.#pointAt(this.#starts, start);
    const ask = (request: Request): unknown => {
      const reply = answer(request);
      point.request = request;
      point = this.#pointAt(point.next, reply);
      return reply;
    };
    while (point.request) given.push(ask(point.request));
    // The real run first repeats what has been replayed, and the caller must not be asked those things again.
    const result = point.result ?? run((request) => (given.length > 0 ? given.shift() : ask(request)));
    point.result = result;
    return result;
  }
}
