import { expect, it } from "vitest";
import { Query } from "../../../src/games/dreamscape/query.js";
import { handoutOf } from "../../../src/games/dreamscape/views/handout.js";
import { Night } from "../../support/night.js";

it("leaves a hand off the TV while it is on its player's phone, and no other hand", () => {
  const night = new Night({ heroes: 2, cards: "tv" }).do({ type: "wound", damage: 1 }).pay();
  const activeWith = (onPhones) => handoutOf(new Query(night.state.dream, night.world.library), onPhones).active;
  expect(activeWith(["h1"])).toMatchObject({ hand: [], gaps: 0 });
  expect(activeWith(["h2"]).hand).toHaveLength(4);
  expect(activeWith(["h2"]).gaps).toBe(1);
});
