import type { Drawn } from "../../../studio/answers.js";
import type { ReviewRequest } from "../../../studio/requests.js";

export function placeInAddress(): Pick<ReviewRequest, "view" | "file" | "entry"> {
  const address = new URLSearchParams(location.hash.slice(1));
  return { view: address.get("view") ?? "text", file: address.get("file") ?? "", entry: address.get("entry") ?? "" };
}

/** What the author is looking at, and how far they have rehearsed. */
export const wanted: ReviewRequest = {
  ...placeInAddress(),
  scene: null,
  picks: {},
  steps: [],
};

/** What the server last drew. */
export const drawn: Drawn = { version: "" };

/** So that a reload comes back to the same place, and Back to the one before. */
export function keepInAddress(isStep = false): void {
  const { view, file, entry } = wanted;
  const hash = `#${new URLSearchParams({ view, file, entry })}`;
  if (location.hash !== hash) history[isStep ? "pushState" : "replaceState"](null, "", hash);
}
