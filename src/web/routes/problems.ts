import type { NextFunction, Request, Response } from "express";
import * as z from "zod";
import { sizeInWords } from "../../util/limits.js";
import { Refusal, type RefusalCode } from "../../util/refusal.js";
import { render } from "../render/templates.js";

export const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  "no-key": 401,
  forbidden: 403,
  "not-found": 404,
  stale: 409,
  "too-large": 413,
  illegal: 422,
  story: 422,
  damaged: 422,
  newer: 422,
  "too-many": 429,
  storage: 507,
};

/** What Express and its body parser throw at a bad request. */
const httpErrorSchema = z.object({
  status: z.number().min(400).max(499),
  limit: z.number().optional(),
  message: z.string(),
});

function refusalOf(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const { limit, message } = httpErrorSchema.safeParse(error).data ?? {};
  if (limit) return new Refusal("too-large", `That is more than ${sizeInWords(limit)}, which is the limit. Send less.`);
  return message === undefined ? undefined : new Refusal("invalid", `That request cannot be read: ${message}.`);
}

export function answerProblem(error: unknown, request: Request, response: Response, _next: NextFunction): void {
  const refusal = refusalOf(error);
  if (!refusal) console.error(error);
  const { code, message, field } = refusal ?? {
    code: "bug",
    message: "Something went wrong on our side, and nothing was changed. The terminal has the details.",
    field: undefined,
  };
  response.status(refusal ? STATUS[refusal.code] : 500);
  if (request.method === "GET" && !request.originalUrl.startsWith("/api"))
    response.send(render("problem", { code, message, mayReturn: /^\/(tv|join|seat)\//.test(request.path) }));
  else response.json({ error: { code, message, ...(field && { field }) } });
}
