import { Chance } from "../../src/engine/chance.js";
import { libraryOf } from "../../src/engine/editions.js";
import { tomb } from "../../src/games/tomb/index.js";
import { catalog } from "./catalog.js";

export const GAME = "dwarven-tomb";
export const library = libraryOf(catalog.edition(GAME));

/** One game, played straight through the rules. Ann is p1, Bob p2 and Cat p3. */
export class Party {
  log = [];

  constructor(setup = {}, seed = "test", books = library) {
    this.library = books;
    this.chance = Chance.seeded(seed);
    this.#take(tomb.rules.begin(tomb.rules.schemas.setup.parse(setup), { chance: this.chance, library: books }));
  }

  #take({ state, log }) {
    this.state = state;
    this.log.push(...log);
  }

  do(...commands) {
    const world = { chance: this.chance, library: this.library };
    for (const command of commands)
      this.#take(tomb.rules.play(this.state, tomb.rules.schemas.command.parse(command), world));
    return this;
  }

  /** Plays a command that asks for a real die, which shows this. */
  withDie(die, command) {
    this.do({ type: "settings", dice: "real" });
    const chance = new Chance(this.chance.state, [String(die)]);
    this.#take(
      tomb.rules.play(this.state, tomb.rules.schemas.command.parse(command), { chance, library: this.library }),
    );
    return this;
  }

  roll(die, who = "p1") {
    return this.do({ type: "roll", who, die });
  }

  /** Readies one of Ann's Specials, and declares it. */
  declare(special, ally = undefined) {
    return this.do(
      { type: "special", who: "p1", special, state: "ready" },
      { type: "declare", who: "p1", special, ...(ally && { ally }) },
    );
  }

  spendAll() {
    return this.do(...this.ann.specials.map(({ id }) => ({ type: "special", who: "p1", special: id, state: "used" })));
  }

  moves(audience = "narrator") {
    return tomb.rules.moves(this.state, audience, this.library).map(({ command }) => command);
  }

  get ann() {
    return this.state.players[0].character;
  }

  get bob() {
    return this.state.players[1].character;
  }

  get status() {
    return tomb.rules.status(this.state, this.library);
  }

  get view() {
    return tomb.views.console(this.state, this.library);
  }

  get tv() {
    return tomb.views.handout(this.state, this.library);
  }
}

/** Ann, Bob and Cat in the gift shop, where nothing is dangerous, with the door behind them. */
export function atPeace(ann = {}, setup = {}) {
  const make = (who, name, more) => ({ type: "make", who, name, calling: "hero", ...more });
  return new Party({ names: ["A", "B", "C"], ...setup }).do(
    make("p1", "Ann", { ...(ann.ability && { calling: "rascal" }), ...ann }),
    make("p2", "Bob"),
    make("p3", "Cat"),
    { type: "begin" },
    { type: "settle" },
    { type: "go", room: "gift-shop" },
  );
}

/** A monster of challenge 3, with 20 hit points. */
export const inFight = (ann, setup) => atPeace(ann, setup).do({ type: "monster", challenge: 3, hp: 20 });
export const inTrap = (ann) => atPeace(ann).do({ type: "trap", challenge: 4 });

/** Any override at all, whether or not it makes sense just now. */
export function randomOverride(chance, { state, view }) {
  const { id: who, character } = chance.pick(state.players);
  const amount = chance.between(1, 5);
  const special = chance.pick(character?.specials ?? [{ id: "none" }]).id;
  return chance.pick([
    { type: "trick", who, challenge: amount },
    { type: "trick", who, written: chance.pick([...view.tricks, { id: "none" }]).id },
    { type: "trick", who },
    { type: chance.pick(["hurt", "heal"]), who, amount },
    { type: chance.pick(["mark", "excuse", "restore-abilities", "dismiss", "flee", "back-out"]), who },
    { type: "nudge", who, by: amount - 3 },
    { type: "wound", amount },
    { type: chance.pick(["settle", "monster", "trap", "join"]) },
    { type: "sheet", who, [chance.pick(["hp", "most", "arrows", "marks"])]: amount },
    { type: "special", who, special, state: chance.pick(["ready", "ready", "used", "waiting"]) },
    { type: "goto", room: chance.pick(view.rooms)[0] },
    { type: "settings", [chance.pick(["marks", "rascally"])]: amount > 1 },
  ]);
}
