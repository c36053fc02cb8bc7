// How the TV shows a move. Its words are up already, and stay where they are.
import { CUE_GAP, type GameEvent } from "../../../engine/sounds.js";
import { all } from "../dom.js";
import { wantsLessMotion } from "../mood.js";

type Move = [selector: string, frames: Keyframe[], milliseconds: number];

const TURNED: Keyframe[] = [{ transform: "perspective(40em) rotateY(90deg) translateY(-12%)" }, { transform: "none" }];
const SHAKEN: Keyframe[] = [0, -0.5, 0.4, -0.25, 0.1, 0].map((by) => ({
  transform: `translateX(${by}%) scale(1.012)`,
}));
const FLUSH: Keyframe[] = [{ opacity: 0 }, { opacity: 1, offset: 0.15 }, { opacity: 0 }];

const MOVES: Partial<Record<GameEvent, Move>> = {
  card: [".played .card:first-child, .ways", TURNED, 350],
  trump: [".played .card", TURNED, 350],
  dice: [
    ".die",
    [
      { transform: "translateY(-70%) rotate(-160deg)" },
      { transform: "rotate(14deg)", offset: 0.6 },
      { transform: "translateY(-12%)", offset: 0.8 },
      { transform: "none" },
    ],
    450,
  ],
  blow: ["img.backdrop", SHAKEN, 300],
  wound: ["#wounded", FLUSH, 900],
  heal: ["#healed", FLUSH, 1400],
};

/** One after another, in time with their sounds. */
export function showCues(cues: readonly string[]): void {
  if (wantsLessMotion() || !("animate" in document.body)) return;
  for (const [place, cue] of cues.entries()) {
    const [selector, frames, duration] = MOVES[cue as GameEvent] ?? [];
    if (!selector || !frames) continue;
    // The cues of a trump chain are in the order of its cards.
    for (const element of cue === "trump" ? all(selector).slice(place, place + 1) : all(selector))
      element.animate(frames, { duration, delay: 1000 * CUE_GAP * place, easing: "ease-out", fill: "backwards" });
  }
}
