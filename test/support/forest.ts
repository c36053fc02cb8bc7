import { Chance } from "../../src/engine/chance.js";
import { libraryOf } from "../../src/engine/editions.js";
import { forest } from "../../src/games/forest/index.js";
import { checked } from "../../src/util/input.js";
import { cardNeeding, plainEdition } from "./plain-forest.js";

export const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Edda", "Finn"];

const RANKS = ["Fair", "Good", "Great", "Epic"];

/** A game played through the real rules and real ink: the plain book's, unless another edition is given. */
export class Trek {
  constructor({ seed = "test", edition = plainEdition(), library = libraryOf(edition), ...setup } = {}) {
    this.world = { chance: Chance.seeded(seed), library };
    const { state, log } = forest.rules.begin(checked(forest.rules.schemas.setup, setup, "the set-up"), this.world);
    Object.assign(this, { state, log });
  }

  do(command) {
    const step = forest.rules.play(
      this.state,
      checked(forest.rules.schemas.command, command, "the command"),
      this.world,
    );
    // A plain error, so that a broken state never passes for a Refusal.
    this.state = forest.rules.schemas.state.parse(step.state);
    this.log.push(...step.log);
    return this;
  }

  continue() {
    return this.do({ type: "continue" });
  }

  // Setting a scene up, by the Narrator's overrides.

  withLife(lives) {
    for (const [character, life] of Object.entries(lives)) this.do({ type: "life", character, life });
    return this;
  }

  /** These characters fall, and their players choose to linger. */
  withShades(...characters) {
    for (const id of characters) this.withLife({ [id]: 0 }).do({ type: "linger", player: this.character(id).player });
    return this;
  }

  withStatus(character, status) {
    return this.do({ type: "status", character, status });
  }

  give(...loot) {
    for (const each of loot) this.do({ type: "give", loot: each });
    return this;
  }

  /** Turns up this card next, or puts it in the place of the one that is being faced. */
  meet(encounter) {
    const isBetween = this.phase === null || this.phase === "settled";
    this.do({ type: "replace", encounter });
    return isBetween ? this.continue() : this;
  }

  /** Meets a card of the plain book that shows this skill, and needs this rank. */
  needing(need, skill) {
    return this.meet(cardNeeding(need, skill));
  }

  // Playing it.

  /** Commits the party, and reads the opening paragraph. */
  attempt(character, skill) {
    return this.do({ type: "attempt", character, skill });
  }

  /** Reads both paragraphs. The result then waits, if anyone can answer it. */
  try(character, skill) {
    return this.attempt(character, skill).continue();
  }

  /** Lets the result stand, if it is still waiting. */
  stand() {
    return this.phase === "result" ? this.continue() : this;
  }

  /** A whole encounter with this need, in which nobody uses anything. */
  face(character, skill, need) {
    return this.needing(need, skill).try(character, skill).stand();
  }

  counter(counter) {
    return this.do({ type: "counter", with: counter });
  }

  sing() {
    return this.do({ type: "ballad", on: true });
  }

  wearMask() {
    return this.do({ type: "mask", on: true });
  }

  /** What all the Shades have agreed. */
  bet(skill, haunt) {
    return this.do({ type: "bet", skill, haunt });
  }

  // Looking at it.

  /** The commands among someone's moves: the Narrator's, or those of `{ seat, host }`. */
  commands(audience = "narrator") {
    return forest.rules.moves(this.state, audience, this.world.library).map(({ command }) => command);
  }

  /** The Narrator's moves of one type. */
  offered(type) {
    return this.commands().filter((command) => command.type === type);
  }

  offers(type) {
    return this.offered(type).length > 0;
  }

  /** What can be played against the result that is waiting. */
  get answers() {
    return [...this.offered("counter"), ...this.offered("second-sight")].map((each) => each.with ?? each.type);
  }

  character(id) {
    return this.state.party.find((character) => character.id === id);
  }

  /** The phone of whoever plays this character. */
  seat(character, host = false) {
    return { seat: this.character(character).player, host };
  }

  fateOf(character) {
    return this.state.players.find(({ id }) => id === this.character(character).player).fate;
  }

  usesOf(character) {
    return this.character(character).uses;
  }

  get lives() {
    return Object.fromEntries(this.state.party.map(({ id, life }) => [id, life]));
  }

  /** Of those who hold one. */
  get statuses() {
    return Object.fromEntries(this.state.party.flatMap(({ id, status }) => (status ? [[id, status.id]] : [])));
  }

  get loot() {
    return this.state.loot;
  }

  get phase() {
    return this.state.encounter?.phase ?? null;
  }

  /** The rank at which the party has committed: "Great". */
  get rank() {
    return RANKS[this.state.encounter.attempt.rank - 1];
  }

  /** How the card that the party stands on turned out. */
  get mark() {
    return this.state.cards[this.state.turned - 1].mark;
  }

  get cardsAhead() {
    return this.state.cards.slice(this.state.turned).map(({ encounter }) => encounter);
  }

  get view() {
    return forest.views.console(this.state, this.world.library);
  }

  get handout() {
    return forest.views.handout(this.state, this.world.library);
  }

  phone(seat) {
    return forest.views.seat(this.state, seat, this.world.library);
  }

  get status() {
    return forest.rules.status(this.state, this.world.library);
  }

  /** What is on the TV, as one text. */
  get aloud() {
    return this.handout.aloud.join(" ");
  }
}

/** A named player for each entry. "warrior" takes the first ability, "warrior:bodyguard" that one, "a b" two characters. */
export function playersOf(entries) {
  return entries.map((entry, index) => ({
    name: NAMES[index],
    characters: entry.split(" ").map((pick) => {
      const [character, ability] = pick.split(":");
      return { character, ability };
    }),
  }));
}

/** These players at the start of a path of nine cards or more, empty-handed. */
export function partyOf(entries, options = {}) {
  return new Trek({ players: playersOf(entries), quest: "fever", difficulty: "hard", ...options })
    .continue()
    .do({ type: "lose", loot: "potion" });
}
