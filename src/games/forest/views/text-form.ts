import { offsetInWords, type TextForm, textForm } from "../../../engine/text-form.js";
import { andList, capitalised, compact, sentences } from "../../../util/english.js";
import type { Handout } from "./handout.js";
import { FALLEN_LESSON } from "./lessons.js";
import type { MapView } from "./map.js";
import type { CardView } from "./scene.js";

const FACES: Record<MapView["tiles"][number]["kind"], string> = {
  quest: "",
  post: "",
  "face-down": "face down",
  facing: "being faced",
  safe: "passed safely",
  failed: "failed",
  bypassed: "passed with an item",
  skipped: "skipped",
};

function pathInWords({ tiles, inWords }: MapView, isLaying: boolean): string[] {
  const lines = tiles.map(({ x, y, kind, isHere }, place) => {
    const last = tiles[place - 1];
    const name = kind === "post" ? "The Finishing Post" : `Card ${place}`;
    return sentences(
      last
        ? `${name}: ${compact(offsetInWords(x - last.x, y - last.y), FACES[kind]).join(", ")}.`
        : "The quest, where the path starts.",
      isHere && (isLaying ? "The path ends here so far." : "You are here."),
    );
  });
  return [`${inWords}. Each is placed from the one before.`, ...lines];
}

/** While the path is being laid, another player's card is news. */
function lastLaid({ tiles, inWords }: MapView): string | undefined {
  const [before, last] = tiles.slice(-2);
  return before && last && `${inWords}. The last went ${offsetInWords(last.x - before.x, last.y - before.y)}.`;
}

function waysOf({ approaches, bypass }: CardView): string[] {
  const held = bypass.isTried ? "used" : bypass.isHeld ? "carried" : "not carried";
  return [
    ...approaches.map(({ skill, label, isTried }) => `${capitalised(skill)}${isTried ? " (tried)" : ""}: ${label}`),
    `${bypass.name} (${held}): ${bypass.label}`,
  ];
}

/** What the TV has and a seat does not draw. It is made from the TV's view, and so can hold no secret. */
export function textFormOf({ stage, map, card, quests, picking, answers, epitaph, lesson }: Handout): TextForm {
  const isLaying = stage === "laying";
  const news = compact(
    picking.length > 0 && `Still choosing a character: ${andList(picking)}.`,
    ...quests.map(({ title, votes }) => votes.length > 0 && `${title}: chosen by ${andList(votes)}.`),
    isLaying && map && lastLaid(map),
    ...answers,
    epitaph && `Nobody came home. ${epitaph}.`,
    // A fallen player's seat has this lesson already.
    lesson !== FALLEN_LESSON && lesson,
  );
  return textForm("The journey in words", news, {
    "Ways to face it": card ? waysOf(card) : [],
    "The path in words": map ? pathInWords(map, isLaying) : [],
  });
}
