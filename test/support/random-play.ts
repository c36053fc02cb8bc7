import { Chance } from "../../src/engine/chance.js";
import { ABILITIES } from "../../src/games/dreamscape/rules/abilities.js";
import { DIFFICULTIES } from "../../src/games/dreamscape/rules/actions.js";
import { STRIKES } from "../../src/games/dreamscape/rules/combat.js";
import { RANGES } from "../../src/games/dreamscape/rules/ranges.js";

const OUTCOMES = ["success", "failure", "mishap"];

/** Any override at all, with no thought for whether it makes sense just now. Some will be refused. */
function randomOverride(chance, { stock, tabs, hero, waiting, shapes }) {
  const idOf = (list) => chance.pick(list)?.id ?? "none";
  const creature = chance.between(0, 1);
  const goto = () => ({ type: "goto", site: idOf(stock.names.site), value: chance.between(1, 10) });
  return chance.pick([
    goto,
    goto,
    goto,
    () => ({ type: "call", difficulty: chance.pick(DIFFICULTIES), ability: chance.pick(ABILITIES) }),
    () => ({ type: "adjust", difficulty: chance.pick(DIFFICULTIES), trumpBonus: true }),
    () => ({ type: "decree", outcome: chance.pick(OUTCOMES) }),
    () => ({ type: "overrule", outcome: chance.pick(OUTCOMES) }),
    () => ({ type: chance.pick(["secret-card", "drift", "calm", "waive", "add-hero", "epilogue"]) }),
    () => ({ type: "bonus", amount: chance.between(-3, 3), lasts: chance.pick(["action", "site", "journey"]) }),
    () => ({ type: "wound", damage: chance.between(1, 25) }),
    () => ({ type: "heal", cards: chance.between(1, 3) }),
    () => ({ type: "lose", ability: chance.pick(ABILITIES), points: 1 }),
    () => ({ type: "give", item: idOf(stock.items), count: chance.between(1, 5), brittle: chance.between(0, 3) === 0 }),
    () => ({ type: "take", item: hero.gear[0]?.id ?? "cup" }),
    () => ({ type: "sheet", sheet: { handSize: chance.between(1, 9), codes: { reason: "A" } } }),
    () => ({ type: "sit-out", hero: idOf(tabs), out: chance.between(0, 2) === 0 }),
    () => ({ type: "summon", kind: idOf(stock.names.creature) }),
    () => ({ type: "change", creature, damage: chance.between(0, 8), presence: chance.pick(["shown", "gone"]) }),
    () => ({ type: "fight", creature, opening: chance.pick(["even", "hero", "sneaking", "certain"]) }),
    () => ({ type: "range", range: chance.pick(RANGES) }),
    () => ({ type: "strike", creature, strike: chance.pick(STRIKES) }),
    () => ({ type: "rename", what: "creature", id: idOf(stock.names.creature), name: "Old Tom" }),
    () => {
      const { knocks, witnesses, questions } = waiting;
      const details = questions.map(({ id }) => ({ command: { type: "dress", hero: id, text: "A red glove" } }));
      const moves = [...knocks, ...witnesses].flatMap((each) => each.moves);
      return chance.pick([...moves, ...details, { command: goto() }]).command;
    },
    () => {
      const { kind, shapes: others = ["none"] } = chance.pick([...shapes, {}]);
      return { type: "reshape", shape: chance.pick(others), ...(kind && { kind }) };
    },
    () => ({ type: "say", text: "The lights flicker." }),
    () => chance.pick([{ type: "dawn" }, { type: "end", ending: idOf(stock.endings) }, goto(), goto()]),
  ])();
}

/** Gives a move three times in four, and otherwise an override. */
export function randomNarrator(seed) {
  const chance = Chance.seeded(`narrator ${seed}`);
  return (moves, view) =>
    moves.length > 0 && chance.between(0, 3) > 0
      ? { command: chance.pick(moves).command, offered: true }
      : { command: randomOverride(chance, view), offered: false };
}
