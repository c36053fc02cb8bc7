import type { Drawn } from "../../../studio/answers.js";
import type { ReviewRequest } from "../../../studio/requests.js";

const address = new URLSearchParams(location.hash.slice(1));

/** What the author is looking at, and how far they have rehearsed. */
export const wanted: ReviewRequest = {
  view: address.get("view") ?? "text",
  file: address.get("file") ?? "",
  entry: address.get("entry") ?? "",
  scene: null,
  picks: {},
  steps: [],
};

/** What the server last drew. */
export const drawn: Drawn = { version: "" };

/** So that a reload comes back to the same place. */
export function keepInAddress(): void {
  const { view, file, entry } = wanted;
  const hash = `#${new URLSearchParams({ view, file, entry })}`;
  if (location.hash !== hash) history.replaceState(null, "", hash);
}
