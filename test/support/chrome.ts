import { findChrome } from "./find-chrome.mjs";

export const chromePath = findChrome();

/** Vitest runs this once, before any test. */
export function setup() {
  if (chromePath) return;
  const missing = "No Chrome or Chromium was found. Install one, or set CHROME_PATH to it.";
  if (process.env.DREAMSCAPE_REQUIRE_BROWSER) throw new Error(missing);
  console.warn(`\n${missing} The browser tests will be skipped; all the others will run.\n`);
}
