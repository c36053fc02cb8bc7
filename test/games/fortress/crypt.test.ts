import { expect, it } from "vitest";
import { crypt, libraryWith, Quest } from "../../support/fortress.js";

it("Bram destroys the untaken Lore Stone that matches Doom, and its space is blocked", () => {
  const quest = crypt(". s4 @ s3 .", { doom: 3 }).wait().roll();
  expect(quest.ways(0)).toEqual(["west"]);
  expect(quest.move(0, "west").wait().position.stones).toEqual([4]);
});

it("relics are safe from Bram, whatever the Doom", () => {
  const quest = crypt("@ r . .", { boxes: 20 });
  for (let round = 0; round < 12; round++) quest.wait();
  expect(quest.roll().move(0, "east").held).toHaveLength(1);
});

it.each([
  [3, []],
  [4, [2]],
  [6, [2]],
  [7, []],
])("lock 4-6 opens only to a stone in its range: stone %i", (stone, openLocks) => {
  expect(crypt(`@ s${stone} L2 . .`).roll([3]).move(0, "east").position).toMatchObject({ openLocks, stones: [stone] });
});

it("House: a lock opens to a move that ends on it", () => {
  expect(crypt("@ s1 L1 .").roll([2]).move(0, "east").position.openLocks).toEqual([1]);
});

it("a lock crossed without a stone crumbles still locked, and the Feather finds it empty", () => {
  const quest = crypt(". @ L1 s1", { relics: ["feather"] })
    .roll([2, 3])
    .move(0, "east");
  expect(quest.use("feather").move(1, "west").position).toMatchObject({ stones: [1], openLocks: [] });
});

it("the fourth lock, in any order, ends the chapter at once, and the stones are kept", () => {
  const quest = crypt("@ s1 s4 s7 s10 L4 L2 L1 L3 s2 ^ .").roll([6, 1, 4]).move(0, "east").move(1, "east");
  expect(quest.position.chapter).toBe("crypt");
  expect(quest.move(2, "east").position).toMatchObject({ chapter: "tower", stones: [1, 4, 7, 10] });
});

it("House: the move that opens the fourth lock needs a clear way only as far as the lock", () => {
  const quest = crypt("@ s1 s4 s7 s10 L1 L2 L3 L4 | .").roll([6, 6]);
  expect(quest.move(0, "east").move(1, "east").position.chapter).toBe("tower");
});

it("a map played by itself ends with its chapter", () => {
  const quest = new Quest(libraryWith({ crypt: "@ s1 s4 s7 s10 L1 L2 L3 L4" }), { practice: "crypt", dice: "real" });
  expect(quest.play({ type: "continue" }, [9]).position.doom).toBe(9);
  expect(quest.roll([4, 4]).move(0, "east").move(1, "east").status).toMatchObject({ over: true, outcome: "map won" });
});
