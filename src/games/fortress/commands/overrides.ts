import type { Handlers } from "../../../engine/commands.js";
import { diceInWords } from "../../../engine/dice.js";
import { speak } from "../../../engine/narration.js";
import { settingsInWords, turnedInWords } from "../../../engine/settings.js";
import { andList, capitalised } from "../../../util/english.js";
import { filled } from "../../../util/input.js";
import { refuse } from "../../../util/refusal.js";
import { DIE_NAMES, happeningsInWords } from "../queries/words.js";
import { enter, takeObject } from "../rules/entering.js";
import { outcomeOf } from "../rules/option.js";
import { GROUND, holds, isOpen, SIDES, withGround } from "../rules/position.js";
import { putBack } from "../rules/relics.js";
import type { Turn } from "../turn.js";
import type { Override } from "./schema.js";

/** These leave the board alone, so they can be used in mid-move, and after the end. */
const HARMLESS: readonly Override["type"][] = ["say", "settings"];

export const OVERRIDES: Handlers<Turn, Override> = {
  concede(turn) {
    turn.log.public("Conceded");
    turn.change({ fate: "conceded" });
  },
  skip(turn) {
    turn.log.public(`Counted ${turn.terrain.map.name} as won`);
    turn.change({ fate: "won", hasOrb: true });
  },
  adjust(turn, { type: _type, ...asked }) {
    const changes = filled(asked);
    const { chapter, terror: boxes } = turn.terrain.map;
    const [stray] = (chapter === "chamber" ? ["terror"] : ["fortitude", "bram"]).filter((key) => key in changes);
    const words = Object.entries(changes).map(([key, value]) => `${capitalised(key)} to ${value}`);
    if (stray) refuse(`There is no ${capitalised(stray)} to set in the ${chapter}.`);
    if (words.length === 0) refuse("Give a number to set.");
    if ((changes.terror ?? -1) >= boxes) refuse(`Box ${boxes} is the skull. Set Terror below it, or concede.`);
    if (changes.doom && turn.state.stage === "story") {
      if (chapter === "chamber") refuse("Doom is rolled as you enter. Enter first, and then set it.");
      turn.state.firstDoom = changes.doom;
    }
    // The Orb may have come to the spot underfoot.
    const outcome = outcomeOf(turn.position, changes);
    takeObject(turn.terrain, outcome, outcome.after.at ?? -1);
    turn.announce([`Set ${andList(words)}`, ...happeningsInWords(turn.terrain, outcome)].join(", "));
    turn.state.position = outcome.after;
  },
  correct(turn, { die: place, value }) {
    const { dice } = turn.position;
    const die = dice[place] ?? refuse("No such die has been rolled.");
    if (value > SIDES[die.kind]) refuse(`The ${DIE_NAMES[die.kind]} die has only ${SIDES[die.kind]} sides.`);
    turn.announce(`Turned the ${DIE_NAMES[die.kind]} die from ${die.value} to ${value}`);
    turn.change({ dice: dice.with(place, { ...die, value }) });
  },
  place(turn, place) {
    const { terrain, position, state } = turn;
    const { width, height } = terrain.map;
    const size = `${width} columns and ${height} rows${terrain.levels > 1 ? `, on ${terrain.levels} levels` : ""}`;
    const space = terrain.spaceAt(place) ?? refuse(`That is off the map, which has ${size}.`);
    if (space === position.at) refuse(`${state.hero} is there already.`);
    const outcome = outcomeOf(position);
    enter(terrain, outcome, space);
    // A crumbled space is mended, but whatever was on it stays gone.
    if (!isOpen(outcome.after, space)) outcome.after.ground = withGround(outcome.after.ground, space, GROUND.emptied);
    turn.announce([`Put ${state.hero} on ${terrain.nameOf(space)}`, ...happeningsInWords(terrain, outcome)].join(", "));
    Object.assign(state, { position: outcome.after, lastPath: outcome.path });
  },
  give(turn, { relic: id }) {
    const { relics, deck } = turn.position;
    const fresh = { id, isSpent: false };
    const isHeld = holds(turn.position, id);
    turn.announce(`${isHeld ? "Refreshed" : "Took"} the ${turn.house.relics[id].name}`);
    turn.change({
      relics: isHeld ? relics.map((held) => (held.id === id ? fresh : held)) : [...relics, fresh],
      deck: deck.filter((card) => card !== id),
    });
  },
  take(turn, { relic: id }) {
    const { relics, deck } = turn.position;
    const { name } = turn.house.relics[id];
    if (!holds(turn.position, id)) refuse(`${turn.state.hero} does not hold the ${name}.`);
    turn.announce(`Put the ${name} back in the deck`);
    turn.change({ relics: relics.filter((held) => held.id !== id), deck: [...deck, id] });
  },
  settings(turn, { type: _type, ...asked }) {
    const { hero, dice, isGuided } = asked;
    turn.log.public(
      settingsInWords(
        hero && `named the hero ${hero}`,
        dice && diceInWords(dice),
        turnedInWords("the guide", isGuided),
      ),
    );
    Object.assign(turn.state, filled(asked));
  },
  say: (turn, { text }) => speak(turn, "the game", text),
};

/** Refuses an override that cannot be made just now, and clears its way. */
export function prepareOverride(turn: Turn, command: Override): void {
  if (!HARMLESS.includes(command.type)) {
    if (turn.state.stage === "over") refuse("This game is over. Undo the last move first.");
    // What is half done was offered on the board as it stood, and might not be finished on another.
    const { at, ground } = turn.position;
    const footing = at === null || isOpen(turn.position, at) ? ground : withGround(ground, at, GROUND.emptied);
    turn.change({ ...putBack(turn.position), wielding: null, stride: null, ground: footing });
  }
}
