import express, { type RequestHandler } from "express";
import { decodeText } from "../../util/fs/files.js";
import { LIMITS } from "../../util/limits.js";
import { messageOf, Refusal } from "../../util/refusal.js";

export function bytesOf(body: unknown): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}

export function rawBody(limit: number): RequestHandler {
  return express.raw({ limit, type: () => true, inflate: false });
}

/** Reads a JSON body whatever it was labelled as, and however an editor saved it. */
export function jsonBody(limit: number = LIMITS.requestBytes): RequestHandler {
  const readBytes = rawBody(limit);
  return (request, response, next) =>
    readBytes(request, response, (fault?: unknown) => {
      if (fault) return next(fault);
      try {
        request.body = JSON.parse(decodeText(bytesOf(request.body)) || "{}");
      } catch (error) {
        return next(
          new Refusal("invalid", `That is not valid JSON (${messageOf(error)}). Send it whole and unedited.`),
        );
      }
      return next();
    });
}
