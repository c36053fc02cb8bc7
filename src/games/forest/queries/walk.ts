import type { Line } from "../../../engine/story-lines.js";
import { andList, capitalised } from "../../../util/english.js";
import type { Passage } from "../content/passage.js";
import { isAlive, type Query } from "../query.js";
import type { Card, Character } from "../state.js";

// The ending, with what this walk adds to it.

const spoken = (text: string): Line => ({ text, aloud: true });

function namesOf({ content }: Query, characters: readonly Character[]): string {
  return andList(characters.map(({ id }) => `the ${content.calling(id).name}`));
}

function afterwordsOf(query: Query): Line[] {
  const { state, content } = query;
  return query.threadsMet.flatMap((number) => {
    const { encounter, words = [] } = state.cards[number - 1] as Card;
    // A thread that a later card picked up again ends there.
    const goesOn = state.cards
      .slice(number, state.turned)
      .some((later) => content.askedAt(later.encounter, words).length > 0);
    return goesOn ? [] : content.coda(encounter, "afterword", { quest: state.quest ?? "" }, query.wordsAfter(number));
  });
}

function epitaphsOf(query: Query): Line[] {
  const { state, content } = query;
  return state.cards.flatMap(({ encounter }, place) => {
    const dead = state.party.filter((each) => !isAlive(each) && each.fellAt === place + 1);
    if (dead.length === 0) return [];
    const set = { quest: state.quest ?? "", fallen: namesOf(query, dead) };
    const epitaph = content.coda(encounter, "epitaph", set, query.wordsAfter(place + 1));
    return epitaph.length > 0
      ? epitaph
      : [spoken(`${capitalised(set.fallen)} fell at ${content.encounter(encounter).title}.`)];
  });
}

function lootLines({ state, content }: Query): Line[] {
  const loot = state.stage === "home" ? state.loot.map((id) => content.loot(id)) : [];
  const sentences = loot.map(({ name, home }) => home ?? `The ${name} comes home with you.`);
  return loot.length > 0 ? [spoken(sentences.join(" "))] : [];
}

/** The fallen have the last word. */
export function endingOf(query: Query, paragraph: number | undefined): Passage {
  const { state, content, living } = query;
  const dead = state.party.filter((character) => !isAlive(character));
  const set = { quest: state.quest ?? "", survivors: namesOf(query, living), fallen: namesOf(query, dead) };
  const { number, lines } = paragraph
    ? content.framed(paragraph, set, query.wordsAfter(state.turned))
    : { number: null, lines: [spoken("Nobody comes home. The forest keeps you all.")] };
  return { number, lines: [...lines, ...lootLines(query), ...afterwordsOf(query), ...epitaphsOf(query)] };
}
