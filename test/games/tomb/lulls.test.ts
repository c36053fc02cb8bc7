import { expect, it } from "vitest";
import { inFight, Party } from "../../support/tomb.js";

const ANN = { good: ["inflict", "heal", "clever", "shrug"] };

it("keeps a declared Special ready if the fight ends first, and does not spend it on the next trap", () => {
  const party = inFight(ANN).declare("inflict").do({ type: "settle" }, { type: "go", room: "beards" }).roll(6);
  expect(party.ann.specials[0]).toMatchObject({ id: "inflict", state: "ready" });
});

it("lets a replacement in at once if the party has gone on while it was being made", () => {
  const party = inFight().do(
    { type: "hurt", who: "p1", amount: 6 },
    { type: "settle" },
    { type: "go", room: "grudges" },
    { type: "make", who: "p1" },
  );
  expect(party.moves({ seat: "p1" })).toContainEqual({ type: "roll", who: "p1" });
});

it("offers the Narrator the usual rulings on a written trick that has no effect of its own", () => {
  const party = new Party().do({ type: "begin" }, { type: "trick", who: "p1", written: "knock" }).roll(2);
  expect(party.view.rulings[0].answers.map(({ label }) => label)).toEqual([
    "Gets them past",
    "Gets everyone past",
    "+1 next roll",
  ]);
});

it.each([
  [1, "2 against 3: a miss, lose 1"],
  [2, "3 against 3: a Special to ready"],
  [4, "5 against 3: a hit, deal 2"],
])("says what keeping a %i would do, before marks are spent", (die, means) => {
  const party = inFight(ANN, { marks: true }).do({ type: "sheet", who: "p1", marks: 4 }).declare("clever").roll(die);
  expect(party.view.hands[0].errands[0].means).toBe(means);
});

it("lists a Special for an ally once, with the allies beside it", () => {
  const { toggles, favours } = inFight(ANN).do({ type: "special", who: "p1", special: "heal", state: "ready" }).view
    .hands[0];
  expect(toggles).toEqual([]);
  expect(favours).toMatchObject([
    { name: "Heal an ally 1", allies: [{ label: "Bob", command: { ally: "p2" } }, { label: "Cat" }] },
  ]);
});
