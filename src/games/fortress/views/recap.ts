import { type Episode, previously, type Recap } from "../../../engine/recap.js";
import { andList, capitalised, compact, sentences, spelledOut, titleInProse } from "../../../util/english.js";
import { CHAPTERS, type Chapter, KEYS, LOCKS } from "../content/maps/map.js";
import type { Query } from "../query.js";
import type { Loss } from "../rules/position.js";
import { handoutOf, summaryOf } from "./screens.js";

const DOWNFALLS: Record<Loss, string> = {
  terror: "was overcome by terror",
  trapped: "was left with nowhere to turn",
  "no-orb": "walked out without the Orb",
  monster: "met a monster unprepared",
  "no-keys": "reached the stairs without the keys",
  burnt: "had no strength left against Bram's fire",
  cornered: "was cornered by Bram",
  conceded: "gave up the quest",
};

/** What the hero has to show for a chapter, whether it is won or under way. */
function chapterInWords({ state: { hero }, position }: Query, chapter: Chapter, place: string, isWon: boolean): string {
  const { hasOrb, stones, openLocks, keys, monsters } = position;
  const lore = stones.length > 0 && spelledOut(stones.length, "Lore Stone");
  const slain = monsters > 0 && `${capitalised(spelledOut(monsters, "monster"))} did not survive the meeting.`;
  switch (chapter) {
    case "garden":
      if (isWon) return `It began in ${place}, where ${hero} seized the Orb and got out ahead of the terror.`;
      return `${hero} stole into ${place} in search of the Orb${hasOrb ? ", and found it" : ""}.`;
    case "crypt":
      if (isWon) return `Down in ${place}, ${hero} won past the locks${lore ? `, and came away with ${lore}` : ""}.`;
      return sentences(
        `${hero} went down into ${place}${lore ? `, and gathered ${lore}` : ""}.`,
        openLocks.length > 0 && `${capitalised(spelledOut(openLocks.length, "lock"))} had given way.`,
      );
    case "tower":
      return sentences(
        isWon
          ? `Next came ${place}, and ${hero} fought through to the stairs.`
          : `Then came ${place}, where ${hero} ${keys > 0 ? `found ${spelledOut(keys, "key")}` : "began the hunt for the keys"}.`,
        slain,
      );
    case "chamber":
      return `At last ${hero} stood face to face with Bram.`;
  }
}

const RELICS_NAMED = 3;

function episodesOf(query: Query): Episode[] {
  const { state, position, content, house, terrain } = query;
  const now = CHAPTERS.indexOf(position.chapter);
  const entered = CHAPTERS.slice(state.isPractice ? now : 0, state.stage === "story" ? now : now + 1);
  const episodes = entered.map((chapter): Episode => {
    const { name } = chapter === "chamber" ? terrain.map : (content.maps[state.maps[chapter]] ?? terrain.map);
    const isWon = chapter !== position.chapter || position.fate === "won";
    const text = chapterInWords(query, chapter, titleInProse(name), isWon);
    return { title: name, picture: content.backdrop(chapter).picture, weight: 1, tell: () => text };
  });
  const [latest, relics] = [episodes.at(-1), position.relics.map(({ id }) => `the ${house.relics[id].name}`)];
  if (!latest || relics.length === 0 || position.chapter === "chamber") return episodes;
  const found = relics.length > RELICS_NAMED ? spelledOut(relics.length, "relic") : andList(relics);
  const find = `Somewhere along the way, ${state.hero} laid hands on ${found}.`;
  return [...episodes, { ...latest, title: "", tell: () => find }];
}

function goalOf({ position: { chapter, hasOrb, openLocks, keys } }: Query): string {
  if (chapter === "garden") return hasOrb ? "the gate still to reach" : "the Orb still to find";
  if (chapter === "crypt") return `${spelledOut(LOCKS - openLocks.length, "lock")} still shut`;
  return keys < KEYS ? `${spelledOut(KEYS - keys, "key")} still to find` : "the stairs still to reach";
}

function leftOffOf(query: Query): string {
  const { state, position, terrain, title } = query;
  const { fate, chapter, terror, bram, fortitude } = position;
  const [{ hero }, place] = [state, titleInProse(terrain.map.name)];
  if (title) return `Bram was beaten, and the tale is told of ${hero} the ${title}.`;
  if (state.stage === "story") return `We left ${hero} on the threshold of ${place}.`;
  if (fate) return fate === "won" ? `And so ${place} was won.` : `There it ended: ${hero} ${DOWNFALLS[fate]}.`;
  if (chapter === "chamber")
    return `We left them fighting, with Bram's strength at ${bram} and ${hero}'s Fortitude at ${fortitude}. Only one will leave.`;
  const left = terrain.map.terror - terror;
  return `We left ${hero} with ${goalOf(query)}, and ${left <= 3 ? "only " : ""}${spelledOut(left, "round")} before the terror takes hold.`;
}

export function recapOf(query: Query): Recap {
  const { heading: title, picture, sheet } = handoutOf(query);
  const { goals, relics, tally, threat } = sheet;
  const todo = goals.flatMap(({ label, isDone }) => (isDone ? [] : [label]));
  const isPlaying = query.state.stage === "board";
  const narrator = compact(
    `${summaryOf(query).replace(/\.$/, "")}.`,
    sentences(isPlaying && todo.length > 0 && `Still to do: ${todo.join("; ")}.`, isPlaying && threat),
    sentences(
      relics.length > 0 &&
        `Relics: ${andList(relics.map(({ name, isSpent }) => `${name}${isSpent ? " (spent)" : ""}`))}.`,
      tally,
    ),
  );
  return { narrator, players: previously(episodesOf(query), { title, picture, text: leftOffOf(query) }) };
}
