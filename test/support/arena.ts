import { Chance } from "../../src/engine/chance.js";
import { libraryOf } from "../../src/engine/editions.js";
import { arena } from "../../src/games/arena/index.js";
import { catalog } from "./catalog.js";

export const library = libraryOf(catalog.edition("arena"));
export const PLAYER = { seat: "arena", host: false };
export const ENEMY = { seat: "enemy", host: false };
export const END = { type: "end-turn" };
export const READY = { type: "ready" };

export function begun(setup = {}, seed = "test") {
  return arena.rules.begin(arena.rules.schemas.setup.parse(setup), { chance: Chance.seeded(seed), library }).state;
}

/** A bout in hand, whose real dice show what the test says. A die too many or too few is an error. */
class Sand {
  log = [];

  constructor(
    readonly ids,
    public state,
  ) {}

  play(command, ...dice) {
    const named = Object.entries(command).map(([key, value]) => [
      key,
      key === "piece" || key === "target" ? this.ids[value] : value,
    ]);
    const faces = dice.map(String);
    const chance = Chance.seeded("sand");
    chance.ask = ({ prompt }) => {
      if (faces.length === 0) throw new Error(`No die is left for: ${prompt}`);
      return faces.shift();
    };
    // The bot's turn is rolled by the laptop, and takes the test's dice too.
    const roll = chance.between.bind(chance);
    chance.between = (least, most) =>
      least === 1 && most === 6 && faces.length > 0 ? Number(faces.shift()) : roll(least, most);
    const parsed = arena.rules.schemas.command.parse(Object.fromEntries(named));
    ({ state: this.state, log: this.log } = arena.rules.play(this.state, parsed, { chance, library }));
    if (faces.length > 0) throw new Error(`${faces.length} dice were not rolled.`);
    return this;
  }

  move = (piece, to) => this.play({ type: "move", piece, to });
  attack = (piece, target, ...dice) => this.play({ type: "attack", piece, target }, ...dice);
  feint = (piece, target, ...dice) => this.play({ type: "feint", piece, target }, ...dice);
  spectacular = (target, ...dice) => this.play({ type: "spectacular", piece: "hero", target }, ...dice);
  cast = (spell, at = {}, ...dice) => this.play({ type: "cast", spell, ...at }, ...dice);

  pass(turns = 1) {
    for (let turn = 0; turn < turns; turn++) this.play(END);
    return this;
  }

  piece(name) {
    return this.state.position.pieces.find(({ id }) => id === this.ids[name]);
  }

  moves(wanted = {}, audience = "narrator") {
    const isWanted = ({ command }) =>
      Object.entries(wanted).every(([key, value]) => command[key] === (this.ids[value] ?? value));
    return arena.rules.moves(this.state, audience, library).filter(isWanted);
  }

  squaresOf(piece) {
    return this.moves({ type: "move", piece }).map(({ command }) => command.to);
  }

  /** Out of 36, as the move's label gives them. Undefined if it is not on offer. */
  odds(piece, target, type = "attack") {
    const [move] = this.moves({ type, piece, target });
    return move && Number(/\((\d+)\/36\)/.exec(move.label)[1]);
  }

  get view() {
    return arena.views.console(this.state, library);
  }

  get outcome() {
    return arena.rules.status(this.state, library).outcome;
  }

  get carry() {
    return Object.fromEntries(this.view.ending.carry);
  }
}

const FOLLOWERS = ["slave", "squire", "guide", "herbalist", "mercenary", "champion", "storm-giant"];

/**
 * The first turn of a bout with just these pieces, as `{ hero: "d4", wolf: "d5", wolf2: "a8" }`. The hero has
 * Strength 4, Craft 4, 4 Lives and no gear, unless `own` says otherwise. Followers came with them, but for Slaves.
 */
export function sand(squares, { spells = [], ...own } = {}, setup = {}) {
  const names = Object.keys(squares).filter((name) => name !== "hero" && name !== "emperor");
  const cardOf = (name) => name.replace(/\d$/, "");
  const cards = names.map(cardOf);
  const state = begun({
    enemy: "person",
    dice: "real",
    deck: "real",
    isEmperorMad: "emperor" in squares,
    own: { name: "Hero", strength: 4, craft: 4, ...own },
    followers: cards.filter((card) => FOLLOWERS.includes(card) && card !== "slave").map((card) => ({ card })),
    enemies: cards.filter((card) => !FOLLOWERS.includes(card)).map((card) => ({ card })),
    ...setup,
  });
  const spare = [...state.position.pieces];
  const ids = {};
  state.position.pieces = Object.entries(squares).map(([name, at]) => {
    const [piece] = spare.splice(
      spare.findIndex(({ card }) => (card ?? "hero") === cardOf(name)),
      1,
    );
    ids[name] = piece.id;
    return { ...piece, at };
  });
  return new Sand(ids, { ...state, hand: spells, stage: "fighting" });
}

/** Each state of a game in which `choose` picks every command. */
export function* statesOf(setup, seed, choose) {
  const world = { chance: Chance.seeded(seed), library };
  let step = arena.rules.begin(arena.rules.schemas.setup.parse(setup), world);
  for (let moves = 0; !arena.rules.status(step.state, library).over; moves++) {
    if (moves > 20_000) throw new Error(`Seed ${seed} never ended.`);
    yield step;
    step = arena.rules.play(step.state, choose(step.state), world);
  }
  yield step;
}
