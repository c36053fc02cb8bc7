import { capitalised } from "../../../util/english.js";
import type { Skill } from "./skills.js";

export const STATUSES = {
  focused: { skill: "care", step: 1 },
  mighty: { skill: "force", step: 1 },
  sly: { skill: "guile", step: 1 },
  energetic: { skill: "speed", step: 1 },
  sharp: { skill: "wits", step: 1 },
  dashing: { skill: "style", step: 1 },
  reckless: { skill: "care", step: -1 },
  weakened: { skill: "force", step: -1 },
  exposed: { skill: "guile", step: -1 },
  sluggish: { skill: "speed", step: -1 },
  confused: { skill: "wits", step: -1 },
  dishevelled: { skill: "style", step: -1 },
} as const satisfies Record<string, { skill: Skill; step: 1 | -1 }>;
export type Status = keyof typeof STATUSES;
export const STATUS_IDS = Object.keys(STATUSES) as Status[];

export function isBad(status: Status): boolean {
  return STATUSES[status].step < 0;
}

export function statusFor(skill: Skill, step: 1 | -1): Status {
  return STATUS_IDS.find((id) => STATUSES[id].skill === skill && STATUSES[id].step === step) as Status;
}

/** "Sluggish (speed down)" */
export function statusInWords(status: Status): string {
  return `${capitalised(status)} (${STATUSES[status].skill} ${isBad(status) ? "down" : "up"})`;
}
