import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { merged } from "../../src/util/merge-text.js";
import { ownPageAt, setDesk } from "../support/seats.js";
import { serve } from "../support/server.js";

describe("two edits of one note", () => {
  it.each([
    ["one", "one two", "one three", "one two three"],
    ["", "Hello", "World", "Hello World"],
    ["one t", "one t three", "one two", "one two three"],
    ["a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"],
    ["owes the bard", "owes bard", "owes the old bard", "owes old bard"],
    ["keep this", "", "keep this safe", " safe"],
    ["a red hat", "a blue hat", "a pink hat", "a blue pink hat"],
    ["hi 😀", "hi 😁", "hi 😀!", "hi 😁!"],
    ["one", "one three two", "one three", "one three two"],
    ["one", "one three", "one three four", "one three four"],
  ])("of %j, to %j and to %j, make %j", (original, theirs, mine, expected) => {
    expect(merged(original, theirs, mine)).toBe(expected);
  });

  it("keep each word that either added, once, and drop each that either removed", () => {
    const fate = fc.constantFrom("keep", "remove", "add");
    const check = (fates) => {
      const edited = (side) =>
        fates.flatMap(
          (pair, place) =>
            ({ keep: [`w${place}w`], remove: [], add: [`w${place}w`, `${"ab"[side]}${place}${"ab"[side]}`] })[
              pair[side]
            ],
        );
      const [theirs, mine] = [edited(0), edited(1)];
      const original = fates.map((_, place) => `w${place}w`);
      const wanted = new Set(
        [...theirs, ...mine].filter((word) => word[0] !== "w" || (theirs.includes(word) && mine.includes(word))),
      );
      const text = (words) => words.map((word) => ` ${word}`).join("");
      expect(merged(text(original), text(theirs), text(mine)).split(" ").filter(Boolean).sort()).toEqual(
        [...wanted].sort(),
      );
    };
    const pairs = fc.tuple(fate, fate);
    fc.assert(fc.property(fc.array(pairs, { maxLength: 8 }), check), { seed: 13, numRuns: 500 });
  });
});

describe("a note sent to the desk", () => {
  async function desk() {
    const server = await serve();
    const table = await server.create();
    const read = async () => /id="note-table-too"[^>]*>([^<]*)</.exec(await ownPageAt(server, table.links.console))[1];
    return { server, table, read, write: (note) => setDesk(server, table, { note }) };
  }

  it("stays as it was typed, and replaces the last unless it says what it was edited from", async () => {
    const { read, write } = await desk();
    await write({ text: "old" });
    await write({ text: "  one\t" });
    expect(await read()).toBe("  one\t");
    await write({ text: "  one\ttwo" });
    await write({ from: "  one\t", text: "none  one\t" });
    expect(await read()).toBe("none  one\ttwo");
  });

  it("is made once however often it is sent, even after another's edit and a restart", async () => {
    const { server, read, write } = await desk();
    const edit = { from: "", text: "Buy rope", save: { writer: "laptop", count: 1 } };
    await write(edit);
    await write({ from: "Buy rope", text: "Sell hats" });
    await server.restart();
    await write(edit);
    expect(await read()).toBe("Sell hats");
  });

  it("is refused, and the other kept, if together they are too long", async () => {
    const { server, table, read, write } = await desk();
    await write({ text: "a".repeat(15_000) });
    const note = { from: "", text: "b".repeat(15_000) };
    const { body } = await server.post(`/api/tables/${table.id}/desk`, { note }).expect(413);
    expect(body.error.message).toContain("20,000");
    expect(await read()).toBe("a".repeat(15_000));
  });
});

it("saves an edit to the longest note, in a script of three bytes a character", async () => {
  const server = await serve();
  const table = await server.create();
  const from = "夢".repeat(19_999);
  await setDesk(server, table, { note: { text: from } });
  await setDesk(server, table, { note: { from, text: `${from}醒` } });
  expect(await ownPageAt(server, table.links.console)).toContain("夢醒");
});
