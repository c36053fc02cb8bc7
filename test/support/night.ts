import { Chance } from "../../src/engine/chance.js";
import { libraryOf } from "../../src/engine/editions.js";
import { dreamscape } from "../../src/games/dreamscape/index.js";
import { checked } from "../../src/util/input.js";
import { catalog } from "./catalog.js";

const matches = (text, wanted) =>
  wanted instanceof RegExp ? wanted.test(text) : text.toLowerCase().includes(wanted.toLowerCase());

/** Every ability 5, five cards, no magic, and a past that tests can look for. */
export const PLAIN_HERO = {
  name: "Ada",
  past: {
    place: "the salt mill",
    friend: "Benno",
    rival: "Cressida",
    keepsake: "a glass bead",
    foes: "the Reeve, Black Tam",
    crime: "stealing a goose",
  },
};

/** A game played through the real rules and the real ink, the way a Narrator would play it. */
export class Night {
  log = [];

  constructor({
    hero = {},
    seed = "test",
    earlier,
    edition = catalog.edition("dreamscape"),
    published = true,
    ...setup
  } = {}) {
    this.world = { chance: Chance.seeded(seed), library: libraryOf(edition) };
    const full = checked(
      dreamscape.rules.schemas.setup,
      { heroes: [{ ...PLAIN_HERO, ...hero }], ...setup },
      "the set-up",
    );
    this.state = dreamscape.rules.begin(full, this.world, earlier).state;
    if (published) this.#knowFirstShapes(edition.content.manifest);
    this.do({ type: "begin" });
  }

  /** Every site and creature will have its first shape, which is the published one. */
  #knowFirstShapes({ sites, creatures }) {
    const firsts = Object.entries({ site: sites, creature: creatures }).flatMap(([what, entries]) =>
      Object.entries(entries).flatMap(([id, { shapes, shapesBy }]) =>
        Object.keys(shapesBy ? {} : shapes)
          .slice(0, 1)
          .map((shape) => [`${what} ${id}`, shape]),
      ),
    );
    for (const hero of this.state.dream.heroes) hero.shapes = { ...Object.fromEntries(firsts), ...hero.shapes };
  }

  do(command) {
    const step = dreamscape.rules.play(
      this.state,
      checked(dreamscape.rules.schemas.command, command, "the command"),
      this.world,
    );
    this.state = step.state;
    this.log.push(...step.log);
    return this;
  }

  goto(site, value = 1) {
    return this.do({ type: "goto", site, value });
  }

  /** Makes the one move whose label holds these words. */
  pick(label) {
    const found = this.moves.filter((move) => matches(move.label, label));
    if (found.length !== 1) throw new Error(`${found.length} moves match ${label}: ${this.labels.join(" | ")}`);
    return this.do(found[0].command);
  }

  offers(label) {
    return this.labels.some((each) => matches(each, label));
  }

  /** Settles the waiting action with no card, as the Narrator may. */
  rule(outcome) {
    return this.do({ type: "decree", outcome });
  }

  try(label, outcome) {
    return this.pick(label).rule(outcome);
  }

  give(item, count = 1, brittle = false) {
    return this.do({ type: "give", item, count, brittle });
  }

  /** Gives the hero exactly this hand, and puts these cards on top of the pile. All 82 are still there. */
  stack(hand, top = []) {
    this.state = structuredClone(this.state);
    const { dream } = this.state;
    const wanted = [...hand, ...top];
    const spare = [...this.hero.hand, ...dream.deck.pile].filter((card) => !wanted.includes(card));
    this.hero.hand = hand;
    for (const other of dream.heroes.filter((each) => each !== this.hero)) {
      other.hand = other.hand.map((card) => (wanted.includes(card) ? spare.pop() : card));
    }
    dream.deck = { pile: [...top, ...spare], discards: dream.deck.discards.filter((card) => !wanted.includes(card)) };
    return this;
  }

  /** Plays this card, first slipping it into the hand if it is not there. The hand keeps its size. */
  play(card) {
    if (!this.hero.hand.includes(card)) this.stack([card, ...this.hero.hand.slice(1)]);
    return this.do({ type: "play", card });
  }

  /** Pays the waiting wound as cheaply as it can be paid. */
  pay() {
    return this.do(this.view.prompt.cheapest.command);
  }

  /** Lets the hero off the waiting wound. */
  waive() {
    return this.do({ type: "waive" });
  }

  get moves() {
    return dreamscape.rules.moves(this.state, "narrator", this.world.library);
  }

  get labels() {
    return this.moves.map(({ label }) => label);
  }

  get view() {
    return dreamscape.views.console(this.state, this.world.library);
  }

  get handout() {
    return dreamscape.views.handout(this.state, this.world.library);
  }

  get status() {
    return dreamscape.rules.status(this.state, this.world.library);
  }

  get hero() {
    return this.state.dream.heroes.find(({ id }) => id === this.state.dream.spotlight);
  }

  get scene() {
    return this.state.dream.scenes.find(({ heroes }) => heroes.includes(this.hero.id));
  }

  /** The site and its arrival value: "road 5". */
  get at() {
    return `${this.scene.site} ${this.scene.value}`;
  }

  /** The action that waits for a card: "average Presence (Spirit)". */
  get action() {
    return this.view.prompt.action?.name;
  }

  get target() {
    return this.view.prompt.action?.target;
  }

  /** What the waiting card is for: "Defend against the cat". */
  get deed() {
    return this.view.prompt.heading;
  }

  get owed() {
    return this.scene.agenda[0]?.kind === "wound" ? this.scene.agenda[0].owed : 0;
  }

  get isLeaving() {
    return this.scene.agenda[0]?.kind === "leave";
  }

  get isFighting() {
    return this.scene.fight !== null;
  }

  /** What is on the TV, as one text. */
  get aloud() {
    return this.handout.aloud.join(" ");
  }

  get notes() {
    return this.view.notes.join(" ");
  }

  /** The hero's true bonuses and penalties to actions, added up. */
  get modifier() {
    return this.hero.boons.reduce((sum, { actions }) => sum + actions, 0);
  }

  count(item) {
    return this.hero.gear.filter(({ id }) => id === item).reduce((sum, { count }) => sum + count, 0);
  }

  score(ability) {
    return this.view.hero.abilities.find(({ id }) => id === ability).score;
  }
}

/** A hero who has just come to this site on this value. */
export function at(site, value = 1, options = {}) {
  return new Night(options).goto(site, value);
}
