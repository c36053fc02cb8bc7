import type { Episode, Vary } from "../../../engine/recap.js";
import { andList, sentences, titleInProse } from "../../../util/english.js";
import { cardPicture } from "../queries/setting.js";
import { isAlive, type Query } from "../query.js";
import type { Skill } from "../rules/skills.js";
import type { Card, Character } from "../state.js";

const WEIGHTS = { fall: 8, thread: 3, find: 1, failed: 3, safe: 2, bypassed: 1, skipped: 0 };

const MANNERS: Record<Skill, string> = {
  care: "with great care",
  force: "by main force",
  guile: "by guile",
  speed: "by sheer speed",
  wits: "by quick thinking",
  style: "in style",
};

function facingOf(
  query: Query,
  { mark, skill }: Card,
  place: string,
  actor: Character | undefined,
  vary: Vary,
): string {
  if (mark === "bypassed") return `At ${place}, you had just the thing in your packs, and gave it up to get by.`;
  if (!actor || mark === "skipped")
    return mark === "failed"
      ? vary("unnamed", `It went badly at ${place}.`, `The forest took its price at ${place}.`)
      : vary("past", `You found a way past ${place}.`, `You left ${place} behind you.`);
  const [name, subject] = [query.nameOf(actor), query.subject(actor)];
  const how = skill ? ` ${MANNERS[skill]}` : "";
  if (mark === "failed") {
    return vary(
      mark,
      `At ${place}, ${name} tried to get by${how}, and it went badly.`,
      `${subject} took on ${place}${how}, and the forest took its price.`,
      `Then came ${place}, which was not ${name}'s finest hour.`,
    );
  }
  return vary(
    "safe",
    `${subject} got you past ${place}${how}.`,
    `When you came to ${place}, it was ${name} who saw you through${how && `,${how}`}.`,
    `Remember ${place}? ${subject} carried that off${how}.`,
  );
}

function fallOf(query: Query, fallen: readonly Character[], vary: Vary): string {
  const [dead, raised] = [fallen.filter((each) => !isAlive(each)), fallen.filter(isAlive)];
  const names = (characters: readonly Character[]): string => andList(characters.map((each) => query.nameOf(each)));
  return sentences(
    dead.length > 0 &&
      vary("fall", `That was where you lost ${names(dead)}.`, `It was the end of the road for ${names(dead)}.`),
    dead.some(({ player }) => query.player(player).fate === "shade") &&
      vary("shade", "A Shade has followed you ever since.", "That made one more Shade."),
    raised.length > 0 && `There ${names(raised)} fell, though not for good.`,
  );
}

/** The earlier card whose thread this one picked up. */
function threadAt({ state, content }: Query, { encounter, mark }: Card, place: number): Card | undefined {
  if (mark === "skipped") return undefined;
  return state.cards.slice(0, place).findLast(({ words = [] }) => content.askedAt(encounter, words).length > 0);
}

/** Each card that has been turned up, and has been settled or has cost a life. */
export function episodesOf(query: Query): Episode[] {
  const { state, content } = query;
  const placeOf = ({ encounter }: Card): string => titleInProse(content.encounter(encounter).title);
  return state.cards.slice(0, state.turned).flatMap((card, place): Episode[] => {
    const { encounter, mark, facedBy, found } = card;
    if (!mark) return [];
    const actor = mark === "safe" || mark === "failed" ? state.party.find(({ id }) => id === facedBy) : undefined;
    const fallen = state.party.filter(({ fellAt }) => fellAt === place + 1);
    const thread = threadAt(query, card, place);
    const aftermath = (vary: Vary): string | undefined =>
      fallOf(query, fallen, vary) ||
      (thread &&
        vary(
          "thread",
          `What you had done at ${placeOf(thread)} caught up with you there.`,
          `That business at ${placeOf(thread)} had followed you.`,
        )) ||
      (found &&
        vary(
          "find",
          `You came away with the ${content.loot(found).name}.`,
          `The ${content.loot(found).name} was yours for the trouble.`,
        ));
    return [
      {
        title: content.encounter(encounter).title,
        picture: cardPicture(query, encounter),
        weight: WEIGHTS[mark] + (fallen.length > 0 ? WEIGHTS.fall : thread ? WEIGHTS.thread : found ? WEIGHTS.find : 0),
        gist: fallen.length > 0 ? "fall" : mark,
        who: [...(actor ? [actor] : []), ...fallen].map(({ player }) => player),
        tell: (vary) => sentences(facingOf(query, card, placeOf(card), actor, vary), aftermath(vary)),
      },
    ];
  });
}
