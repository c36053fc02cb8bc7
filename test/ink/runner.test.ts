import { describe, expect, it } from "vitest";
import { compileInk } from "../../src/ink/compile.js";
import { Runner } from "../../src/ink/runner.js";
import { Refusal } from "../../src/util/refusal.js";

const YARD = `EXTERNAL ring()
EXTERNAL rung()
VAR count = 0
> A yard. {RANDOM(1, 1000000)}
-> hub
=== hub ===
+ [Ring the bell, rung {rung()} times # action: easy Strength]
    > You pull the rope.
    ~ ring()
    > Crows go up.
    -> hub
=== spin ===
~ count++
-> spin
=== chatter ===
> And another thing.
-> chatter
=== burrow ===
-> burrow ->
-> hub
=== recur ===
~ deeper()
-> hub
=== function deeper() ===
~ return deeper()
=== recite(lines) ===
{ lines == 0: -> hub }
> A verse.
-> recite(lines - 1)
`;

/** Each call tells the same story a little further, and gives the lines and the effects in their order. */
function yard() {
  const runner = new Runner("yard.ink", compileInk("yard.ink", { "yard.ink": YARD }), {
    queries: { rung: (heard) => heard.filter((line) => line === "(bell)").length },
    effects: { ring: (heard) => void heard.push("(bell)") },
  });
  return (from, go) => {
    const heard = [];
    return { ...runner.run(heard, { from, go, onLine: (line) => heard.push(line) }), heard };
  };
}

describe("telling a story", () => {
  it("stops at the next choice, whose tag can be read before it is made", () => {
    expect(yard()({ seed: 1 }).choices).toMatchObject([
      { label: "Ring the bell, rung 0 times", tags: ["action: easy Strength"] },
    ]);
  });

  it("goes on from a save in another process, and runs an effect once, in its turn", () => {
    const { saved } = yard()({ seed: 1 });
    expect(yard()({ saved }, { choice: 0 }).heard).toEqual(["> You pull the rope.", "(bell)", "> Crows go up."]);
  });

  it("tells the same from the same seed, whatever was told in between", () => {
    const tell = yard();
    const first = tell({ seed: 1 });
    expect(tell({ seed: 101 }).heard).not.toEqual(first.heard);
    expect(tell({ seed: 1 })).toEqual(first);
  });

  it.each([
    ["loops in silence", "spin"],
    ["prints for ever", "chatter"],
    ["tunnels into itself", "burrow"],
    ["calls a function without end", "recur"],
  ])("stops a story that %s with a refusal, and still runs it afterwards", (_, knot) => {
    const tell = yard();
    const { saved } = tell({ seed: 1 });
    const before = tell({ saved }, { choice: 0 });
    const endless = () => tell({ saved }, { knot });
    expect(endless).toThrow(Refusal);
    expect(endless).toThrow(/^yard\.ink.*\d+ (steps|lines).*endless loop/);
    expect(tell({ saved }, { choice: 0 })).toEqual(before);
  });

  it("allows a long passage in one move, but not 10,001 lines", () => {
    const tell = yard();
    expect(tell({ seed: 1 }, { knot: "recite", args: [1100] }).heard).toHaveLength(1100);
    expect(() => tell({ seed: 1 }, { knot: "recite", args: [10_001] })).toThrow(/10,?000 lines|200,?000 steps/);
  });
});
