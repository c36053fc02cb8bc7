import { andList, capitalised, compact } from "../util/english.js";
import { refuse } from "../util/refusal.js";

export function turnedInWords(setting: string, isOn: boolean | undefined): string | undefined {
  return isOn === undefined ? undefined : `turned ${setting} ${isOn ? "on" : "off"}`;
}

/** The log's line for a form of settings, any of which may be left alone. One that changes nothing is refused. */
export function settingsInWords(...changes: Parameters<typeof compact>): string {
  const made = compact(...changes);
  return made.length > 0 ? capitalised(andList(made)) : refuse("Give a setting to change.");
}
