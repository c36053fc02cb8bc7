import type { Move } from "../../../engine/game.js";
import { capitalised } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import { withNames } from "../content/marks.js";
import { filledIn } from "../queries/names.js";
import { jobKey, onStage, questionedAbout, takesJob, waitingFor, witnessesIn } from "../queries/waiting.js";
import { isDreaming, type Query } from "../query.js";
import { trumpSuitOf } from "../rules/actions.js";
import { cardName, facesOf, type Slot, suitOf } from "../rules/cards.js";
import { discard, draw, giveUp } from "../rules/deck.js";
import { SIDES } from "../state.js";
import type { HandlersFor, Turn } from "../turn.js";
import { type Ask, askOf } from "./ask.js";
import { gainBonus } from "./bonuses.js";
import { deal } from "./healing.js";
import type { Command } from "./schema.js";

// House rules: what a player can do while another hero has the scene. `hero` in these commands is that player's.

const KEPT_KNOCK = "knock-on-the-wall";
const KNOCK = { plain: 1, suited: 2 };

/** The action that this hero could help just now. */
function knockable(query: Query): Ask | undefined {
  const { dream, hero } = query;
  const stage = onStage(query);
  // A hero with `lastSeen` may hold other cards than their player knows of.
  if (!stage || dream.together || stage.length?.byTheBook || hero.lastSeen) return undefined;
  if (!waitingFor(stage).includes(hero) || !takesJob(query, "knock", hero)) return undefined;
  if (stage.content.extrasAt(stage.scene.site).knocks.length === 0) return undefined;
  if (stage.hero.boons.some(({ id }) => id === KEPT_KNOCK)) return undefined;
  const round = dream.heroes.filter(isDreaming).length;
  const isRested = hero.knockedAt === null || (hero.ending !== null && dream.scenesOpened - hero.knockedAt >= round);
  const ask = isRested && (hero.ending || hero.hand.length > 1) ? askOf(stage) : undefined;
  return ask?.task.knock ? undefined : ask;
}

export function knockMoves(query: Query): Move<Command>[] {
  const { dream, hero } = query;
  const ask = knockable(query);
  if (!ask) return [];
  const [knock, suit] = [{ type: "knock", hero: hero.id } as const, trumpSuitOf(ask.attempt.ability)];
  if (dream.cards === "real") {
    const card = hero.ending ? "The top card is" : "Give up a card";
    const plain = { label: `${card} of any ${suit ? "other " : ""}suit, +${KNOCK.plain}`, command: knock };
    const label = `${card} of ${capitalised(suit ?? "")}, +${KNOCK.suited}`;
    return suit ? [{ label, command: { ...knock, suited: true } }, plain] : [plain];
  }
  if (hero.ending) return [{ label: "Turn up the top card", command: knock }];
  return facesOf(hero.hand).map((card) => ({
    label: `${cardName(card)}, +${suitOf(card) === suit ? KNOCK.suited : KNOCK.plain}`,
    command: { ...knock, card },
  }));
}

export function evidenceMoves(query: Query): Move<Command>[] {
  const stage = onStage(query);
  if (!stage || !witnessesIn(stage).includes(query.hero)) return [];
  return SIDES.map((side) => ({ label: capitalised(side), command: { type: "testify", hero: query.hero.id, side } }));
}

/** The answers on offer to the question that this hero's player has been asked about a scene. */
export function answerMoves({ hero }: Query, about: Query): Move<Command>[] {
  const asked = about.scene.questions.find(({ player }) => player === hero.id);
  const answers = about.content.extrasAt(about.scene.site).questions[asked?.question ?? -1]?.answers ?? [];
  return answers.map((answer) => {
    const text = filledIn(about, withNames(answer));
    return { label: text, command: { type: "suggest", hero: hero.id, about: about.hero.id, text } };
  });
}

/** A waiting player's phone offers one thing at a time. A cue card needs no move, and leaves room for none. */
export function waitingMovesOf(query: Query): Move<Command>[] {
  const stage = onStage(query);
  if (!stage || !waitingFor(stage).includes(query.hero)) return [];
  const evidence = evidenceMoves(query);
  if (evidence.length > 0 || stage.scene.part?.player === query.hero.id) return evidence;
  const about = questionedAbout(query);
  return about ? answerMoves(query, about) : knockMoves(query);
}

/** With no Narrator, the action for which this hero's player could reward another's idea. A scene has one such reward. */
function grantable(query: Query): Ask | undefined {
  const stage = query.dream.narrator ? undefined : onStage(query);
  if (!stage || stage.hero === query.hero || query.hero.sittingOut || stage.scene.hasGrant) return undefined;
  const ask = askOf(stage);
  return ask && !ask.attempt.trumpBonus && trumpSuitOf(ask.attempt.ability) ? ask : undefined;
}

export function grantMoves(query: Query): Move<Command>[] {
  const label = `A good idea of ${onStage(query)?.hero.name}'s own? Grant a trump bonus`;
  return grantable(query) ? [{ label, command: { type: "grant", hero: query.hero.id } }] : [];
}

/** A hero who gave up a card to knock draws again when the scene is theirs, and may then knock again. */
export function redrawAfterKnock(turn: Turn): void {
  const { hero } = turn;
  if (hero.knockedAt === null || hero.ending) return;
  hero.knockedAt = null;
  deal(turn, Math.min(1, hero.handSize - hero.hand.length));
}

/** A knock has cost its card, so it waits for whatever the hero tries instead. */
export function keepKnock(turn: Turn): void {
  const actions = askOf(turn)?.task.knock;
  if (actions)
    gainBonus(turn, KEPT_KNOCK, { name: "a knock on the wall", actions, heals: 0, pins: false, lasts: "action" });
}

function giveCardToKnock(turn: Turn, card: Slot): Slot {
  const { hero, chance, dream } = turn;
  if (!hero.ending) {
    const { deck, hand } = giveUp(turn.cards, card);
    turn.cards = { deck: discard(deck, [card]), hand };
    return card;
  }
  const top = draw({ deck: dream.deck, hand: [] }, 1, chance);
  dream.deck = discard(top.deck, top.hand);
  return top.hand[0] ?? null;
}

/** Adds words to the scene on stage, and leaves its notes and choices as they are. */
function tellOnStage(turn: Turn, tell: (stage: Turn) => void): void {
  const stage = turn.for(turn.dream.spotlight);
  stage.keepsNotes = true;
  const { scene } = stage;
  const earlier = scene.aloud;
  tell(stage);
  stage.finish();
  // With no Narrator, the hero's player may still be reading what was there.
  if (!turn.dream.narrator && scene.aloud !== earlier) scene.aloud = [...earlier, ...scene.aloud];
}

export const WAITING: HandlersFor<"suggest" | "dress" | "testify" | "knock" | "grant" | "job"> = {
  suggest(turn, { about, text }) {
    const { hero } = turn;
    const asked = turn.for(about).scene.questions.find(({ player }) => player === hero.id);
    if (!asked) refuse("That scene has moved on, so the question has gone.");
    asked.answer = text;
    turn.log.private(`${hero.name}'s player answered: ${text}`);
  },
  dress(turn, { text }) {
    const { hero } = turn;
    const { scene, content } = onStage(turn) ?? refuse("No scene is on the TV. Cut to one first.");
    const asked = scene.questions.find(({ player }) => player === hero.id);
    const question = content.extrasAt(scene.site).questions[asked?.question ?? -1];
    if (!asked || !question) refuse(`${hero.name}'s player has been asked nothing about this scene.`);
    const answer = text ?? asked.answer ?? refuse(`${hero.name}'s player has not answered yet. Type what they say.`);
    turn.log.private(`Took ${hero.name}'s detail`);
    scene.questions = scene.questions.filter((each) => each !== asked);
    tellOnStage(turn, (stage) => {
      stage.read(withNames(question.lead));
      stage.read(answer);
    });
  },
  testify(turn, { side }) {
    const { hero } = turn;
    const stage = onStage(turn);
    if (!stage || !witnessesIn(stage).includes(hero)) refuse(`${hero.name} has no evidence to give just now.`);
    stage.scene.evidence = { ...stage.scene.evidence, [hero.id]: side };
    turn.log.public(`${hero.name} gave evidence ${side} ${stage.hero.name}`);
  },
  knock(turn, { card, suited }) {
    const { dream, hero } = turn;
    const { task, attempt } = knockable(turn) ?? refuse(`${hero.name} cannot knock on the wall just now.`);
    const given = giveCardToKnock(turn, dream.cards === "real" ? null : (card ?? null));
    const suit = trumpSuitOf(attempt.ability);
    task.knock = suit && (given ? suitOf(given) === suit : suited) ? KNOCK.suited : KNOCK.plain;
    hero.knockedAt = dream.scenesOpened;
    turn.log.public(`${hero.name} knocked on the wall${given ? ` with the ${cardName(given)}` : ""}: +${task.knock}`);
    tellOnStage(turn, (stage) => stage.say(...stage.content.extrasAt(stage.scene.site).knocks.map(withNames)));
  },
  grant(turn) {
    const { task } = grantable(turn) ?? refuse("There is no action to reward just now.");
    const { hero, scene } = turn.for(turn.dream.spotlight);
    task.trumpBonus = true;
    scene.hasGrant = true;
    turn.log.public(`${turn.hero.name} granted ${hero.name} a trump bonus, for a good idea`);
  },
  job(turn, { job, player, on }) {
    const { dream } = turn;
    const whom = player ? `${turn.for(player).hero.name}'s player` : "the table";
    const key = jobKey(job, player);
    turn.log.private(`Switched ${job}s ${on ? "on" : "off"} for ${whom}`);
    dream.jobsOff = [...dream.jobsOff.filter((each) => each !== key), ...(on ? [] : [key])];
    if (on || job !== "question") return;
    for (const scene of dream.scenes)
      scene.questions = scene.questions.filter((each) => player && each.player !== player);
  },
};
