import { isDeepStrictEqual } from "node:util";
import { tell } from "../../../engine/narration.js";
import { andList, capitalised } from "../../../util/english.js";
import type { Query } from "../query.js";
import { ABILITY_WORDS } from "../rules/abilities.js";
import { COUNTERS, type Counter, type Loss, type Reckoning, reckon } from "../rules/reckoning.js";
import { type Margin, marginOf, rankName } from "../rules/skills.js";
import { STATUSES } from "../rules/statuses.js";
import type { Attempt, Character } from "../state.js";
import type { HandlersFor, Turn } from "../turn.js";
import { approachBy } from "./facing.js";
import { ageStatuses, findItem, giveStatus, giveUp, setLife, spendUse } from "./fortunes.js";
import { decision, type Offer, onwards, own } from "./offer.js";

// Between the reading of a result and its settling, nothing is paid. So Second Sight has nothing to pay back.

function attemptOf({ encounter }: Query): Attempt {
  return encounter.attempt as Attempt;
}

/** What the result that has been read will come to, with these counters. */
export function reckoningOf(query: Query, counters: readonly Counter[] = attemptOf(query).counters): Reckoning {
  const { character, skill, bound, haunt, result } = attemptOf(query);
  const { shortfall, effect } = result as NonNullable<Attempt["result"]>;
  const [actor, others] = [query.character(character), query.living.filter(({ id }) => id !== character)];
  const { relief } = query;
  const reckoning = reckon({ actor, others, skill, shortfall, effect, bound, haunt, counters, relief }, query.house);
  return { ...reckoning, theft: reckoning.theft && query.items.length > 0 };
}

export function lossesInWords(query: Query, losses: readonly Loss[]): string[] {
  const struck = losses.flatMap(({ character: id, life, cause }) => {
    if (cause === "long way") return [];
    const character = query.character(id);
    const why = { outcome: "", guarding: " steps in and", ballad: ", bound by the Ballad," }[cause];
    const isSoftened =
      cause === "outcome" && character.ability === "thick-skin" && attemptOf(query).haunt !== "silencing";
    // Every paragraph walks on, since it cannot know how much life is left.
    const after =
      life >= character.life
        ? ", and dies of it a little further down the path"
        : isSoftened
          ? ", after Thick Skin"
          : "";
    return [`${query.subject(character)}${why} loses ${life} life${after}`];
  });
  const walked = losses.filter(({ cause }) => cause === "long way");
  const tolls = [...new Set(walked.map(({ life }) => life))].map((toll) => {
    const names = walked.flatMap(({ character, life }) =>
      life === toll ? [query.content.calling(character).name] : [],
    );
    return `${toll} life from the ${andList(names)}`;
  });
  return [...struck, ...(tolls.length > 0 ? [`The long way around takes ${tolls.join("; ")}`] : [])];
}

/** The resolver: the rank against the need chooses the second paragraph, unless the Narrator has ruled otherwise. */
export function readTheResult(turn: Turn, ruled?: Margin): void {
  const attempt = attemptOf(turn);
  const { need, results } = approachBy(turn, attempt.skill);
  const margin = ruled ?? marginOf(attempt.rank, need);
  const { passage, effect, words } = results[margin];
  const verdict = { beaten: "is more than enough", met: "is enough", missed: "is not enough" }[margin];
  const open = `${rankName(attempt.rank)} ${attempt.skill} ${verdict}`;
  turn.withdrawResult();
  turn.state.results = (turn.state.results ?? 0) + 1;
  turn.log.beginResult(turn.resultId);
  turn.record(open, `${open}: it needed ${rankName(need)}`);
  attempt.result = { margin, shortfall: margin === "missed" ? Math.max(1, need - attempt.rank) : 0, effect, words };
  attempt.counters = [];
  turn.encounter.phase = "result";
  turn.read(passage);
}

export function counterName(query: Query, counter: Counter): string {
  if (counter !== "shelter") return ABILITY_WORDS[counter].name;
  return `the ${query.content.loot(query.artefact("shelter") as string).name}`;
}

/** The outcome's own find comes first, and may be the last item that the party lacks. */
function isAnyItemLeft(query: Query): boolean {
  const { lackedItems } = query;
  const found = reckoningOf(query, []).finds.filter((item) => item === null || lackedItems.includes(item));
  return lackedItems.length > found.length;
}

function canPlay(query: Query, counter: Counter): boolean {
  if (counter === "shelter") return query.artefact("shelter") !== undefined;
  const holder = query.able(counter);
  if (!holder || (counter === "light-fingers" && !isAnyItemLeft(query))) return false;
  const isActor = holder.id === attemptOf(query).character;
  return counter === "slip-away" ? isActor : !isActor || counter === "pathfinder" || counter === "light-fingers";
}

/** A counter is offered only when it would change something. Second Sight comes first, so that it never moves. */
export function answersOf(query: Query): Offer[] {
  const { counters, haunt } = attemptOf(query);
  if (haunt === "silencing") return [];
  const asItStands = reckoningOf(query);
  const offers = COUNTERS.filter((counter) => canPlay(query, counter))
    .filter((counter) => !isDeepStrictEqual(reckoningOf(query, [...counters, counter]), asItStands))
    .map((counter) => {
      const [label, command] = [`Use ${counterName(query, counter)}`, { type: "counter", with: counter } as const];
      return counter === "shelter"
        ? decision(label, command)
        : own((query.able(counter) as Character).player, label, command);
    });
  const seer = query.able("second-sight");
  return seer ? [own(seer.player, "Use Second Sight", { type: "second-sight" }), ...offers] : offers;
}

/** A counter that a later one has made needless is not spent. */
function payForCounters(turn: Turn): void {
  const attempt = attemptOf(turn);
  const outcome = reckoningOf(turn);
  for (const counter of [...attempt.counters]) {
    const without = attempt.counters.filter((each) => each !== counter);
    if (isDeepStrictEqual(reckoningOf(turn, without), outcome)) attempt.counters = without;
  }
  for (const counter of attempt.counters) {
    turn.announce(`${capitalised(counterName(turn, counter))} is used`);
    if (counter === "shelter") giveUp(turn, turn.artefact("shelter") as string);
    else spendUse(turn.able(counter) as Character);
  }
}

function stealAnItem(turn: Turn): void {
  const item = turn.chance.pick(turn.items);
  giveUp(turn, item);
  turn.announce(`The party loses the ${turn.content.loot(item).name}`);
}

export function settle(turn: Turn): void {
  const { character, skill, masked, result } = attemptOf(turn);
  const actor = turn.character(character);
  const { failed, losses, status, finds, theft } = reckoningOf(turn);
  const mask = turn.artefact("prowess");
  const nothingHappens = !failed && !status && !theft && finds.length === 0;

  for (const words of lossesInWords(turn, losses)) turn.announce(words);
  if (nothingHappens) turn.announce(`${turn.subject(actor)} comes through unharmed`);
  payForCounters(turn);
  for (const { character: id, life } of losses) setLife(turn, turn.character(id), turn.character(id).life - life);
  if (masked && mask) {
    giveUp(turn, mask);
    turn.announce(`The ${turn.content.loot(mask).name} is spent`);
  }
  if (actor.status && STATUSES[actor.status.id].skill === skill) actor.status.left = 0;
  ageStatuses(turn);
  if (status) giveStatus(turn, actor, status);
  if (theft) stealAnItem(turn);
  const carried = turn.state.loot.length;
  for (const item of finds) findItem(turn, item);
  const found = turn.state.loot[carried];

  turn.encounter.phase = "settled";
  const mark = failed ? "failed" : "safe";
  Object.assign(turn.card, { mark, facedBy: character, skill, words: result?.words ?? [] });
  if (found) turn.card.found = found;
  else delete turn.card.found;
  turn.log.reached("encounters", mark);
}

export function settlingOffers(query: Query): Offer[] {
  if (query.phase === "opening") return [onwards("Read on")];
  return query.phase === "result" ? [onwards("Let it stand"), ...answersOf(query)] : [];
}

export const SETTLING: HandlersFor<"counter" | "second-sight"> = {
  counter(turn, { with: counter }) {
    turn.log.beginResult(turn.resultId);
    turn.record(`${capitalised(counterName(turn, counter))} is played`);
    attemptOf(turn).counters.push(counter);
  },
  "second-sight"(turn) {
    const { encounter, state } = turn;
    const seer = turn.able("second-sight") as Character;
    spendUse(seer);
    state.news = [];
    turn.announce(`${turn.subject(seer)} foresaw it with Second Sight. It has not happened: try again`);
    Object.assign(encounter, { phase: "choosing", attempt: null, ballad: false, mask: false });
    state.reading = encounter.scene;
    tell(
      turn,
      encounter.scene.lines.filter(({ aloud }) => aloud || state.narrator),
    );
  },
};
