import type { WebSocket } from "ws";
import { LIMITS } from "../../util/limits.js";
import { Refusal } from "../../util/refusal.js";
import type { Viewer } from "../links.js";

/** A page asks once in ten seconds whether the line is up. */
const MOST_MESSAGES_AT_ONCE = 200;

export function screensOnLink(viewer: Viewer, all: Iterable<{ viewer: Viewer }>): number {
  const linkOf = (each: Viewer): string => (each.screen === "console" ? "" : each.secret);
  return [...all].filter((each) => linkOf(each.viewer) === linkOf(viewer)).length;
}

/** Limits the screens on one link, since each can hold memory in unread messages. */
export function mustBeUnderScreenLimit(viewer: Viewer, all: Iterable<{ viewer: Viewer }>): void {
  if (screensOnLink(viewer, all) < LIMITS.screensPerLink) return;
  throw new Refusal("too-large", `This link is open on ${LIMITS.screensPerLink} screens already. Close one of them.`);
}

/** Answering a flood of messages would keep every other screen waiting. ws itself drops a flood of pings. */
export function dropIfItFloods(socket: WebSocket): void {
  let heard = 0;
  socket.on("message", () => {
    if (heard === 0) setImmediate(() => (heard = 0));
    if (++heard > MOST_MESSAGES_AT_ONCE) socket.terminate();
  });
}
