import { expect, it } from "vitest";
import { RunCache } from "../../src/ink/run-cache.js";

/** Asks for two numbers, and for a third only if the second is large. */
function summing() {
  const cache = new RunCache();
  return (...answers) => {
    const seen = { asked: [], ran: false };
    const answer = (request) => answers[seen.asked.push(request) - 1];
    const sum = cache.run("start", answer, (ask) => {
      seen.ran = true;
      const [first, second] = [ask("a"), ask("b")];
      return first + second + (second > 5 ? ask("c") : 0);
    });
    return { sum, ...seen };
  };
}

it("replays a run whose answers are the same, and still asks everything", () => {
  const run = summing();
  run(1, 2);
  expect(run(1, 2)).toEqual({ sum: 3, asked: ["a", "b"], ran: false });
});

it("runs again from a new answer, and asks nothing twice", () => {
  const run = summing();
  run(1, 2);
  expect(run(1, 9, 100)).toEqual({ sum: 110, asked: ["a", "b", "c"], ran: true });
  expect([run(1, 2).sum, run(1, 9, 100).ran]).toEqual([3, false]);
});
