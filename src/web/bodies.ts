import express, { type RequestHandler } from "express";
import { LIMITS } from "../core/limits.js";
import { messageOf, Refusal } from "../core/refusal.js";
import { decodeText } from "../table/files.js";

/** Reads a JSON body whatever it was labelled as, and however an editor saved it. */
export function jsonBody(limit: number = LIMITS.requestBytes): RequestHandler {
  const readBytes = express.raw({ limit, type: () => true, inflate: false });
  return (request, response, next) =>
    readBytes(request, response, (fault?: unknown) => {
      if (fault) return next(fault);
      try {
        request.body =
          Buffer.isBuffer(request.body) && request.body.length > 0 ? JSON.parse(decodeText(request.body)) : {};
      } catch (error) {
        return next(
          new Refusal("invalid", `That is not valid JSON (${messageOf(error)}). Send it whole and unedited.`),
        );
      }
      return next();
    });
}
