import type { Chance } from "../../engine/chance.js";
import type { Handlers } from "../../engine/commands.js";
import type { Log } from "../../engine/log.js";
import type { Cue } from "../../engine/log-entry.js";
import { type Line, notesIn, readAloud } from "../../engine/story-lines.js";
import type { World } from "../../engine/world.js";
import { uncapitalised } from "../../util/english.js";
import { chronicle, markShown, markTold, type Outset, outsetOf } from "./commands/chronicle.js";
import type { Command } from "./commands/schema.js";
import type { Reader } from "./commands/story/reader.js";
import { mark } from "./content/marks.js";
import { conditionOf } from "./queries/hero.js";
import { takeTelling } from "./queries/memory.js";
import { filledIn, siteTitle } from "./queries/names.js";
import { apparentKind, backdropAt, portraitOf } from "./queries/shapes.js";
import { taskOf } from "./queries/tasks.js";
import { Query } from "./query.js";
import type { Card } from "./rules/cards.js";
import type { Cards } from "./rules/deck.js";
import type { Condition, Dream, Held, Hero, Scene, Task } from "./state.js";

export type HandlersFor<Type extends Command["type"]> = Handlers<Turn, Command, Type>;

/**
 * One scene's part in one command, which may pass from hero to hero. It works on a private copy of the dream, which is
 * dropped on a refusal. Every scene that the command touches shares its log.
 */
export class Turn extends Query {
  declare hero: Hero;
  readonly chance: Chance;
  /** The Narrator has asked to see this hero of the party, who cannot act just now. */
  looksAt: Hero | undefined;
  played: Scene["played"] = null;
  readonly turnedUp: Card[] = [];
  /** The scene's choices came from ink after the last change, and need no refreshing. */
  choicesAreFresh = false;
  /** If the story starts a fight now, it is the hero's doing. */
  heroStruckFirst = false;
  /** What broke in the action that is being settled. */
  broken: Held[] = [];
  /** An action has been given its outcome. */
  hasSettled = false;
  /** What is said leaves the scene's notes where they are. */
  keepsNotes = false;
  /** It takes the lines of whichever story is running. */
  reader: Reader | undefined;
  /** How the players know a hero who is out of the spotlight, whatever this turn goes on to do to them. */
  readonly #seen: Condition | undefined;
  #outset: Outset | undefined;
  #lines: Line[] = [];
  #sums: string[] = [];
  #addressed: Hero | undefined;

  constructor(
    dream: Dream,
    readonly world: World,
    readonly log: Log,
    heroId?: string,
  ) {
    super(dream, world.library, heroId);
    this.chance = world.chance;
    // An overruled result is laid over the dream field by field, so an empty chronicle has to be there to replace a full one.
    dream.chronicle ??= [];
    const isPlaced = dream.scenes.some(({ heroes }) => heroes.includes(this.hero.id));
    this.#seen = isPlaced && !this.#hasSpotlight ? conditionOf(this.hero) : undefined;
    this.#outset = isPlaced ? outsetOf(this) : undefined;
  }

  for(heroId: string): Turn {
    return new Turn(this.dream, this.world, this.log, heroId);
  }

  /** The story's choices may depend on who acts. */
  passTo(hero: Hero): void {
    if (hero !== this.hero) this.choicesAreFresh = false;
    this.hero = hero;
  }

  /** Does something as each of these heroes of the scene. */
  asEach(heroes: readonly Hero[], act: (hero: Hero) => void): void {
    const own = this.hero;
    for (const hero of heroes) {
      this.hero = hero;
      act(hero);
    }
    this.hero = own;
  }

  get cards(): Cards {
    const { id: seat, name, hand } = this.hero;
    return { deck: this.dream.deck, hand, holder: { name, seat, purpose: taskOf(this.dream, seat) } };
  }

  set cards({ deck, hand }: Cards) {
    this.dream.deck = deck;
    this.hero.hand = hand;
  }

  /** Lays a card, and the trumps that it turned up, where everyone can see them. */
  turnUp(card: Card, flips: readonly Card[] = []): void {
    this.played = { card, flips, by: this.hero.id };
    this.turnedUp.push(card, ...flips);
    // The player knows which card has left their hand.
    if (this.#seen) this.#seen.hand = this.hero.hand;
  }

  /** Puts tasks ahead of all that is waiting. They are this hero's, unless they name another. */
  next(...tasks: Task[]): void {
    this.scene.agenda.unshift(
      ...(this.dream.together ? tasks.map((task) => ({ hero: this.hero.id, ...task })) : tasks),
    );
  }

  /** Whether the table is listening to this hero's scene. */
  get isOnStage(): boolean {
    return this.dream.stage === "dream" && this.#hasSpotlight;
  }

  get #hasSpotlight(): boolean {
    return this.dream.together || this.hero.id === this.dream.spotlight;
  }

  /** The rules' own words to this hero. In a party, "you" needs a name before it. */
  say(...tellings: string[]): void {
    const text = takeTelling(this.dream.memory, tellings);
    const needsName = this.party.length > 1 && this.#addressed !== this.hero;
    // A journal leaves out the blows of a fight that goes on.
    const isMinor = this.scene.fight !== null && this.standingFoes.length > 0;
    this.read(needsName ? `${mark("hero", this.hero.id)}, ${uncapitalised(text)}` : text, isMinor);
    this.#addressed = this.hero;
  }

  /** A line to read aloud, as it is written. It is logged when the table hears it. */
  read(text: string, isMinor = false): void {
    this.#addressed = undefined;
    this.#lines.push({ text, aloud: true });
    if (this.isOnStage) this.#logHeard(text, isMinor);
  }

  /** Lines for the whole table, which belong to no scene. */
  announce(lines: readonly string[], cue: Cue): void {
    const passage = lines.map((line) => ({ text: filledIn(this, line), aloud: true }));
    this.dream.passage.push(...passage);
    this.log.story(passage, cue);
  }

  /** A line for the Narrator alone. */
  note(text: string): void {
    this.#lines.push({ text, aloud: false });
    this.log.story([{ text: filledIn(this, text), aloud: false }]);
  }

  /** A note about the table itself, which leaves the scene's own notes where they are. */
  aside(text: string): void {
    this.dream.asides.push(text);
    this.log.story([{ text, aloud: false }]);
  }

  #logHeard(line: string, isMinor = false): void {
    this.#keepUnderOwnHeading();
    const { site, scenery, heroes, creatures } = this.scene;
    const shown = creatures.filter(({ presence }) => presence === "shown");
    this.log.story([{ text: filledIn(this, line), aloud: true }], {
      type: "told",
      seats: isMinor ? [] : [...heroes],
      title: siteTitle(this, site, scenery),
      picture: this.content.pictureId(backdropAt(this, site, scenery).picture),
      portraits: shown.flatMap((each) => portraitOf(this, each, apparentKind(this, each)) ?? []),
    });
  }

  /** Heads what follows in the log with whose scene it is, and where, as the hero sees it. */
  logScene(): void {
    if (this.isOnStage) this.#writeHeading();
  }

  #writeHeading(): void {
    const { site, scenery, heroes } = this.scene;
    this.log.heading(`${this.who}: ${siteTitle(this, site, scenery)}`, true);
    this.dream.loggedHero = heroes[0] ?? null;
  }

  #keepUnderOwnHeading(): void {
    if (this.dream.loggedHero !== this.scene.heroes[0]) this.#writeHeading();
  }

  #logNow(text: string, publicly: string): void {
    this.#keepUnderOwnHeading();
    this.log.public(filledIn(this, publicly), filledIn(this, text));
  }

  /** Out of the spotlight, the public wording waits until the story has been told. */
  record(text: string, publicly?: string): void {
    if (publicly && this.isOnStage) {
      this.#logNow(text, publicly);
      return;
    }
    this.log.private(filledIn(this, text));
    if (publicly) this.hero.untold.push(filledIn(this, publicly));
  }

  /** Logs something in the scene that players may know as the Narrator does. */
  logOpenly(text: string): void {
    this.record(text, text);
  }

  /** Logs a move that a Narrator would make for the hero unseen. With none it is public, so that the host can undo it. */
  logOwnMove(text: string): void {
    this.record(text, this.dream.narrator ? undefined : text);
  }

  /** Logs the playing of a card, which is no secret even out of the spotlight. */
  logCard(text: string, publicly: string = text): void {
    if (this.isUntold) this.record(text, publicly);
    else this.#logNow(text, publicly);
  }

  /** Gives the players' log what was kept back about this scene's heroes, and lets their screens show it. */
  releaseUntold(): void {
    for (const hero of this.party) {
      for (const text of hero.untold) this.log.tellLate(text);
      Object.assign(hero, { untold: [], lastSeen: null });
      markTold(this.dream, hero);
    }
  }

  /** Takes along the outcome of a card that the table has yet to hear, when the hero is moved on before it is told. */
  carryUnheard(): void {
    const { scene, hero } = this;
    if (!scene.unheard || !hero.lastSeen) return;
    const newer = this.#lines.splice(0);
    for (const line of scene.aloud) this.read(line);
    this.#lines.push(...newer);
  }

  /** Lets the table hear what was waiting for it. */
  catchUp(): void {
    const { scene } = this;
    if (scene.unheard) for (const line of scene.aloud) this.#logHeard(line);
    scene.unheard = false;
    if (this.isOnStage) markShown(this);
    if (this.party.some(({ untold }) => untold.length > 0)) this.#keepUnderOwnHeading();
    this.releaseUntold();
  }

  /** Shows the Narrator how a number came about. */
  sum(text: string): void {
    this.#sums.push(text);
    this.record(text);
  }

  /** Leaves what was said with the hero's scene. A scene keeps its last words until new ones come. */
  finish(): void {
    const { scene } = this;
    const aloud = readAloud(this.#lines);
    if (this.#outset) chronicle(this, this.#outset, this.played?.by);
    this.#outset = outsetOf(this);
    if (aloud.length > 0) {
      scene.aloud = scene.unheard && !this.isOnStage ? [...scene.aloud, ...aloud] : aloud;
      scene.unheard = !this.isOnStage;
    }
    if (this.#seen && !this.#hasSpotlight && (aloud.length > 0 || this.hasSettled)) this.hero.lastSeen ??= this.#seen;
    // A wound that is dealt or paid out of the spotlight has no story to wait for.
    if (this.isOnStage || !this.isUntold) this.catchUp();
    if (aloud.length > 0 || this.played) scene.played = this.played;
    if (!this.keepsNotes && (this.#lines.length > 0 || this.#sums.length > 0)) {
      scene.notes = notesIn(this.#lines);
      scene.sums = this.#sums;
    }
    if (this.#hasSpotlight) this.dream.passage.push(...this.#lines);
    this.#lines = [];
    this.#sums = [];
  }
}
