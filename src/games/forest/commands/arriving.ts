import { COVERAGE } from "../../../engine/coverage.js";
import { Content } from "../content/content.js";
import type { Reading } from "../content/reading.js";
import type { Query } from "../query.js";
import { arrivalBy, type Side } from "../rules/path.js";
import type { State } from "../state.js";
import type { Turn } from "../turn.js";

function sideOf({ path }: State, card: number): Side {
  return arrivalBy(path[card] ?? "north");
}

/** The current card's paragraphs. This may run ink, so views and moves must not call it. */
export function currentReading(query: Query): Reading {
  const { content, card, state } = query;
  const before = state.turned - 1;
  return content.reading(card.encounter, sideOf(state, before), state.quest ?? "", query.wordsAfter(before));
}

/** An edited book takes over between encounters, unless it has lost something that this game uses. */
function takeLatestEdition({ state, library }: Turn): void {
  const { hash, manifest, house } = Content.of(library.latest());
  const used: [string[], object][] = [
    [state.cards.map(({ encounter }) => encounter), manifest.encounters],
    [state.party.map(({ id }) => id), house.characters],
    [state.loot, { ...house.items, ...house.artefacts }],
    [[state.quest ?? ""], manifest.quests],
  ];
  if (used.every(([ids, known]) => ids.every((id) => Object.hasOwn(known, id)))) state.edition = hash;
}

/** The quest's paragraph for the middle of the walk, when that is the next thing to be read. */
export function halfwayAhead({ state, content }: Query): number | undefined {
  const { quest, turned, cards, isPastHalfway } = state;
  return quest && !isPastHalfway && turned === Math.floor(cards.length / 2) ? content.quest(quest).halfway : undefined;
}

export function passHalfway(turn: Turn, paragraph: number): void {
  const { state, content } = turn;
  Object.assign(state, { isPastHalfway: true, news: [] });
  if (state.encounter) state.encounter.attempt = null;
  turn.record("The party is halfway home");
  turn.read(content.framed(paragraph, { quest: state.quest ?? "" }, turn.wordsAfter(state.turned)));
}

/** Reads out the card that the party stands on, from the top. */
export function faceTheCard(turn: Turn): void {
  turn.withdrawResult();
  takeLatestEdition(turn);
  const { state, content, card } = turn;
  const { scene, notices, approaches, bypass } = currentReading(turn);
  const side = sideOf(state, state.turned - 1);
  Object.assign(state, { stage: "journey", scouting: false, news: [], proposals: [] });
  card.mark = null;
  delete card.facedBy;
  delete card.words;
  state.encounter = {
    phase: turn.shades.length > 0 ? "betting" : "choosing",
    side,
    scene,
    notices,
    approaches: approaches.map(({ skill, label, need }) => ({ skill, label, need })),
    bypass: { item: bypass.item, label: bypass.label },
    ...{ ballad: false, mask: false, picks: {}, bet: null, silenced: null, attempt: null },
  };
  turn.log.heading(`${content.encounter(card.encounter).title}, from the ${side}`);
  turn.read(scene);
  turn.log.reached(COVERAGE.scene, card.encounter);
}

export function turnUpNextCard(turn: Turn): void {
  turn.state.turned++;
  faceTheCard(turn);
}
