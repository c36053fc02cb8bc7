import { all } from "./dom.js";

// The TV is dark, so dark lines on a transparent picture cannot be seen. Such a picture is laid on paper. One with
// light lines is left on the dark, where it can.

const SAMPLE_SIDE = 64;
const OPAQUE = 255;
/** A picture with less than this share of it clear has only a soft edge. */
const LEAST_CLEAR = 0.05;

const verdicts = new Map<string, boolean>();

function isDarkOnClear(picture: HTMLImageElement): boolean {
  const canvas = Object.assign(document.createElement("canvas"), { width: SAMPLE_SIDE, height: SAMPLE_SIDE });
  const context = canvas.getContext("2d");
  if (!context) return false;
  context.drawImage(picture, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const { data } = context.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  let [cover, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    cover += alpha / OPAQUE;
    light += ((alpha / OPAQUE) * (0.3 * red + 0.6 * green + 0.1 * blue)) / OPAQUE;
  }
  return cover < (1 - LEAST_CLEAR) * SAMPLE_SIDE ** 2 && light <= cover / 2;
}

function layOnPaper(): void {
  for (const picture of all<HTMLImageElement>("img.own-picture, img.backdrop, .plate img")) {
    const { src, complete, naturalWidth } = picture;
    if (!verdicts.has(src) && complete && naturalWidth > 0) verdicts.set(src, isDarkOnClear(picture));
    picture.classList.toggle("on-paper", verdicts.get(src) ?? false);
  }
}

export function watchPictures(): void {
  document.addEventListener("load", layOnPaper, true);
  document.addEventListener("updated", layOnPaper);
  layOnPaper();
}
