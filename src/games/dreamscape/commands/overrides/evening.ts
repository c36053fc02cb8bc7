import { paragraphsOf } from "../../../../util/english.js";
import { refuse } from "../../../../util/refusal.js";
import { Content } from "../../content/content.js";
import { MOST_HEROES } from "../../queries/hero.js";
import { noteHeard } from "../../queries/memory.js";
import { kindLabel, siteLabel } from "../../queries/names.js";
import { isDreaming, isOver } from "../../query.js";
import { ABILITIES } from "../../rules/abilities.js";
import type { Hero } from "../../state.js";
import type { HandlersFor, Turn } from "../../turn.js";
import { advance } from "../advance.js";
import { endForAll, endNight } from "../ending.js";
import { deal } from "../healing.js";
import { arrive, drift, onValue, travellersIn } from "../journey.js";
import { mustHaveRoom } from "../party.js";
import { mustHaveNoRealDeck } from "../real-cards.js";
import { frameLines } from "../story/frame.js";
import { mayTakeOver, takeOver } from "../together.js";

// The shape of the evening: where heroes are, whose turn it is, and what the whole table hears.

export const OWN_WORDS = "Put your own words on the TV";

function interlude(turn: Turn, aloud: string[], closing: boolean, hero: string | null = null): void {
  const { dream, log } = turn;
  const followsAHero = dream.loggedHero ?? dream.interlude?.hero;
  dream.interlude = { aloud, hero, closing };
  if (hero) log.heading(`${turn.hero.name}: the epilogue`, true);
  else if (followsAHero) log.heading("For the whole table", true);
  // No scene's heading is in force now, so the next entry from a scene gets one again.
  dream.loggedHero = null;
  const { manifest } = turn.content;
  const { title = manifest.title, picture } = closing ? manifest.closing : manifest.opening;
  const seats = hero ? [hero] : null;
  turn.announce(aloud, { type: "told", seats, title, picture: turn.content.pictureId(picture), portraits: [] });
}

/** Takes back a hero's ending, and raises any score of 0 to 1 so that they can play. */
function bringBack(turn: Turn): void {
  const { hero } = turn;
  mustHaveRoom(turn.dream, turn.content);
  hero.ending = null;
  for (const ability of ABILITIES) {
    if (hero.lost[ability]) hero.lost[ability] = Math.min(hero.lost[ability], hero.abilities[ability] - 1);
  }
  deal(turn, hero.handSize);
}

/** Sending a hero somewhere brings them back. It brings back all who shared their ending, if nobody else is left. */
function returning({ dream, hero, party }: Turn): Hero[] {
  if (!hero.ending) return [];
  const fellows = isOver(dream) ? party.filter((each) => each !== hero && each.ending?.id === hero.ending?.id) : [];
  return [hero, ...fellows].slice(0, MOST_HEROES);
}

function giveSpotlight(turn: Turn): void {
  const { dream, hero, scene } = turn;
  dream.spotlight = hero.id;
  if (!dream.together || scene.unheard) turn.logScene();
  turn.catchUp();
  if (!dream.together) turn.choicesAreFresh = true;
  else if (mayTakeOver(turn)) takeOver(turn);
  else turn.looksAt = hero;
  dream.passage = [
    ...scene.aloud.map((text) => ({ text, aloud: true })),
    ...scene.notes.map((text) => ({ text, aloud: false })),
  ];
}

function dawnTogether(turn: Turn): void {
  const { content, party } = turn;
  const site = content.manifest.dawn;
  const first = party.find(isDreaming);
  if (!site || !first) {
    endForAll(turn, content.endingAt("dawn"));
    return;
  }
  const absent = party.filter(({ ending, sittingOut }) => sittingOut && !ending);
  turn.asEach(absent, () => endNight(turn, content.endingAt("dawn")));
  turn.passTo(first);
  arrive(turn, site, 1, "dawn");
}

type OfTheTable = "prologue" | "begin" | "cut" | "say" | "rename" | "narrator" | "dawn" | "reveal" | "epilogue";

export const EVENING: HandlersFor<OfTheTable | "goto" | "drift"> = {
  prologue(turn, { text }) {
    const { dream } = turn;
    turn.record("Put the prologue on the TV");
    const prepared = dream.stage === "briefing" ? dream.interlude?.aloud : undefined;
    if (dream.stage === "briefing") dream.stage = "prologue";
    interlude(turn, text ? paragraphsOf(text) : (prepared ?? frameLines(turn, "prologue")), false);
  },
  begin(turn) {
    turn.record(`Began with ${turn.hero.name}`);
    giveSpotlight(turn);
  },
  cut(turn) {
    turn.record(`${turn.dream.together ? "Turned" : "Cut"} to ${turn.hero.name}`);
    giveSpotlight(turn);
  },
  goto(turn, { site, value }) {
    const latest = { content: Content.of(turn.library.latest()), dream: turn.dream };
    turn.record(`Sent ${travellersIn(turn)} to ${siteLabel(latest, site)} ${onValue(value)}`);
    turn.asEach(returning(turn), () => bringBack(turn));
    turn.hero.sittingOut = false;
    arrive(turn, site, value, "sent");
  },
  drift(turn) {
    if (!turn.dream.narrator) {
      turn.say(
        "You have stayed as long as this place will have you. Your feet find a way on before you have chosen one.",
        "There is nothing more for you here, and the ground knows it. You are already walking.",
        "It is time to go, and you go.",
      );
    }
    drift(turn);
  },
  narrator(turn, { present }) {
    if (!present) mustHaveNoRealDeck(turn.dream.cards);
    turn.log.public(present ? "A Narrator took the chair" : "Played on with no Narrator");
    turn.dream.narrator = present;
  },
  say(turn, { text }) {
    const { dream } = turn;
    turn.record(OWN_WORDS);
    turn.keepsNotes = true;
    noteHeard(dream.memory, text);
    if (dream.stage === "briefing") dream.stage = "prologue";
    if (dream.interlude) interlude(turn, paragraphsOf(text), dream.interlude.closing);
    else for (const paragraph of paragraphsOf(text)) turn.read(paragraph);
  },
  rename(turn, { what, id, name, pronoun }) {
    const { names } = turn.dream;
    const label = what === "site" ? siteLabel : kindLabel;
    if (what === "site") turn.content.site(id);
    else turn.content.kind(id);
    const before = label(turn, id);
    if (name) names[what][id] = name;
    else delete names[what][id];
    if (what === "creature" && pronoun) turn.dream.pronouns[id] = pronoun;
    else if (what === "creature") delete turn.dream.pronouns[id];
    turn.record(`Renamed ${before} to ${label(turn, id)}`);
  },
  dawn(turn) {
    const { dream } = turn;
    if (dream.heroes.every(({ ending }) => ending)) refuse(`Every hero's ${turn.content.sitting} is over already.`);
    turn.log.public(turn.content.uses.dawn ? "Dawn came" : "The Narrator called a halt");
    dream.spotlight = dream.heroes.find(isDreaming)?.id ?? dream.spotlight;
    if (dream.together) {
      dawnTogether(turn);
      return;
    }
    for (const { id } of dream.heroes.filter(({ ending }) => !ending)) {
      const theirs = turn.for(id);
      const site = theirs.content.manifest.dawn;
      if (site && !theirs.hero.sittingOut) arrive(theirs, site, 1, "dawn");
      else endNight(theirs, theirs.content.endingAt("dawn"));
      advance(theirs);
    }
    turn.choicesAreFresh = true;
  },
  reveal(turn) {
    if (!turn.content.uses.reveal)
      refuse("This adventure has nothing to reveal. Put your own words on the TV instead.");
    turn.record("Revealed the secret");
    turn.dream.revealed = true;
    if (turn.dream.stage === "briefing") turn.dream.stage = "prologue";
    interlude(turn, frameLines(turn, "reveal"), isOver(turn.dream));
  },
  epilogue(turn) {
    const { hero } = turn;
    if (!hero.ending) {
      const { sitting, uses } = turn.content;
      refuse(`${hero.name}'s ${sitting} is not over. ${uses.dawn ? "Call dawn, or give" : "Give"} them an ending.`);
    }
    turn.record(`Put ${hero.name}'s epilogue on the TV`);
    interlude(turn, hero.ending.epilogue, true, hero.id);
    turn.releaseUntold();
  },
};
