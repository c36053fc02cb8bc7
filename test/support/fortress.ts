import { isDeepStrictEqual } from "node:util";
import { Chance } from "../../src/engine/chance.js";
import { libraryOf } from "../../src/engine/editions.js";
import { readGrid } from "../../src/games/fortress/content/maps/grid.js";
import { fortress } from "../../src/games/fortress/index.js";
import { Refusal } from "../../src/util/refusal.js";
import { catalog } from "./catalog.js";

// A sketch is a level in short: "@ . | ^ / . D . K" is two rows. Between spaces, | is a wall and D a door. After a
// space, _ is a wall to its south and = a door. A list of sketches is a tower.

function levelOf(sketch) {
  const rows = sketch.split("/").map((row) => [...row.matchAll(/([^\s_=]+)([_=]?)(?: +([|D])(?= ))?/g)]);
  const edge = `${"+---".repeat(rows[0].length)}+`;
  const spaces = (row) => row.map(([, mark, , east = " "]) => (mark.length < 3 ? ` ${mark}` : mark).padEnd(3) + east);
  const sides = (row) => row.map(([, , south]) => `+${{ _: "---", "=": "-D-", "": "   " }[south]}`);
  const lines = rows.flatMap((row) => [`|${spaces(row).join("").slice(0, -1)}|`, `${sides(row).join("")}+`]);
  return [edge, ...lines.slice(0, -1), edge];
}

/** A .map file, whose first level begins on line 4. */
export function mapFile(chapter, sketch, name = `Test ${chapter}`) {
  const levels = [sketch].flat().map((level) => levelOf(level).join("\n"));
  return `name: ${name}\nchapter: ${chapter}\n\n${levels.join("\n\n")}\n`;
}

/** Small, but with all that `check` asks for. */
export const SKETCHES = {
  garden: `o1 r1 .  G   .  ^  o2 / .  tA .  o3_ .  r2 . / o4 .  ^  .   . | .  o5 / G  .  r3 @   o6 .  tB /
           o7 .  . | .  r4 .  o8 / tB ._ .  o9  .  tA . / o10 r5 . o11 ^  .  o12`,
  crypt: `s1 .  L1 .  s2 . o1 / .  tA .  ^_ . D r  . / s4 . | .  L2 .  .  s5 / o2 .  .  @  .= .  o3 /
          s7 .  L3 . | ^  .  s8 / .  r  .= .  .  tA . / s10 o4 . L4 o5 s11 o6`,
  tower: [
    "@ . M . K / . ^ ._ . . / o1 . r D . o2 / . M . . . / @ . . . tA",
    "tA . . M . / . K . | . . / o3 . r .= o4 / . ^ . . M / . . . . tB",
    "tB . M . . / . . . D . K / o5 ._ r . o6 / . M . ^ . / . . . . >",
  ],
};

/** It is read as any map is, but need not have all that its chapter needs. */
function mapOf(chapter, sketch, terror) {
  const grids = [];
  for (const level of [sketch].flat()) {
    const lines = levelOf(level).map((text, place) => ({ number: place + 1, text }));
    const complain = (line, message) => {
      throw new Error(`Line ${line} of the sketch: ${message}`);
    };
    grids.push(readGrid(lines, chapter, grids.length * (grids[0]?.spaces.length ?? 0), complain));
  }
  const [{ width, height }] = grids;
  const [spaces, walls, doors] = ["spaces", "walls", "doors"].map((part) => grids.flatMap((grid) => grid[part]));
  const locks = chapter === "crypt" ? [1, 4, 7, 10].map((from) => ({ from, to: from + 2 })) : [];
  return { name: `Test ${chapter}`, chapter, isTutorial: false, terror, locks, width, height, spaces, walls, doors };
}

/** The shipped relics, titles and story, with these maps, and numbers that no tuning will change. */
export function libraryWith(sketches = {}, boxes = 12) {
  const ours = catalog.edition("fortress-of-terror");
  const house = {
    ...ours.content.house,
    bram: { base: 40, monster: -2, stone: -1 },
    hero: { base: 0, monster: 1, stone: 1 },
    sections: [
      [1, 2, 3, 4],
      [12, 9, 8, 5],
      [11, 10, 7, 6],
    ],
  };
  const maps = Object.entries({ ...SKETCHES, ...sketches }).map(([id, sketch]) => [id, mapOf(id, sketch, boxes)]);
  return libraryOf({ ...ours, content: { ...ours.content, house, maps: Object.fromEntries(maps) } });
}

export const RELICS = [
  ...["necklace", "feather", "boots", "mirror", "ring", "boomerang", "belt", "scarf", "gem", "cloak", "gloves"],
  ...["charm", "knock", "rod", "dagger", "hood", "sword"],
];

/** Places in the pool, from the tower on. The Movement dice are 0 to 3. */
export const [COMBAT, ORB] = [4, 5];

/** `ways` is "south", or "south east" through a teleporter. */
export function move(die, ways = "", more = {}) {
  return { type: "move", die, ways: ways.split(" ").filter(Boolean), ...more };
}

export const END = { type: "end-round" };

/** A campaign, played through the game's own contract. */
export class Quest {
  constructor(library = libraryWith(), setup = {}, seed = "test") {
    this.library = library;
    this.chance = Chance.seeded(seed);
    this.state = fortress.rules.begin(fortress.rules.schemas.setup.parse(setup), {
      chance: this.chance,
      library,
    }).state;
  }

  /** `faces` are what the real dice show. */
  play(command, faces = []) {
    const chance = new Chance(this.chance.state, faces.map(String));
    const world = { chance, library: this.library };
    ({ state: this.state, log: this.log } = fortress.rules.play(
      this.state,
      fortress.rules.schemas.command.parse(command),
      world,
    ));
    return this;
  }

  /** Any die not given shows 1, so that Luck can always make a move of 0. */
  roll(movement = [], { combat = 1, orb = 1, luck = 1, doom = 1 } = {}) {
    const { chapter, round } = this.position;
    const others = { garden: [], crypt: [orb] }[chapter] ?? [combat, orb];
    const first = chapter === "chamber" && round > 1 ? [doom] : [];
    return this.play({ type: "roll" }, [...first, ...[...movement, 1, 1, 1, 1].slice(0, 4), ...others, luck]);
  }

  move(die, ways, more) {
    return this.play(move(die, ways, more));
  }

  use(...relics) {
    for (const relic of relics) this.play({ type: "use", relic });
    return this;
  }

  give(...relics) {
    for (const relic of relics) this.play({ type: "give", relic });
    return this;
  }

  aim(space) {
    return this.play({ type: "aim", space });
  }

  hop(length, ways) {
    return this.play({ type: "hop", length, ways: ways.split(" ") });
  }

  /** Sets the scene, where playing up to it would be long. */
  given(changes) {
    this.state = { ...this.state, position: { ...this.position, ...changes } };
    return this;
  }

  /** Ends the round as if three dice had been spent on the spot. */
  wait() {
    if (this.position.dice.length === 0) this.roll();
    return this.given({ activated: 3 }).play(this.offered("end-round")[0]);
  }

  get position() {
    return this.state.position;
  }

  get moves() {
    return fortress.rules.moves(this.state, "narrator", this.library);
  }

  get view() {
    return fortress.views.console(this.state, this.library);
  }

  get status() {
    return fortress.rules.status(this.state, this.library);
  }

  get map() {
    return this.library.latest().content.maps[this.position.chapter] ?? { width: 12, height: 12 };
  }

  /** "3,1" is column 3 of row 1, and "3,1,2" is on level 2. */
  get at() {
    const [{ width, height, spaces = [] }, { at }] = [this.map, this.position];
    const place = [at % width, Math.floor(at / width) % height, Math.floor(at / width / height)];
    return place
      .slice(0, spaces.length > width * height ? 3 : 2)
      .map((each) => each + 1)
      .join();
  }

  get faces() {
    return this.position.dice.map(({ value }) => value);
  }

  get held() {
    return this.position.relics.map(({ id }) => id);
  }

  get usable() {
    return this.offered("use").map(({ relic }) => relic);
  }

  get aims() {
    return this.offered("aim").map(({ space }) => space);
  }

  offered(type) {
    return this.moves.map(({ command }) => command).filter((command) => command.type === type);
  }

  ways(die, luck = undefined) {
    return this.offered("move")
      .filter((command) => command.die === die && command.luck === luck)
      .map(({ ways }) => ways.join(" "));
  }

  warning(command) {
    return this.view.play.choices.find((choice) => isDeepStrictEqual(choice.command, command)).warning;
  }

  /** Why it is refused. */
  why(command) {
    try {
      this.play(command);
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
    throw new Error(`${JSON.stringify(command)} was accepted.`);
  }
}

function questIn(chapter, sketch, { doom = 1, boxes = 12, relics = [], maps = {}, kept = {} } = {}) {
  const quest = new Quest(libraryWith({ ...maps, ...(sketch && { [chapter]: sketch }) }, boxes), { dice: "real" });
  quest.given(kept);
  while (quest.position.chapter !== chapter) quest.play({ type: "skip" });
  return quest
    .play({ type: "continue" }, [doom])
    .play({ type: "adjust", doom })
    .give(...relics);
}

// Each is a campaign with real dice, about to roll for that chapter's first round.
export const garden = (sketch, options) => questIn("garden", sketch, options);
export const crypt = (sketch, options) => questIn("crypt", sketch, options);
export const tower = (sketch, options) => questIn("tower", sketch, options);

/** Before a start is picked. Each X is [column, row]. */
export function chamberWith(crosses, options = {}) {
  const kept = { crosses: crosses.map(([column, row]) => (row - 1) * 12 + column - 1) };
  return questIn("chamber", null, { ...options, kept });
}

/** With the hero in the top left corner, which is in section 1. */
export function chamber({ crosses = [], bram = 30, fortitude = 50, ...options } = {}) {
  return chamberWith(crosses, options).play({ type: "adjust", bram, fortitude }).play({ type: "start", space: "1,1" });
}
