import type { Audience } from "../core/game.js";
import { seatOf, withSeat } from "./attendance.js";
import type { Live } from "./format.js";
import { hashOf } from "./packing.js";

// A request may carry a key. Its receipt is saved with the change itself, so a retry is recognised after a restart too.

const RECEIPTS_KEPT = 16;

function receiptsOf(live: Live, by: Audience): string[] {
  return (by === "narrator" ? live : seatOf(live, by.seat)).receipts;
}

export function hasReceipt(live: Live, by: Audience, key: string | undefined): boolean {
  return key !== undefined && receiptsOf(live, by).includes(hashOf(key));
}

export function withReceipt(live: Live, by: Audience, key: string | undefined): Live {
  if (key === undefined) return live;
  const receipts = [...receiptsOf(live, by), hashOf(key)].slice(-RECEIPTS_KEPT);
  return by === "narrator" ? { ...live, receipts } : withSeat(live, by.seat, { receipts });
}
