import type { PICTURE_TYPES } from "./assets.js";

type PictureType = (typeof PICTURE_TYPES)[keyof typeof PICTURE_TYPES];

// Each check follows the file's own structure to its end mark. Cameras put more after that mark, which is no fault.

function isWholePng(bytes: Buffer): boolean {
  // A chunk is its length, its name, its data and a checksum.
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (bytes.toString("latin1", at + 4, at + 8) === "IEND") return true;
  }
  return false;
}

function isWholeJpeg(bytes: Buffer): boolean {
  const [MARK, START_OF_SCAN, END] = [0xff, 0xda, 0xd9];
  // The segments before the scan are stepped over, since a thumbnail among them has an end mark of its own.
  for (let at = 2; at + 4 <= bytes.length; ) {
    if (bytes[at] !== MARK || bytes[at + 1] === MARK) at++;
    else if (bytes[at + 1] === START_OF_SCAN) return bytes.includes(Buffer.of(MARK, END), at);
    else at += 2 + bytes.readUInt16BE(at + 2);
  }
  return false;
}

function isWholeGif(bytes: Buffer): boolean {
  const [EXTENSION, FRAME] = [0x21, 0x2c];
  const paletteSize = (flags = 0): number => (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);
  let at = 13 + paletteSize(bytes[10]);
  let last: number | undefined;
  while (bytes[at] === EXTENSION || bytes[at] === FRAME) {
    last = bytes[at];
    at += last === FRAME ? 11 + paletteSize(bytes[at + 9]) : 2;
    while (bytes[at]) at += 1 + bytes.readUInt8(at);
    at++;
  }
  // Some programs leave out the one-byte end mark after the last frame.
  return at < bytes.length || (at === bytes.length && last === FRAME);
}

function isWholeWebp(bytes: Buffer): boolean {
  return bytes.length >= 8 + bytes.readUInt32LE(4);
}

function isWholeSvg(bytes: Buffer): boolean {
  const text = bytes.toString("latin1").replace(/<!--.*?(-->|$)/gs, "");
  const opened = text.match(/<svg(?=[\s/>])[^<>]*>?/gi)?.filter((tag) => !tag.endsWith("/>")) ?? [];
  return opened.length <= (text.match(/<\/svg\s*>/gi) ?? []).length;
}

const FORMATS: { type: PictureType; start: RegExp; isWhole: (bytes: Buffer) => boolean }[] = [
  { type: "image/png", start: /^\x89PNG/, isWhole: isWholePng },
  { type: "image/jpeg", start: /^\xff\xd8\xff/, isWhole: isWholeJpeg },
  { type: "image/gif", start: /^GIF8[79]a/, isWhole: isWholeGif },
  { type: "image/webp", start: /^RIFF.{4}WEBP/s, isWhole: isWholeWebp },
  // Drawing programs put comments and entities first, which may hold a ">" of their own.
  { type: "image/svg+xml", start: /^(\xef\xbb\xbf)?\s*(?!<!doctype html)(<[?!].*)?<svg[\s>]/is, isWhole: isWholeSvg },
];

/** A picture's type is read from its first bytes, since its name and its label may say anything. */
export function examinePicture(bytes: Buffer): { type: PictureType; isWhole: boolean } | undefined {
  const head = bytes.toString("latin1", 0, 2048);
  const format = FORMATS.find(({ start }) => start.test(head));
  return format && { type: format.type, isWhole: format.isWhole(bytes) };
}
