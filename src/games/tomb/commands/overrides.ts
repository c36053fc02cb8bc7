import type { Handlers } from "../../../engine/commands.js";
import { diceInWords } from "../../../engine/dice.js";
import { speak } from "../../../engine/narration.js";
import { settingsInWords, turnedInWords } from "../../../engine/settings.js";
import { andList, counted, signed, unknownWord } from "../../../util/english.js";
import { filled, named } from "../../../util/input.js";
import { refuse } from "../../../util/refusal.js";
import { nameAtTable } from "../query.js";
import type { Character } from "../rules/character.js";
import { nameOf } from "../rules/specials.js";
import type { Peril } from "../state.js";
import type { Turn } from "../turn.js";
import { end, enter, face, hitPointsFor, settle } from "./exploring.js";
import { die, heal, hurt, wound } from "./harm.js";
import { dismiss, join } from "./party.js";
import { finishTrick } from "./rolling.js";
import type { Of, Override } from "./schema.js";

const AT_ANY_TIME: readonly Override["type"][] = ["say", "settings"];
const OUTSIDE_TOO: readonly Override["type"][] = ["join", "dismiss", "mark", "sheet", "special", "restore-abilities"];
/** Each answers whatever a roll left to the Narrator. */
const RULINGS: readonly Override["type"][] = ["hurt", "heal", "nudge", "excuse", "wound", "settle"];
/** For a monster or a trap that the Narrator makes up and gives no numbers. */
const USUAL = { challenge: 3, hp: 2 };
const SHEET_WORDS = {
  name: "name",
  title: "title",
  hp: "hit points",
  most: "maximum",
  arrows: "arrows",
  marks: "marks",
};

function alive(turn: Turn, who: string): Character {
  const { character } = turn.delver(who);
  return character.standing === "alive"
    ? character
    : refuse(`${character.name} is not in the room. Set their hit points to bring them in.`);
}

function changeSheet(turn: Turn, { type: _type, who, ...asked }: Of<"sheet">): void {
  const player = turn.delver(who);
  const { character, marks: had } = player;
  const { marks = had, ...changes } = filled(asked);
  const words = Object.entries(filled(asked)).map(
    ([key, value]) => `${named(SHEET_WORDS, key, "on a sheet")} to ${value}`,
  );
  if (words.length === 0) refuse("Fill in something to change.");
  if (changes.hp === 0 && turn.state.stage === "gathering")
    refuse("Nobody dies outside. Make another character instead.");
  turn.announce(`Set ${character.name}'s ${andList(words)}`);
  if (changes.hp && character.standing === "dead") {
    const { fallen } = turn.state;
    const grave = fallen.findLast(({ name }) => name === character.name);
    turn.state.fallen = fallen.filter((each) => each !== grave);
  }
  Object.assign(character, changes);
  player.marks = marks;
  character.most = Math.max(character.most, changes.hp ?? 0);
  character.hp = Math.min(character.hp, character.most);
  if (character.hp === 0 && character.standing !== "dead") die(turn, character);
  else if (changes.hp) character.standing = "alive";
}

function mustBeFree({ state: { peril } }: Turn, kind: string): void {
  if (peril && peril.kind !== kind) refuse(`The party is busy with ${peril.name}. Settle that first.`);
}

/** Starts a monster or a trap, or changes the present one without restarting the round. */
function startPeril(turn: Turn, peril: Peril): void {
  if (turn.state.peril) turn.state.peril = peril;
  else face(turn, peril);
}

export const OVERRIDES: Handlers<Turn, Override> = {
  trick(turn, { who, written = null, challenge: agreed }) {
    const character = alive(turn, who);
    const trick = written === null ? undefined : named(turn.room.tricks, written, "a trick in this room");
    const challenge = agreed ?? trick?.challenge;
    const asked = { written, isFlight: false };
    if (challenge === undefined) {
      turn.announce(`${character.name}'s trick is allowed`);
      finishTrick(turn, character, asked, true);
      return;
    }
    turn.announce(`${character.name} tries a trick at ${challenge}${trick ? `: ${trick.name}` : ""}`);
    Object.assign(character, { trick: { ...asked, challenge }, held: null, ruling: null });
    turn.state.spotlight = who;
  },
  mark(turn, { who }) {
    const player = turn.player(who);
    player.marks++;
    turn.state.settings.marks = true;
    turn.announce(`${nameAtTable(player)} earns a mark, and has ${player.marks}`);
  },
  hurt: (turn, { who, amount }) => hurt(turn, alive(turn, who), amount),
  heal: (turn, { who, amount }) => heal(turn, alive(turn, who), amount),
  nudge(turn, { who, by }) {
    const character = alive(turn, who);
    character.edge += by;
    turn.state.spotlight = who;
    turn.announce(`${character.name} has ${signed(character.edge)} on their next roll`);
  },
  excuse(turn, { who }) {
    const character = alive(turn, who);
    const peril = turn.state.peril ?? refuse("Nobody has to roll just now.");
    Object.assign(character, { hasRolled: true, trick: null, held: null });
    turn.announce(`${character.name} ${peril.kind === "trap" ? "gets past with no roll" : "sits this round out"}`);
  },
  wound(turn, { amount }) {
    if (turn.state.peril?.kind !== "monster") refuse("There is no monster here. Bring one in first.");
    wound(turn, amount);
  },
  settle(turn) {
    if (!turn.state.peril) refuse("There is no monster or trap here to settle. Pick a way on.");
    settle(turn);
  },
  sheet: changeSheet,
  special(turn, { who, special: id, state }) {
    const { character } = turn.delver(who);
    const ids = character.specials.map((each) => each.id);
    const special =
      character.specials[ids.indexOf(id)] ?? refuse(unknownWord(id, `a Special of ${character.name}'s`, ids));
    special.state = state;
    character.declared = character.declared.filter((each) => each.id !== id || each.isBorrowed);
    turn.log.public(`${character.name}'s ${nameOf(special)} is now ${state}`);
  },
  "restore-abilities"(turn, { who }) {
    const { character } = turn.delver(who);
    for (const ability of character.abilities) ability.isUsed = false;
    turn.log.public(`${character.name} has every Rascal ability back`);
  },
  monster(turn, { type: _type, ...asked }) {
    mustBeFree(turn, "monster");
    const { peril } = turn.state;
    const usual = {
      kind: "monster",
      name: "A wandering monster",
      challenge: USUAL.challenge,
      most: 0,
      isWritten: false,
    } as const;
    const monster = {
      ...(peril?.kind === "monster" ? peril : { ...usual, hp: hitPointsFor(turn, USUAL.hp) }),
      ...filled(asked),
    };
    monster.most = Math.max(monster.most, monster.hp);
    turn.announce(`${monster.name}: challenge ${monster.challenge}, with ${counted(monster.hp, "hit point")}`);
    startPeril(turn, monster);
  },
  trap(turn, { type: _type, ...asked }) {
    mustBeFree(turn, "trap");
    const { peril } = turn.state;
    const usual = {
      kind: "trap",
      name: "A trap",
      challenge: USUAL.challenge,
      penalty: 0,
      unreadies: false,
      leaves: "",
      isWritten: false,
    } as const;
    const trap = { ...(peril ?? usual), ...filled(asked) };
    turn.announce(`${trap.name}: challenge ${trap.challenge}`);
    startPeril(turn, trap);
  },
  goto(turn, { room }) {
    turn.log.public(`Took the party to ${turn.content.room(room).name}`);
    enter(turn, room);
  },
  join: (turn, { name }) => join(turn, name),
  dismiss: (turn, { who }) => dismiss(turn, who),
  settings(turn, { type: _type, ...asked }) {
    const { dice, marks, rascally } = asked;
    turn.log.public(
      settingsInWords(
        dice && diceInWords(dice),
        turnedInWords("marks", marks),
        turnedInWords("the rascally refresh", rascally),
      ),
    );
    Object.assign(turn.state.settings, filled(asked));
  },
  say: (turn, { text }) => speak(turn, "the room", text),
  concede(turn) {
    turn.announce("The party gives up");
    end(turn, "conceded");
  },
};

/** Refuses an override that cannot be made just now, and clears its way. */
export function prepareOverride(turn: Turn, command: Override): void {
  if (!AT_ANY_TIME.includes(command.type)) {
    if (turn.isOver) refuse("This game is over. Undo the last move first.");
    if (turn.state.stage === "gathering" && !OUTSIDE_TOO.includes(command.type))
      refuse("The party is still outside. Set out first.");
  }
  if (RULINGS.includes(command.type)) {
    for (const { id, character } of turn.living)
      if ("who" in command ? command.who === id : character.ruling === "worked") character.ruling = null;
  }
}
