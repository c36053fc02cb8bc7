import { createRequire } from "node:module";

/** Scanners need this many blank modules around a code. */
const QUIET_ZONE = 4;

/** A QR code as the side and the path of a square SVG. */
export function qrOf(text: string): { side: number; path: string } {
  // Loaded when first needed, to keep the start short.
  const QRCode: typeof import("qrcode") = createRequire(import.meta.url)("qrcode");
  const { size, data } = QRCode.create(text, { errorCorrectionLevel: "L" }).modules;
  const squares = [...data].flatMap((dark, index) =>
    dark ? [`M${(index % size) + QUIET_ZONE} ${Math.floor(index / size) + QUIET_ZONE}h1v1h-1z`] : [],
  );
  return { side: size + 2 * QUIET_ZONE, path: squares.join("") };
}
