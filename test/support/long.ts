import { it } from "vitest";

// `npm test` runs a seeded slice of each sweep, and `npm run test:long` the whole.

const IS_LONG = import.meta.env.MODE === "long";

export const sized = (slice, whole) => (IS_LONG ? whole : slice);

/** The first few cases of a sweep, or all of them. */
export const sliceOf = (cases, count = 1) => sized(cases.slice(0, count), cases);

/** For a test that cannot be made smaller, such as a whole game in the browser. */
export const itLong = it.runIf(IS_LONG);
