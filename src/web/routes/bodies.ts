import express, { type RequestHandler } from "express";
import { Faults } from "../../util/faults.js";
import { decodeText } from "../../util/fs/text.js";
import { LIMITS } from "../../util/limits.js";
import { messageOf, Refusal } from "../../util/refusal.js";

export function bytesOf(body: unknown): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}

export function rawBody(limit: number): RequestHandler {
  return express.raw({ limit, type: () => true, inflate: false });
}

/** Reads a JSON body whatever it was labelled as. */
export function jsonBody(limit: number = LIMITS.requestBytes): RequestHandler {
  const readBytes = rawBody(limit);
  return (request, response, next) =>
    readBytes(request, response, (fault?: unknown) => {
      if (fault) return next(fault);
      try {
        request.body = JSON.parse(decodeText(bytesOf(request.body), "the request") || "{}");
      } catch (error) {
        if (error instanceof Faults)
          return next(new Refusal("invalid", "That request is not UTF-8. Send it as UTF-8."));
        return next(
          new Refusal("invalid", `That is not valid JSON (${messageOf(error)}). Send it whole and unedited.`),
        );
      }
      return next();
    });
}
