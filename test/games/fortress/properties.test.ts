import { isDeepStrictEqual } from "node:util";
import { expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { fortress } from "../../../src/games/fortress/index.js";
import { Refusal } from "../../../src/util/refusal.js";
import { libraryWith, Quest, RELICS } from "../../support/fortress.js";

const library = libraryWith();
const CHAPTERS = ["garden", "crypt", "tower", "chamber"];
const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const MOST_COMMANDS = 1500;

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function overrideBy(chance) {
  const upTo = (most) => chance.between(1, most);
  return chance.pick([
    { type: "adjust", doom: upTo(12) },
    { type: "adjust", terror: upTo(12) },
    { type: "adjust", bram: upTo(9), fortitude: upTo(30) },
    { type: "correct", die: upTo(7) - 1, value: upTo(6) },
    { type: "place", column: upTo(7), row: upTo(7), level: chance.pick([1, 1, 2, 3]) },
    { type: "give", relic: chance.pick(RELICS) },
    { type: "take", relic: chance.pick(RELICS) },
    { type: "settings", dice: chance.pick(["real", "rolled"]) },
    { type: "say", text: "Hush." },
    { type: "put-back" },
  ]);
}

/** Keeps its own account of the floor and the doors, from the commands and the paths walked. */
class Referee {
  left = new Set();
  destroyed = new Set();
  opened = new Set();
  declared = new Set();
  powers = new Set();

  constructor(map, { chapter, crosses }) {
    this.map = map;
    if (chapter === "chamber") this.destroyed = new Set(crosses);
  }

  spaceAt(address) {
    const [column, row, level = 1] = address.split(",").map(Number);
    return ((level - 1) * this.map.height + row - 1) * this.map.width + column - 1;
  }

  beside(space, way) {
    const { width, height } = this.map;
    const [column, row] = [(space % width) + STEPS[way][0], (Math.floor(space / width) % height) + STEPS[way][1]];
    return column >= 0 && column < width && row >= 0 && row < height
      ? space + STEPS[way][0] + STEPS[way][1] * width
      : -1;
  }

  sideBetween(one, other) {
    return 2 * Math.min(one, other) + (Math.abs(one - other) === 1 ? 0 : 1);
  }

  /** What is wrong with going from one space to the next on foot. */
  faultOfStep(from, to, powers) {
    const { spaces = [], walls = [], doors = [] } = this.map;
    if (spaces[from]?.feature === "teleporter" && isDeepStrictEqual(spaces[from], spaces[to])) return undefined;
    if (!Object.keys(STEPS).some((way) => this.beside(from, way) === to)) return "skips a space";
    const side = this.sideBetween(from, to);
    const isBarred = walls.includes(side) || (doors.includes(side) && !this.opened.has(side));
    return isBarred && !powers.has("belt") ? "passes a barrier" : undefined;
  }

  watch(command, before, { position: after, lastPath }) {
    const { type, relic, way, space } = command;
    if (type === "use" || type === "reflect") this.declared.add(relic);
    if (type === "door") this.opened.add(this.sideBetween(before.at, this.beside(before.at, way)));
    if (type === "knock") this.opened.add(this.sideBetween(this.spaceAt(space), this.beside(this.spaceAt(space), way)));
    if (type === "aim" && before.wielding.power === "gem") this.destroyed.delete(this.spaceAt(space));
    if (type === "end-round" && ["garden", "crypt"].includes(before.chapter)) {
      const target = { feature: before.chapter === "garden" ? "relic" : "stone", number: before.doom };
      const doomed = this.map.spaces.findIndex((each) => isDeepStrictEqual(each, target));
      if (before.ground[doomed] === ".") this.destroyed.add(doomed);
    }
    if (lastPath === this.lastPath || lastPath.length === 0) return [];
    if (type === "move") [this.powers, this.declared] = [this.declared, new Set()];
    const powers = type === "move" || type === "turn" ? this.powers : new Set();
    const path = lastPath.slice(type === "turn" ? this.lastPath.length - 1 : 0);
    this.lastPath = lastPath;

    const faults = [(path[0] !== before.at || path.at(-1) !== after.at) && "is not the hero's path"];
    for (const [place, to] of path.slice(1).entries()) {
      this.left.add(path[place]);
      if (type !== "orb" && type !== "aim") faults.push(this.faultOfStep(path[place], to, powers));
      faults.push(this.destroyed.has(to) && "enters a blocked space");
      faults.push(this.left.has(to) && !powers.has("feather") && "enters a crumbled space");
    }
    faults.push(!after.stride && this.left.has(after.at) && "ends on a crumbled space");
    return faults.filter(Boolean);
  }
}

/** Plays at random from the start of one chapter, and gives the kinds of command that it used. */
function playOut(seed, { relics = [], hasOverrides = false }) {
  const chance = Chance.seeded(`${seed}`);
  const quest = new Quest(library, {}, `${seed}`).give(...relics);
  while (quest.position.chapter !== CHAPTERS[seed % 4]) quest.play({ type: "skip" });
  if (seed % 4 === 3) quest.play({ type: "adjust", fortitude: 40 });
  const played = (command) => fortress.rules.play(frozen(quest.state), frozen(command), { chance, library }).state;
  const used = new Set();
  let referee = null;
  for (let count = 0; !quest.status.over; count++) {
    const commands = quest.moves.map(({ command }) => command);
    const where = `seed ${seed}, command ${count}`;
    expect(count < MOST_COMMANDS && commands.length > 0, where).toBe(true);
    if (chance.between(1, 8) === 1) {
      for (const command of commands)
        expect(played(fortress.rules.schemas.command.parse(command)), where).not.toBe(quest.state);
      expect(
        quest.view.play.choices.length > 0 || quest.view.play.onwards !== null || quest.usable.length > 0,
        where,
      ).toBe(true);
    }

    const isOverride = hasOverrides && chance.between(1, 4) === 1;
    const command = isOverride ? overrideBy(chance) : chance.pick(commands);
    const before = quest.position;
    if (quest.state.stage === "story") referee = new Referee(quest.map, before);
    try {
      quest.state = played(command);
    } catch (error) {
      if (!isOverride || !(error instanceof Refusal)) throw error;
    }
    used.add(command.type);
    expect(fortress.rules.schemas.state.safeParse(quest.state).error, where).toBeUndefined();
    const cards = [...quest.held, ...quest.position.deck];
    expect(new Set(cards).size, where).toBe(cards.length);
    if (!hasOverrides && quest.state.stage !== "story")
      expect(referee.watch(command, before, quest.state), where).toEqual([]);
  }
  expect([quest.moves, typeof quest.status.outcome]).toEqual([[], "string"]);
  return [...used];
}

it.each([
  ["with no relics", 48, {}, ["move", "door", "orb", "end-round", "use"]],
  ["with every relic", 20, { relics: RELICS }, ["turn", "hop", "aim", "knock", "reflect", "turn-over", "step"]],
  ["with some relics", 24, { relics: ["necklace", "feather", "belt", "rod", "gem"] }, ["turn", "trade", "aim"]],
  ["with overrides mixed in", 28, { relics: RELICS.slice(0, 8), hasOverrides: true }, ["place", "roll", "turn"]],
])(
  "random play %s always has a move and ends; every offered move is accepted, keeps off blocked spaces, and changes no argument",
  (_, games, options, expected) => {
    const used = Array.from({ length: games }, (_, seed) => playOut(seed, options)).flat();
    expect([...new Set(used)]).toEqual(expect.arrayContaining(expected));
  },
);
