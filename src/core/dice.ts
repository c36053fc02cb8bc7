import type { Chance } from "./chance.js";
import type { Pad } from "./questions.js";

/** Along the keyboard's top row. */
const KEYS = "1234567890-=";

/** Whether the laptop rolls, or the table does and the Narrator types it in. */
export const DICE = ["rolled", "real"] as const;

export function diceInWords(dice: (typeof DICE)[number]): string {
  return dice === "real" ? "took up real dice" : "put the real dice away";
}

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, face) => face + 1);
}

function padFor(sides: number): Pad {
  const faces = facesOf(sides).map(String);
  return {
    parts: [faces.map((face, place) => ({ value: face, label: face, key: KEYS.charAt(place) }))],
    names: Object.fromEntries(faces.map((face) => [face, face])),
  };
}

/** Asks what a real die shows. `showing` is whatever has been typed in for this roll already. */
export function askDie(chance: Chance, sides: number, prompt: string, showing: readonly string[] = []): number {
  return Number(chance.ask({ prompt, showing: [...showing], pad: padFor(sides), doubtful: [] }));
}
