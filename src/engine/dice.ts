import type { Chance } from "./chance.js";
import type { Pad, Question } from "./questions.js";

type Asked = Pick<Question, "prompt" | "seat"> & Partial<Question>;

/** Along the keyboard's top row. */
const KEYS = "1234567890-=";

/** Whether the laptop rolls, or the table does and someone types it in. */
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

/** A six-sided die, which the laptop rolls unless the table uses real dice. */
export function rollDie(chance: Chance, dice: (typeof DICE)[number], asked: Asked): number {
  return dice === "real" ? askDie(chance, 6, asked) : chance.between(1, 6);
}

/** Asks what a real die shows. `showing` is whatever has been typed in for this roll already. */
export function askDie(chance: Chance, sides: number, asked: Asked): number {
  return Number(chance.ask({ showing: [], doubtful: [], pad: padFor(sides), ...asked }));
}
