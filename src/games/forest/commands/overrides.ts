import { tell } from "../../../engine/narration.js";
import { capitalised, counted, oneOf, paragraphsOf } from "../../../util/english.js";
import { filled } from "../../../util/input.js";
import { refuse } from "../../../util/refusal.js";
import { isAlive } from "../query.js";
import { ABILITY_WORDS } from "../rules/abilities.js";
import type { Character } from "../state.js";
import type { HandlersFor, Turn } from "../turn.js";
import { faceTheCard } from "./arriving.js";
import { reachThePost } from "./ending.js";
import { bypass, commit } from "./facing.js";
import { giveStatus, giveUp, setLife } from "./fortunes.js";
import { mustBeNewName, removePlayer, welcome } from "./gathering.js";
import { catchUp, keepPlace } from "./latecomers.js";
import { readTheResult } from "./settling.js";

function mustHaveSetOut({ state }: Turn): void {
  if (state.stage === "gathering") refuse("The party has no quest yet. Pick one first, and then make this change.");
}

function mustBeUnsettled({ phase }: Turn): void {
  if (phase === null || phase === "settled")
    refuse("No encounter is being faced. Turn up the next card, or undo into the last.");
}

function survivor(turn: Turn, id: string): Character {
  const character = turn.character(id);
  return isAlive(character) ? character : refuse(`${turn.subject(character)} has fallen. Give them some life first.`);
}

export const PARTY_OVERRIDES: HandlersFor<
  "join" | "rename" | "dismiss" | "life" | "status" | "recharge" | "give" | "lose"
> = {
  join(turn, { name }) {
    if (turn.state.stage === "gathering") welcome(turn, name);
    else catchUp(turn, name);
  },
  rename(turn, { player, name }) {
    mustBeNewName(
      turn.state.players.filter(({ id }) => id !== player),
      name,
    );
    turn.record(`${turn.playerName(player)} is now called ${name}`);
    turn.player(player).name = name;
  },
  dismiss(turn, { player }) {
    const { stage, players } = turn.state;
    turn.record(`${turn.playerName(player)} leaves the party`);
    if (stage !== "gathering" && players.length === 1) refuse("That is the last player. Have someone join first.");
    if (stage !== "gathering") keepPlace(turn, player);
    removePlayer(turn, player);
  },
  life(turn, { character: id, life }) {
    mustHaveSetOut(turn);
    const character = turn.character(id);
    setLife(turn, character, Math.min(life, turn.house.life));
    turn.announce(`${turn.subject(character)} ${life === 0 ? "falls" : `now has ${character.life} life`}`);
  },
  status(turn, { character: id, status }) {
    const character = survivor(turn, id);
    if (status) return giveStatus(turn, character, status);
    character.status = null;
    turn.announce(`${turn.subject(character)} has no status`);
  },
  recharge(turn, { character: id, uses }) {
    const character = turn.character(id);
    const { name } = ABILITY_WORDS[character.ability];
    if (character.uses === null) refuse(`${name} never runs out, so it has no uses to set.`);
    character.uses = uses;
    turn.announce(`${turn.subject(character)} has ${counted(uses, "use")} of ${name}`);
  },
  give(turn, { loot }) {
    mustHaveSetOut(turn);
    turn.announce(`The party has the ${turn.content.loot(loot).name}`);
    turn.state.loot = [...new Set([...turn.state.loot, loot])];
  },
  lose(turn, { loot }) {
    turn.announce(`The party is without the ${turn.content.loot(loot).name}`);
    giveUp(turn, loot);
  },
};

export const STORY_OVERRIDES: HandlersFor<
  "dare" | "decree" | "replace" | "walk-past" | "go-home" | "say" | "settings"
> = {
  dare(turn, { character, skill, rank }) {
    mustBeUnsettled(turn);
    const skills = turn.encounter.approaches.map((approach) => approach.skill);
    if (!skills.includes(skill))
      refuse(`This card has no paragraph for ${skill}. Pick the nearest of ${oneOf(skills)}.`);
    commit(turn, survivor(turn, character), skill, { base: rank, boosts: [], rank, masked: false, bound: null });
  },
  decree(turn, { margin }) {
    if (turn.phase !== "opening" && turn.phase !== "result") {
      refuse("No outcome is being read. Undo back to its first paragraph, and rule on it then.");
    }
    turn.record(`The Narrator rules that the need is ${margin}`);
    readTheResult(turn, margin);
  },
  replace(turn, { encounter }) {
    mustHaveSetOut(turn);
    const { state, content, phase, ahead } = turn;
    const isHere = phase !== null && phase !== "settled";
    const card = isHere
      ? turn.card
      : (!turn.isOver && ahead[0]) || refuse("There is no card left to change. Undo to go back to one.");
    const { title } = content.encounter(encounter);
    turn.record(
      `The Narrator changes ${isHere ? "this" : "the next"} card`,
      `Made ${isHere ? "this" : "the next"} card ${title}`,
    );
    // If it lies further on, the two change places, so that nobody meets it twice.
    const later = ahead.find((each) => each.encounter === encounter);
    if (later) Object.assign(later, { encounter: card.encounter, scouted: false });
    Object.assign(card, { encounter, scouted: false });
    state.scouting = false;
    if (isHere) faceTheCard(turn);
  },
  "walk-past"(turn) {
    mustBeUnsettled(turn);
    bypass(turn, "skipped", "The party walks past");
  },
  "go-home"(turn) {
    mustHaveSetOut(turn);
    if (turn.isOver) refuse("The journey is over already. Undo to go back into it.");
    reachThePost(turn);
  },
  say(turn, { text }) {
    turn.record(text ? "The Narrator speaks" : "Back to the scene");
    if (!text) return;
    turn.state.said = paragraphsOf(text);
    tell(
      turn,
      turn.state.said.map((line) => ({ text: line, aloud: true })),
    );
  },
  settings(turn, { type: _type, ...changes }) {
    const { state } = turn;
    if (state.stage !== "gathering" && (changes.difficulty ?? state.difficulty) !== state.difficulty) {
      refuse("The cards are dealt. To end sooner, go straight home; for a longer path, undo back to before the quest.");
    }
    Object.assign(state, filled(changes));
    turn.record(
      `${capitalised(state.difficulty)}, ${state.narrator ? "with a" : "with no"} Narrator, ${state.teach ? "with" : "without"} lessons`,
    );
  },
};
