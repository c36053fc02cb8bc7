import type { Audience } from "../engine/game.js";
import { seatOf, withSeat } from "../storage/format/attendance.js";
import type { SaveFile } from "../storage/format/save-file.js";
import { hashOf } from "../util/hash.js";

// A request may carry a key. Its receipt is saved with the change itself, so a retry is recognised after a restart too.

const RECEIPTS_KEPT = 16;

function receiptsOf(save: SaveFile, by: Audience): string[] {
  return (by === "narrator" ? save : seatOf(save, by.seat)).receipts;
}

export function hasReceipt(save: SaveFile, by: Audience, key: string | undefined): boolean {
  return key !== undefined && receiptsOf(save, by).includes(hashOf(key));
}

export function withReceipt(save: SaveFile, by: Audience, key: string | undefined): SaveFile {
  if (key === undefined) return save;
  const receipts = [...receiptsOf(save, by), hashOf(key)].slice(-RECEIPTS_KEPT);
  return by === "narrator" ? { ...save, receipts } : withSeat(save, by.seat, { receipts });
}
