import { andList, capitalised, counted } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import { Refusal, refuse } from "../../../util/refusal.js";
import type { Query } from "../query.js";
import { ABILITIES, ABILITY_WORDS, learnt } from "../rules/abilities.js";
import {
  CALLINGS,
  FIRST_GOOD,
  FIRST_HIT_POINTS,
  fullName,
  goodAfterRefresh,
  mayRefresh,
  SPECIALS_HELD,
} from "../rules/character.js";
import { fresh, improved, KINDS, kindOf, listed, nameOf, type Special } from "../rules/specials.js";
import type { Player, State } from "../state.js";
import type { Turn } from "../turn.js";
import type { Of } from "./schema.js";

function isAtTheDoor({ stage, visits }: State): boolean {
  return stage === "delving" && Object.keys(visits).length === 1;
}

export function mayMake({ state, isOver }: Query, { character }: Player): boolean {
  return state.stage === "gathering" || (!isOver && character?.standing !== "alive");
}

/** Whether nothing has happened to this character yet. A form that was half filled in at Set out can still be sent. */
export function mayStartAgain({ state }: Query, { character }: Player): boolean {
  if (!character || !isAtTheDoor(state) || !state.peril?.isWritten || state.round > 1) return false;
  const { standing, hp, hasRolled, trick, held, ruling, edge, specials, abilities } = character;
  const isUnspent = specials.every((each) => each.state === "waiting") && abilities.every(({ isUsed }) => !isUsed);
  return (
    standing === "alive" && hp === FIRST_HIT_POINTS && isUnspent && !(hasRolled || trick || held || ruling || edge)
  );
}

/** Someone who types the name of a listed Special, or of one that they hold, means that one. */
function idFor(words: string, held: readonly Special[]): string {
  const isIt = (text: string): boolean => text.toLowerCase() === words.toLowerCase();
  const known = [...Object.keys(KINDS), ...held.map(({ id }) => id)];
  return known.find((id) => isIt(id) || isIt(kindOf({ id, isGood: true }).name)) ?? words;
}

/** Six Specials, with any that were not picked drawn at random. A side with no picks at all keeps what it can. */
function specialsFrom(
  turn: Turn,
  picks: Pick<Of<"make">, "good" | "bad">,
  goodCount: number,
  held: readonly Special[],
): Special[] {
  const specials: Special[] = [];
  for (const side of ["good", "bad"] as const) {
    const isGood = side === "good";
    const wanted = isGood ? goodCount : SPECIALS_HELD - goodCount;
    const had = held.filter((each) => each.isGood === isGood);
    const typed = picks[side]?.filter(Boolean).map((words) => idFor(words, held));
    const ids = [...new Set(typed ?? had.slice(0, wanted).map(({ id }) => id))];
    const stray = ids.find((id) => entryOf(KINDS, id)?.isGood === !isGood || specials.some((each) => each.id === id));
    if (stray)
      throw new Refusal(
        "invalid",
        `"${kindOf({ id: stray, isGood }).name}" is a ${isGood ? "bad" : "good"} Special. Pick another ${side} one.`,
      );
    if (ids.length > wanted)
      throw new Refusal(
        "invalid",
        `That is ${counted(ids.length, `${side} Special`)}, and there is room for ${wanted}. Drop ${ids.length - wanted}.`,
      );
    const unheld = listed(isGood).filter((id) => !had.some((each) => each.id === id));
    const spare = [...turn.chance.shuffled(unheld), ...had.map(({ id }) => id)];
    for (const id of [...new Set([...ids, ...spare])].slice(0, wanted)) {
      const kept = had.find((each) => each.id === id);
      specials.push(kept ? improved(kept) : fresh(id, isGood));
    }
  }
  return specials;
}

/** A random name or title that nobody at the table has, while any is left. */
function unused(turn: Turn, part: "name" | "title"): string {
  const all = turn.content.names[`${part}s`];
  const taken = [...turn.state.players.map(({ character }) => character), ...turn.state.fallen].map(
    (each) => each?.[part],
  );
  const free = all.filter((each) => !taken.includes(each));
  return turn.chance.pick(free.length > 0 ? free : all);
}

/** Whether the party has gone on from where this player's character died, so that this is already the next room. */
function hasLeftBehind({ state, room }: Query, { character }: Player): boolean {
  return (
    character?.standing === "dead" && state.fallen.findLast(({ name }) => name === character.name)?.where !== room.name
  );
}

export function make(turn: Turn, asked: Of<"make">): void {
  const player = turn.player(asked.who);
  if (!mayMake(turn, player) && !mayStartAgain(turn, player))
    refuse(`${player.character?.name} is still alive. The Narrator can change the sheet, under Something else.`);
  const calling =
    asked.calling ??
    (asked.ability || (asked.bad?.length ?? 0) > 2
      ? "rascal"
      : (asked.good?.length ?? 0) > 2
        ? "hero"
        : turn.chance.pick(CALLINGS));
  if (calling === "hero" && asked.ability) refuse("Only a Rascal has a Rascal ability. Be one, or leave it out.");
  const isInTime = isAtTheDoor(turn.state) && (player.character?.standing ?? "alive") === "alive";
  const isComing = turn.state.stage === "delving" && !isInTime && !hasLeftBehind(turn, player);
  player.character = {
    name: asked.name || unused(turn, "name"),
    title: asked.title || unused(turn, "title"),
    calling,
    standing: isComing ? "coming" : "alive",
    specials: specialsFrom(turn, asked, FIRST_GOOD[calling], []),
    abilities: calling === "rascal" ? [learnt(asked.ability ?? turn.chance.pick(ABILITIES))] : [],
    ...{
      hp: FIRST_HIT_POINTS,
      most: FIRST_HIT_POINTS,
      refreshes: 0,
      owed: 0,
      arrows: 0,
      friend: 0,
      blessings: [],
      scars: [],
    },
    ...{ hasRolled: false, declared: [], isAiming: false, edge: 0, trick: null, held: null, ruling: null },
  };
  turn.log.public(
    `${fullName(player.character)}, a ${capitalised(calling)}, ${isComing ? "will join in the next room" : "signs up"}`,
  );
}

export function refresh(turn: Turn, asked: Of<"refresh">): void {
  const { character } = turn.delver(asked.who);
  const { name, calling, specials } = character;
  if (!mayRefresh(character)) refuse(`${name} must be alive, and have used all six Specials, to refresh.`);
  if (asked.ability && calling !== "rascal") refuse("Only a Rascal can take a Rascal ability. Leave it out.");
  if (asked.ability && !turn.state.settings.rascally)
    refuse("The rascally refresh is off. The Narrator can turn it on, under Something else.");
  character.specials = specialsFrom(turn, asked, goodAfterRefresh(character, Boolean(asked.ability)), specials);
  character.refreshes++;
  for (const ability of character.abilities) ability.isPractised = true;
  if (asked.ability) {
    character.abilities.push(learnt(asked.ability));
    turn.announce(`${name} refreshes, and learns: ${ABILITY_WORDS[asked.ability].name}`);
  } else {
    const die = asked.die ?? turn.die(asked.who, `${name} refreshes: roll for hit points`);
    character.hp += die;
    character.most += die;
    turn.showRoll(die, `${name} refreshes, and gains ${counted(die, "hit point")}`);
  }
  turn.log.public(`${name} now has ${andList(character.specials.map(nameOf))}`);
  turn.log.reached("refreshes", calling);
}
