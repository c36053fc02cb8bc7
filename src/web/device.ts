import type { IncomingMessage } from "node:http";
import { parse as parseCookies } from "cookie";
import type { Request, Response } from "express";
import { newToken } from "../util/hash.js";

// A cookie tells one phone from another, so that each takes one seat and can find it again. It opens nothing by itself.

const COOKIE = "device";
const A_YEAR = 365 * 24 * 60 * 60 * 1000;

export function deviceOf(request: IncomingMessage): string | undefined {
  return parseCookies(request.headers.cookie ?? "")[COOKIE];
}

/** Sets the device's cookie. It is SameSite=Lax, since a camera or chat app opens the join link. */
export function markDevice(request: Request, response: Response, secure: boolean): void {
  response.cookie(COOKIE, deviceOf(request) || newToken(), { httpOnly: true, sameSite: "lax", secure, maxAge: A_YEAR });
}
