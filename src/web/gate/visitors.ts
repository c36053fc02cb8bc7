import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { Refusal } from "../../util/refusal.js";
import type { Network } from "../network.js";
import { isOwnName } from "./own-names.js";

/** Where a request comes from. */
export interface Visitor {
  /** `outside` is by the public URL, and `nearby` is another device on the laptop's network. */
  from: "laptop" | "nearby" | "outside";
  /** What its limits are counted by. */
  address: string;
}

type Reach = Pick<Network, "publicUrl" | "proxyPort">;

const PROXY_HEADER = /^(forwarded$|via$|x-forwarded-|x-real-ip$|cf-connecting-ip$|tailscale-)/;

/**
 * Left to itself nginx adds no header and rewrites Host, but it speaks HTTP/1.0, which no browser does. Its usual
 * recipe for sockets asks every request to upgrade, without saying to what.
 */
function showsProxy({ headers, httpVersion }: IncomingMessage): boolean {
  const upgradesToNothing = /upgrade/i.test(headers.connection ?? "") && !headers.upgrade;
  return httpVersion === "1.0" || upgradesToNothing || Object.keys(headers).some((name) => PROXY_HEADER.test(name));
}

function nameIn(host: string): string {
  return host.toLowerCase().replace(/\.?(:\d+)?$/, "");
}

/** Claiming to be outside only ever takes rights away, so these headers need not be trusted. */
export function isOutside({ headers, socket }: IncomingMessage, { publicUrl, proxyPort }: Reach): boolean {
  if (!publicUrl) return false;
  if (proxyPort !== undefined && socket.localPort === proxyPort) return true;
  const { host = "", "x-forwarded-host": forwarded = "" } = headers;
  if (nameIn(String(forwarded)) === publicUrl.hostname) return true;
  // The public name may be one of the laptop's own, and then only the port tells the two apart.
  const isDirect = isOwnName(publicUrl.hostname) && host.endsWith(`:${socket.localPort}`);
  return nameIn(host) === publicUrl.hostname && !isDirect;
}

/** One home has a whole /64 of IPv6 addresses to choose from. */
function householdOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  return ipaddr.process(address).toByteArray().slice(0, 8).join(".");
}

/** A proxy adds the address that it saw to the end of the list. All before that is the client's own word. */
function forwardedAddress({ headers }: IncomingMessage): string | undefined {
  const last = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  return isIP(last) ? last : undefined;
}

function mustBeDirect(request: IncomingMessage, { publicUrl }: Reach): void {
  if (showsProxy(request)) {
    const cure = publicUrl
      ? 'Use the public address, and have the proxy pass its Host header on (in nginx, "proxy_set_header Host $http_host;") or point it at --proxy-port.'
      : "Start the server with --public-url and the proxy's https address, and have the proxy pass its Host header on.";
    throw new Refusal("forbidden", `That request came through a proxy, under a name that is not public. ${cure}`);
  }
  if (!isOwnName(nameIn(request.headers.host ?? ""))) {
    throw new Refusal(
      "forbidden",
      "This server does not answer to that name. Use the address that it printed, or start it with --public-url.",
    );
  }
}

/** Refuses unknown proxies, and keeps other web sites from using a browser against the table. */
export function visitorOf(request: IncomingMessage, reach: Reach): Visitor {
  const { host, origin } = request.headers;
  const outside = isOutside(request, reach);
  if (!outside) mustBeDirect(request, reach);
  if (origin !== undefined && origin !== (outside ? reach.publicUrl?.origin : `http://${host}`)) {
    throw new Refusal("forbidden", "That request came from another site. Use this server's own pages.");
  }
  const peer = request.socket.remoteAddress ?? "";
  const isLocal = peer.startsWith("127.");
  if (!outside) return { from: isLocal ? "laptop" : "nearby", address: householdOf(peer) };
  return { from: "outside", address: householdOf((isLocal && forwardedAddress(request)) || peer) };
}

/** It comes before the key is looked at, so that the answer is the same with it and without. */
export function mustBeInside({ from }: Visitor): void {
  if (from !== "outside") return;
  throw new Refusal(
    "not-found",
    "Only players' links work at this address. Ask the Narrator for one. The Narrator's own pages are on their laptop.",
  );
}
