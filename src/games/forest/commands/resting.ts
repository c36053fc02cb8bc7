import { capitalised, counted } from "../../../util/english.js";
import type { Query } from "../query.js";
import { SKILLS } from "../rules/skills.js";
import { isBad, STATUSES, type Status, statusFor, statusInWords } from "../rules/statuses.js";
import type { Character } from "../state.js";
import type { HandlersFor, Turn } from "../turn.js";
import { giveStatus, giveUp, heal, spendUse } from "./fortunes.js";
import { decision, type Offer, own } from "./offer.js";

// What can be done whenever no outcome is being read.

const SCOUTED = 2;

function isAfflicted({ status }: Character): boolean {
  return status !== null && isBad(status.id);
}

function healingOffers(query: Query): Offer[] {
  const { living, house, content, items } = query;
  const hurt = living.filter(({ life }) => life < house.life);
  const ailing = living.filter((character) => hurt.includes(character) || isAfflicted(character));
  const [amulet, herbalist] = [query.artefact("mending"), query.able("herb-lore")];
  const draughts = items.filter((item) => content.loot(item).heals);
  return [
    ...draughts.flatMap((item) =>
      (content.loot(item).cures ? ailing : hurt).map((each) =>
        decision(`Give the ${content.loot(item).name} to ${query.nameOf(each)}`, {
          type: "drink",
          item,
          character: each.id,
        }),
      ),
    ),
    ...(amulet && ailing.length > 0 ? [decision(`Use the ${content.loot(amulet).name}`, { type: "mend" })] : []),
    ...(herbalist
      ? ailing.map((each) =>
          own(herbalist.player, `Herb Lore on ${query.nameOf(each)}`, { type: "herbs", character: each.id }),
        )
      : []),
  ];
}

function boostOffers(query: Query): Offer[] {
  return query.items.flatMap((item) => {
    const { name, gives } = query.content.loot(item);
    const able = gives ? query.living.filter((each) => query.ownRank(each, STATUSES[gives].skill)) : [];
    return able.map((each) =>
      decision(`Give the ${name} to ${query.nameOf(each)}`, { type: "use", item, character: each.id }),
    );
  });
}

function songOffers(query: Query): Offer[] {
  const singer = query.able("rousing-song");
  if (!singer) return [];
  return query.living.flatMap((character) =>
    SKILLS.filter((skill) => query.ownRank(character, skill)).map((skill) => {
      const label = `Rousing Song: ${query.nameOf(character)} becomes ${statusInWords(statusFor(skill, 1))}`;
      return own(singer.player, label, { type: "song", character: character.id, skill });
    }),
  );
}

function scoutingOffers(query: Query): Offer[] {
  const { state, ahead, living } = query;
  const scout = state.scouting ? living.find(({ ability }) => ability === "scout-ahead") : query.able("scout-ahead");
  if (!scout || ahead.length === 0) return [];
  if (!state.scouting) return [own(scout.player, "Scout Ahead", { type: "scout" })];
  return ahead.length >= SCOUTED ? [own(scout.player, "Swap the next two cards", { type: "swap" })] : [];
}

export function restingOffers(query: Query): Offer[] {
  return query.isAtRest
    ? [...healingOffers(query), ...boostOffers(query), ...songOffers(query), ...scoutingOffers(query)]
    : [];
}

/** Clears a bad status, and gives the words that add it to a sentence. */
function cure(character: Character): string {
  const { status } = character;
  if (!status || !isBad(status.id)) return "";
  character.status = null;
  return `, and is no longer ${capitalised(status.id)}`;
}

function tend(turn: Turn, character: Character, amount: number): string {
  return `${turn.nameOf(character)} heals ${heal(turn, character, amount)}${cure(character)}`;
}

export const RESTING: HandlersFor<"drink" | "use" | "mend" | "herbs" | "song" | "scout" | "swap"> = {
  drink(turn, { item, character: id }) {
    const [character, { name, heals = 0, cures }] = [turn.character(id), turn.content.loot(item)];
    giveUp(turn, item);
    const cured = cures ? cure(character) : "";
    turn.announce(`${turn.subject(character)} drinks the ${name}, and heals ${heal(turn, character, heals)}${cured}`);
  },
  use(turn, { item, character: id }) {
    const [character, { name, gives }] = [turn.character(id), turn.content.loot(item)];
    giveUp(turn, item);
    turn.announce(`${turn.subject(character)} uses up the ${name}`);
    giveStatus(turn, character, gives as Status);
  },
  mend(turn) {
    const amulet = turn.artefact("mending") as string;
    const { name, heals = 0 } = turn.content.loot(amulet);
    giveUp(turn, amulet);
    turn.announce(`The ${name} is spent: each survivor heals ${heals}, and sheds any bad status`);
    for (const character of turn.living) turn.record(`By the ${name}, ${tend(turn, character, heals)}`);
  },
  herbs(turn, { character }) {
    spendUse(turn.able("herb-lore") as Character);
    turn.announce(`With Herb Lore, ${tend(turn, turn.character(character), turn.house.abilities["herb-lore"].amount)}`);
  },
  song(turn, { character, skill }) {
    const singer = turn.able("rousing-song") as Character;
    spendUse(singer);
    turn.record(`${turn.subject(singer)} sings a Rousing Song`);
    giveStatus(turn, turn.character(character), statusFor(skill, 1));
  },
  scout(turn) {
    const scout = turn.able("scout-ahead") as Character;
    const seen = turn.ahead.slice(0, SCOUTED);
    spendUse(scout);
    for (const card of seen) card.scouted = true;
    turn.state.scouting = true;
    turn.announce(`${turn.subject(scout)} scouts ${counted(seen.length, "card")} ahead`);
  },
  swap(turn) {
    const { cards, turned } = turn.state;
    turn.record("The next two cards change places");
    cards.splice(turned, SCOUTED, ...cards.slice(turned, turned + SCOUTED).reverse());
  },
};
