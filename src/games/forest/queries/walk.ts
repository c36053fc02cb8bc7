import type { Line } from "../../../engine/story-lines.js";
import { andList, capitalised } from "../../../util/english.js";
import type { Passage } from "../content/passage.js";
import { isAlive, type Query } from "../query.js";
import type { Character } from "../state.js";

// The ending, with what this walk adds to it.

const spoken = (text: string): Line => ({ text, aloud: true });

function namesOf({ content }: Query, characters: readonly Character[]): string {
  return andList(characters.map(({ id }) => `the ${content.calling(id).name}`));
}

/** Card by card: how a thread ended there, and who fell there. */
function cardLines(query: Query): Line[] {
  const { state, content, threadsMet } = query;
  const walked = state.cards.slice(0, state.turned);
  return walked.flatMap(({ encounter, words: own = [] }, place) => {
    const number = place + 1;
    const dead = state.party.filter((each) => !isAlive(each) && each.fellAt === number);
    const [set, words] = [{ quest: state.quest ?? "", fallen: namesOf(query, dead) }, query.wordsAfter(number)];
    // A thread that a later card picked up again ends there.
    const goesOn = walked.slice(number).some((later) => content.askedAt(later.encounter, own).length > 0);
    const afterword = threadsMet.includes(number) && !goesOn ? content.coda(encounter, "afterword", set, words) : [];
    if (dead.length === 0) return afterword;
    const epitaph = content.coda(encounter, "epitaph", set, words);
    const plain = spoken(`${capitalised(set.fallen)} fell at ${content.encounter(encounter).title}.`);
    return [...afterword, ...(epitaph.length > 0 ? epitaph : [plain])];
  });
}

function lootLines({ state, content }: Query): Line[] {
  const loot = state.stage === "home" ? state.loot.map((id) => content.loot(id)) : [];
  const sentences = loot.map(({ name, home }) => home ?? `The ${name} comes home with you.`);
  return loot.length > 0 ? [spoken(sentences.join(" "))] : [];
}

/** The walk is told before the paragraph's last words, which close the story. */
export function endingOf(query: Query, paragraph: number | undefined): Passage {
  const { state, content, living } = query;
  const dead = state.party.filter((character) => !isAlive(character));
  const set = { quest: state.quest ?? "", survivors: namesOf(query, living), fallen: namesOf(query, dead) };
  const { number, lines } = paragraph
    ? content.framed(paragraph, set, query.wordsAfter(state.turned))
    : { number: null, lines: [spoken("Nobody comes home. The forest keeps you all.")] };
  const last = lines.findLastIndex(({ aloud }) => aloud);
  return {
    number,
    lines: lines.toSpliced(last > 0 ? last : lines.length, 0, ...cardLines(query), ...lootLines(query)),
  };
}
