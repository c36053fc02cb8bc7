import { expect, it } from "vitest";
import { COMBAT, garden, tower } from "../../support/fortress.js";

it("die 6 with Luck 4 is a move of 10 or of 2", () => {
  const start = () => garden("@ . . . . . . . . . . .").roll([6], { luck: 4 });
  expect(start().move(0, "east", { luck: "add" }).at).toBe("11,1");
  expect(start().move(0, "east", { luck: "take" }).at).toBe("3,1");
});

it("die 2 between walls: west takes the relic, east ticks Terror, and nothing else is legal", () => {
  const start = () => garden(". . . . . / . . ._ . . / . r5 @_ ^ . / . . . . . / . . . . .").roll([2]);
  expect(start().ways(0)).toEqual(["east", "west"]);
  const [west, east] = [start().move(0, "west"), start().move(0, "east")];
  expect([west.held.length, west.position.terror]).toEqual([1, 0]);
  expect([east.held.length, east.position.terror]).toEqual([0, 1]);
});

it("die 6 with teleporter A four spaces south: four south, the jump, then one in any direction", () => {
  const quest = garden("@ . . . . / . . . . . / . . . tA . / . . . . . / tA . . . .").roll([6]);
  expect(quest.ways(0)).toEqual(["south north", "south east", "south south", "south west"]);
  expect(quest.move(0, "south west").at).toBe("3,3");
});

it("unused dice 5 and 2 with Doom 8 put an X on (3,8), (8,3), (7,8) or (8,7)", () => {
  const quest = tower("@ . . . .", { doom: 8 }).roll([5, 2, 1, 1]).move(2, "east").move(3, "east").move(COMBAT, "east");
  expect(quest.offered("end-round").map(({ cross }) => cross)).toEqual(["3,8", "8,3", "7,8", "8,7"]);
});
