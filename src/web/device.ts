import { parse as parseCookies } from "cookie";
import type { Request, Response } from "express";
import { newToken } from "../util/hash.js";

// A cookie tells one phone from another, so that each takes one seat and can find it again. It opens nothing by itself.

const COOKIE = "device";
const A_YEAR = 365 * 24 * 60 * 60 * 1000;

export function deviceOf(request: Request): string | undefined {
  return parseCookies(request.headers.cookie ?? "")[COOKIE];
}

/** Sets the device's cookie. It is SameSite=Lax, since a camera or chat app opens the join link. */
export function markDevice(request: Request, response: Response): void {
  response.cookie(COOKIE, deviceOf(request) || newToken(), { httpOnly: true, sameSite: "lax", maxAge: A_YEAR });
}
