import { type Episode, previously, type Recap } from "../../../engine/recap.js";
import { andList, capitalised, compact, sentences, spelledOut } from "../../../util/english.js";
import type { Ending } from "../commands/schema.js";
import type { Query } from "../query.js";
import { piecesOf } from "../rules/position.js";
import { handoutOf, summaryOf } from "./screens.js";

const NAMES_SPOKEN = 3;

function namesOrCount(names: readonly string[], singular: string, plural?: string): string {
  return names.length > NAMES_SPOKEN ? spelledOut(names.length, singular, plural) : andList(names);
}

/** An enemy from the cards is "the Wolf". A name that was typed is left as it is. */
function enemiesInWords({ cards }: Query, enemies: readonly { name: string }[]): string {
  const isCard = (name: string): boolean => Object.values(cards.enemies).some((card) => card.name === name);
  const names = enemies.map(({ name }) => (isCard(name) ? `the ${name.replace(/^The /, "")}` : name));
  return namesOrCount(names, "enemy", "enemies");
}

/** The tally keeps no order, so no sentence claims one. Spells are named only once they have been cast. */
function episodesOf(query: Query): Episode[] {
  const { state, position, content } = query;
  const { name } = query.character;
  if (state.stage === "placing") return [];
  const { trophies, destroyed, spectacular, followersLost, fallen, livesLost, spent } = position.tally;
  const slain = enemiesInWords(query, trophies);
  const others = destroyed - trophies.length;
  const lost =
    fallen.length === followersLost ? namesOrCount(fallen, "follower") : spelledOut(followersLost, "follower");
  const wasRefused = position.hasAskedMercy && state.ending?.kind !== "mercy";
  const texts: [weight: number, text: string][] = [
    [2, `${name} walked out onto the sand, under the eye of the ${position.isEmperorMad ? "Mad " : ""}Emperor.`],
    [
      4,
      sentences(
        slain && `${name} cut down ${slain}${spectacular > 0 ? ", and gave the crowd a kill to remember" : ""}.`,
        others > 0 &&
          `${capitalised(spelledOut(others, slain ? "more" : "enemy", slain ? "more" : "enemies"))} fell in the press of the fight.`,
      ),
    ],
    [1, spent.length > 0 ? `There was magic too: ${name} cast ${namesOrCount([...new Set(spent)], "spell")}.` : ""],
    [
      3,
      sentences(
        followersLost > 0 && `${destroyed > 0 ? "It came at a price" : "It went hard"}: ${lost} died on the sand.`,
        livesLost > 0 && `${name} was wounded, and lost ${spelledOut(livesLost, "Life", "Lives")}.`,
      ),
    ],
    [5, wasRefused ? `${name} begged for mercy, and the Emperor refused.` : ""],
  ];
  const { picture } = content.backdrop("sand");
  return texts.flatMap(([weight, text]) => (text ? [{ title: "", picture, weight, tell: () => text }] : []));
}

function leftOffOf(query: Query): string {
  const { state, position } = query;
  const { name, lives } = query.character;
  const endings: Record<Ending, string> = {
    victory: `When the dust settled, ${name} ${position.isEmperorMad ? "had overthrown the Mad Emperor" : "stood victorious"}.`,
    mercy: `At the last ${name} asked for mercy, and it was granted.`,
    death: `And there ${name} died, with the whole arena watching.`,
    "called-off": "Then the bout was called off, with nothing settled.",
  };
  if (state.ending) return endings[state.ending.kind];
  const enemies = enemiesInWords(query, piecesOf(position, "enemy"));
  if (state.stage === "placing")
    return `We left ${name} lining up against ${enemies}, with the first blow yet to fall.`;
  const followers = piecesOf(position, "arena").length - 1;
  const company = followers > 0 ? spelledOut(followers, "follower") : "nobody to help";
  const next = position.side === "arena" ? "The next move is yours." : "The enemy moves next.";
  return `We left ${name} with ${spelledOut(lives, "Life", "Lives")} and ${company}, facing ${enemies}. ${next}`;
}

export function recapOf(query: Query): Recap {
  const { ending, sheet, news, picture } = handoutOf(query);
  const { position } = query;
  const standing = sentences(
    `Still to beat: ${andList(piecesOf(position, "enemy").map(({ name }) => name))}.`,
    `Mercy: ${sheet.mercy}.`,
    ...news.lines.slice(-1).map((line) => `Last: ${line}.`),
    `${query.nameOf(position.side)} is next.`,
  );
  return {
    narrator: compact(`${summaryOf(query)}.`, ...(ending?.carry.map(([what, how]) => `${what}: ${how}`) ?? [standing])),
    players: previously(episodesOf(query), { title: "", picture, text: leftOffOf(query) }),
  };
}
