// Keeps the picture on the TV moving a little, on a small canvas that lies over it.
import type { Motion } from "../../../engine/sounds.js";
import { one } from "../dom.js";
import { moodNow, wantsLessMotion } from "../mood.js";
import { LAYERS } from "./layers.js";

/** A TV with no graphics chip must redraw its whole screen for each frame, so there are as few as will do. */
const FRAMES_A_SECOND = { slow: 4, quick: 10 };
const SLOW: readonly string[] = ["mist", "glow", "motes", "stars"] satisfies Motion[];
const WIDTH = 640;
/** What makes the canvas lie just where the picture does, however a game has placed it. */
const PLACING = [
  "position",
  "z-index",
  "left",
  "top",
  "width",
  "height",
  "translate",
  "transform",
  "object-fit",
  "object-position",
  "opacity",
  "mask-image",
  "-webkit-mask-image",
  "mask-composite",
];

const canvas = Object.assign(document.createElement("canvas"), { id: "motion", width: WIDTH, ariaHidden: "true" });
let layers: string[][] = [];
let timer: number | undefined;

function draw(): void {
  const pen = canvas.getContext("2d");
  if (!pen || document.hidden) return;
  const { width, height } = canvas;
  pen.clearRect(0, 0, width, height);
  for (const [name, across = "50", down = "70"] of layers) {
    const [x, y] = [(Number(across) * width) / 100, (Number(down) * height) / 100];
    LAYERS[name as Motion]?.({ pen, width, height, seconds: performance.now() / 1000, x, y });
  }
}

function place(): void {
  const picture = one<HTMLImageElement>("img.backdrop");
  layers = picture && !wantsLessMotion() ? moodNow().motion.map((layer) => layer.split(" ")) : [];
  clearInterval(timer);
  if (!picture || layers.length === 0) {
    canvas.remove();
    return;
  }
  const style = getComputedStyle(picture);
  for (const name of PLACING) canvas.style.setProperty(name, style.getPropertyValue(name));
  const height = Math.round(WIDTH * Math.min(2, picture.naturalHeight / picture.naturalWidth || 9 / 16));
  if (canvas.height !== height) canvas.height = height;
  picture.after(canvas);
  const pace = layers.every(([name = ""]) => SLOW.includes(name)) ? "slow" : "quick";
  timer = setInterval(draw, 1000 / FRAMES_A_SECOND[pace]);
  // Or the last scene's mist would linger over this one.
  setTimeout(draw);
}

export function watchScenery(): void {
  // Measuring the picture waits until the words are up.
  const placeSoon = (): void => void requestAnimationFrame(place);
  document.addEventListener("updated", placeSoon);
  document.addEventListener("load", placeSoon, true);
  addEventListener("resize", placeSoon);
  matchMedia("(prefers-reduced-motion: reduce)").addListener(placeSoon);
  placeSoon();
}
