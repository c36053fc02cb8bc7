// What drifts, flickers and falls over a picture. Each is drawn from the time alone, so nothing is kept between frames.
import type { Motion } from "../../../engine/sounds.js";

export interface Frame {
  pen: CanvasRenderingContext2D;
  width: number;
  height: number;
  seconds: number;
  /** Its place in the picture, in pixels. */
  x: number;
  y: number;
}

/** The same number between 0 and 1, each time that it is asked of one particle's one trait. */
function scatter(particle: number, trait: number): number {
  const wave = Math.sin(particle * 127.1 + trait * 311.7) * 43_758.5453;
  return wave - Math.floor(wave);
}

const spots = new Map<string, HTMLCanvasElement>();

/** A soft spot of light. Stretching a ready one is far quicker than filling a gradient. */
function spot(
  { pen }: Frame,
  colour: string,
  alpha: number,
  x: number,
  y: number,
  across: number,
  down = across,
): void {
  let image = spots.get(colour);
  if (!image) {
    image = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
    const own = image.getContext("2d") as CanvasRenderingContext2D;
    const gradient = own.createRadialGradient(32, 32, 0, 32, 32, 32);
    for (const stop of [0, 0.2, 0.4, 0.6, 0.8, 1])
      gradient.addColorStop(stop, `rgba(${colour},${(1 - stop ** 1.5) ** 3})`);
    own.fillStyle = gradient;
    own.fillRect(0, 0, 64, 64);
    spots.set(colour, image);
  }
  pen.globalAlpha = Math.max(0, alpha);
  pen.drawImage(image, x - across, y - down, 2 * across, 2 * down);
}

function times(count: number, draw: (trait: (which: number) => number) => void): void {
  for (let particle = 1; particle <= count; particle++) draw((which) => scatter(particle, which));
}

/** Goes from 0 to 1 and round again, at about so many laps a second. */
function lap({ seconds }: Frame, trait: (which: number) => number, speed: number): number {
  return (trait(1) + seconds * speed * (0.6 + 0.8 * trait(2))) % 1;
}

function falling(frame: Frame, colour: string, count: number, speed: number, size: number): void {
  times(count, (trait) => {
    const sway = Math.sin(frame.seconds * (0.5 + trait(4)) + 9 * trait(5));
    const [x, y] = [(trait(3) + 0.02 * sway) * frame.width, (1.1 * lap(frame, trait, speed) - 0.05) * frame.height];
    const radius = size * (0.6 + trait(2));
    spot(frame, colour, 0.75, x, y, radius, radius * (size > 3 ? 0.35 + 0.3 * Math.abs(sway) : 1));
  });
}

export const LAYERS: Record<Motion, (frame: Frame) => void> = {
  mist: (frame) =>
    times(4, (trait) => {
      const [x, y] = [(1.8 * lap(frame, trait, 0.011) - 0.4) * frame.width, (0.5 + 0.35 * trait(3)) * frame.height];
      spot(frame, "200,212,235", 0.16, x, y, 0.4 * frame.width, (0.1 + 0.08 * trait(4)) * frame.height);
    }),
  flame(frame) {
    const { seconds, x, y, height } = frame;
    const gutter =
      0.5 * Math.sin(seconds * 2.3 + x) + 0.3 * Math.sin(seconds * 5.9) + 0.2 * Math.sin(seconds * 11.3 + y);
    spot(frame, "255,170,70", 0.2 + 0.11 * gutter, x + gutter, y, (0.19 + 0.015 * gutter) * height);
  },
  glow: (frame) =>
    spot(frame, "255,244,214", 0.1 + 0.09 * Math.sin(frame.seconds * 0.7), frame.x, frame.y, 0.3 * frame.height),
  water: (frame) =>
    times(16, (trait) => {
      const along = lap(frame, trait, 0.3);
      const [x, y] = [
        frame.x + (0.2 * (trait(3) - 0.5) + 0.02 * along) * frame.width,
        frame.y + 0.09 * (trait(4) - 0.5) * frame.height,
      ];
      spot(frame, "225,240,255", 0.55 * Math.sin(Math.PI * along), x, y, 6 + 8 * trait(5), 1.2);
    }),
  rain: (frame) =>
    times(60, (trait) =>
      spot(frame, "205,220,245", 0.4, trait(3) * frame.width, lap(frame, trait, 1.1) * frame.height, 0.9, 13),
    ),
  snow: (frame) => falling(frame, "255,255,255", 45, 0.06, 2.4),
  leaves: (frame) => falling(frame, "205,170,80", 7, 0.05, 5),
  motes: (frame) =>
    times(16, (trait) => {
      const rise = lap(frame, trait, 0.05);
      const x = (trait(3) + 0.015 * Math.sin(frame.seconds * 0.4 + 9 * trait(5))) * frame.width;
      spot(
        frame,
        "255,236,180",
        0.6 * Math.sin(Math.PI * rise),
        x,
        (0.3 + 0.6 * trait(4) - 0.2 * rise) * frame.height,
        2 + 1.5 * trait(6),
      );
    }),
  stars: (frame) =>
    times(22, (trait) =>
      spot(
        frame,
        "235,240,255",
        0.8 * Math.sin(Math.PI * lap(frame, trait, 0.2)) ** 2,
        trait(3) * frame.width,
        0.3 * trait(4) * frame.height,
        2,
      ),
    ),
};
