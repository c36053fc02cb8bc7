import { describe, expect, it } from "vitest";
import { inFight, Party } from "../../support/tomb.js";

describe("setting out while someone is still choosing", () => {
  const waiting = () => new Party({ names: ["A", "B"] }).do({ type: "make", who: "p1" });

  it("can leave them to finish, and they roll in the first room", () => {
    const party = waiting();
    expect(party.view.unmade).toEqual(["B"]);
    expect(party.do({ type: "begin", unmade: "later" }).bob).toBeNull();
    expect(party.do({ type: "make", who: "p2", name: "Bob" }).roll(6, "p2").bob.name).toBe("Bob");
  });

  it("needs one character", () => {
    expect(() => new Party({ names: ["A"] }).do({ type: "begin", unmade: "later" })).toThrow("Nobody has a character");
  });

  it("still takes their own character in place of a random one", () => {
    const party = waiting().do({ type: "begin" }, { type: "make", who: "p2", name: "Bob" });
    expect(party.bob).toMatchObject({ name: "Bob", standing: "alive" });
  });

  it.each([{ type: "roll", who: "p2", die: 6 }, { type: "hurt", who: "p2", amount: 1 }, { type: "settle" }])(
    "takes no other after $type",
    (command) => {
      expect(() => waiting().do({ type: "begin" }, command, { type: "make", who: "p2" })).toThrow("still alive");
    },
  );
});

describe("leaving and joining again", () => {
  const BACK = [
    { type: "dismiss", who: "p3" },
    { type: "join", name: "c" },
  ];

  it("gives a player their character as it was, their marks, and no second roll", () => {
    const party = inFight().do({ type: "mark", who: "p3" }).roll(1, "p3");
    expect(party.do(...BACK).state.players[2]).toMatchObject({ marks: 1, character: { name: "Cat", hp: 4 } });
    expect(party.moves({ seat: "p4" })).toEqual([]);
    expect(party.roll(4).roll(4, "p2").moves({ seat: "p4" })).toEqual([{ type: "roll", who: "p4" }]);
  });

  it("raises nobody", () => {
    const party = inFight().do({ type: "hurt", who: "p3", amount: 6 }, ...BACK);
    expect(party.state.players[2].character.standing).toBe("dead");
  });
});

it.each([[[{ type: "goto", room: "throne" }, { type: "settle" }]], [[{ type: "concede" }]]])(
  "promises no next room once the game is over",
  (ending) => {
    const party = inFight().do(...ending.slice(0, -1), { type: "hurt", who: "p1", amount: 6 });
    expect(party.do({ type: "make", who: "p1" }).tv.party[0].doing).toBe("joins next room");
    expect(JSON.stringify(party.do(ending.at(-1)).tv)).not.toContain("next room");
  },
);
