import { andList } from "../../../util/english.js";
import { isAlive, type Query } from "../query.js";
import type { Character, State } from "../state.js";
import type { HandlersFor, Turn } from "../turn.js";
import { spendUse } from "./fortunes.js";
import { type Offer, own } from "./offer.js";

// The Ritual is drawn up gift by gift, and costs nothing until it is worked. Play can go on around it.

type Ritual = NonNullable<State["ritual"]>;

export function lifeGiven({ gifts }: Ritual): number {
  return Object.values(gifts).reduce((sum, life) => sum + life, 0);
}

/** Whether the player to be raised must agree first, which is so if they have no living character. */
function mustConsent(query: Query, { character }: Ritual): boolean {
  return query.player(query.character(character).player).fate !== "living";
}

/** The Ritual as it is drawn up, for everyone to see. */
export function ritualInWords(query: Query, ritual: Ritual): string[] {
  const raised = query.character(ritual.character);
  const name = query.playerName(raised.player);
  const gifts = Object.entries(ritual.gifts).flatMap(([id, life]) =>
    life > 0 ? [`${life} from the ${query.content.calling(id).name}`] : [],
  );
  const answer =
    ritual.willing === null ? `Waiting for ${name} to agree` : `${name} ${ritual.willing ? "is willing" : "refuses"}`;
  return [
    `The Ritual would raise ${query.nameOf(raised)} with ${lifeGiven(ritual)} life${gifts.length > 0 ? `: ${andList(gifts)}` : ""}`,
    ...(mustConsent(query, ritual) ? [answer] : []),
  ];
}

function giftOffers(query: Query, sorcerer: Character, ritual: Ritual): Offer[] {
  return query.living.flatMap((donor) => {
    const given = ritual.gifts[donor.id] ?? 0;
    const canGiveMore = given < donor.life - 1 && lifeGiven(ritual) < query.house.life;
    return [...(given > 0 ? [given - 1] : []), ...(canGiveMore ? [given + 1] : [])].map((life) =>
      own(sorcerer.player, `${query.subject(donor)} gives ${life}`, { type: "gift", character: donor.id, life }),
    );
  });
}

function draftOffers(query: Query, sorcerer: Character, ritual: Ritual): Offer[] {
  const raised = query.character(ritual.character);
  const name = query.playerName(raised.player);
  const answer = (willing: boolean): Offer => ({
    ...own(raised.player, `${name} ${willing ? "is willing" : "refuses"} to be raised`, { type: "consent", willing }),
    asked: willing ? "Yes, raise me" : "No, leave me be",
  });
  const work = own(sorcerer.player, `Raise ${query.nameOf(raised)} with ${lifeGiven(ritual)} life`, {
    type: "raise",
  });
  const isAsked = mustConsent(query, ritual);
  const willing = isAsked ? ritual.willing : true;
  // The Narrator can ask aloud, and so need not wait for a phone to agree.
  const workable: Offer[] = willing ? [work] : willing === null ? [{ ...work, by: "console" }] : [];
  return [
    ...(lifeGiven(ritual) > 0 ? workable : []),
    ...giftOffers(query, sorcerer, ritual),
    ...(isAsked ? [true, false].filter((is) => is !== willing).map(answer) : []),
    own(sorcerer.player, "Call off the Ritual", { type: "ritual" }),
  ];
}

export function ritualOffers(query: Query): Offer[] {
  const { state, living } = query;
  const sorcerer = query.able("arcane-ritual");
  if (!sorcerer || !query.isAtRest) return [];
  if (state.ritual) return draftOffers(query, sorcerer, state.ritual);
  if (living.every(({ life }) => life === 1)) return [];
  return state.party
    .filter((character) => !isAlive(character))
    .map((fallen) =>
      own(sorcerer.player, `Arcane Ritual: raise the ${query.content.calling(fallen.id).name}`, {
        type: "ritual",
        character: fallen.id,
      }),
    );
}

/** Donors keep at least 1, whatever has happened to them since they were asked. */
export function updateRitual(turn: Turn): void {
  const { state, living } = turn;
  const { ritual } = state;
  if (!ritual) return;
  const isWanted = state.party.some((character) => character.id === ritual.character && !isAlive(character));
  const gifts = Object.fromEntries(living.map(({ id, life }) => [id, Math.min(ritual.gifts[id] ?? 0, life - 1)]));
  state.ritual = isWanted && turn.able("arcane-ritual") && !turn.isOver ? { ...ritual, gifts } : null;
}

export const RITUAL: HandlersFor<"ritual" | "gift" | "consent" | "raise"> = {
  ritual(turn, { character }) {
    const { state, living } = turn;
    if (character === undefined) {
      turn.record("The Ritual is called off");
      state.ritual = null;
      return;
    }
    const raised = turn.character(character);
    turn.record(`The Ritual is prepared for ${turn.nameOf(raised)}`);
    const gifts = Object.fromEntries(living.map(({ id }) => [id, 1]));
    state.ritual = { character, gifts, willing: null };
  },
  gift(turn, { character, life }) {
    turn.record(`${turn.subject(turn.character(character))} is to give ${life}`);
    (turn.state.ritual as Ritual).gifts[character] = life;
  },
  consent(turn, { willing }) {
    const ritual = turn.state.ritual as Ritual;
    turn.record(
      `${turn.playerName(turn.character(ritual.character).player)} ${willing ? "is willing" : "refuses"} to be raised`,
    );
    ritual.willing = willing;
  },
  raise(turn) {
    const ritual = turn.state.ritual as Ritual;
    const raised = turn.character(ritual.character);
    spendUse(turn.able("arcane-ritual") as Character);
    for (const [donor, life] of Object.entries(ritual.gifts)) turn.character(donor).life -= life;
    raised.life = Math.min(lifeGiven(ritual), turn.house.life);
    turn.announce(`The Arcane Ritual raises ${turn.nameOf(raised)} with ${raised.life} life`);
  },
};
