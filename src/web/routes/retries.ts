import { once } from "node:events";
import type { Request, RequestHandler } from "express";

const REPLIES_KEPT = 20;

interface Reply {
  status: number;
  body: unknown;
}

/** The request's Idempotency-Key, which is the same in every retry. */
export function keyOf(request: Request): string | undefined {
  return request.get("Idempotency-Key") || undefined;
}

/**
 * Gives a repeated request the first one's reply, so that it makes no second table or adventure. A change to a table
 * does not need this: the table saves a receipt along with the change.
 */
export function replayingReplies(): RequestHandler {
  const replies = new Map<string, Promise<Reply>>();
  return async (request, response, next) => {
    const given = keyOf(request);
    if (request.method !== "POST" || !given) return next();
    const key = `${request.originalUrl} ${given}`;
    // A try that was refused, or cut off as it was being sent, has done nothing, and is forgotten.
    for (let earlier = replies.get(key); earlier; earlier = replies.get(key)) {
      const { status, body } = await earlier;
      if (status >= 400) continue;
      // A browser takes a reply that comes in the middle of its upload for a failure.
      if (!request.complete) await once(request.resume(), "end");
      return void response.status(status).json(body);
    }
    const json = response.json.bind(response);
    const reply = new Promise<Reply>((resolve) => {
      response.json = (body: unknown) => {
        if (response.statusCode >= 400) replies.delete(key);
        resolve({ status: response.statusCode, body });
        return json(body);
      };
    });
    replies.set(key, reply);
    for (const oldest of [...replies.keys()].slice(0, -REPLIES_KEPT)) replies.delete(oldest);
    return next();
  };
}
