import { all } from "./dom.js";

// Dark lines on a transparent picture are invisible on the dark TV, so such a picture gets a paper-coloured
// background. A picture with light lines does not.

const SAMPLE_SIDE = 64;
const OPAQUE = 255;
/** A picture with a smaller transparent share than this counts as opaque. */
const LEAST_TRANSPARENT = 0.05;

const isDarkBySource = new Map<string, boolean>();

function isDarkOnTransparent(picture: HTMLImageElement): boolean {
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
  return cover < (1 - LEAST_TRANSPARENT) * SAMPLE_SIDE ** 2 && light <= cover / 2;
}

function markDarkPictures(): void {
  for (const picture of all<HTMLImageElement>("img.own-picture, img.backdrop, .plate img")) {
    const { src, complete, naturalWidth } = picture;
    if (!isDarkBySource.has(src) && complete && naturalWidth > 0) isDarkBySource.set(src, isDarkOnTransparent(picture));
    picture.classList.toggle("on-paper", isDarkBySource.get(src) ?? false);
  }
}

export function watchPictures(): void {
  document.addEventListener("load", markDarkPictures, true);
  document.addEventListener("updated", markDarkPictures);
  markDarkPictures();
}
