import { type TextForm, textForm } from "../../../engine/text-form.js";
import { compact, counted, phrases, sentences } from "../../../util/english.js";
import type { PlayedView } from "./cards.js";
import type { DreamHandout } from "./handout.js";

function playedInWords({ card, flips, by }: PlayedView): string {
  const turned = flips.map(({ name }) => `the ${name}`).join(", then ");
  return `${by ? `${by} played` : "Played:"} the ${card.name}, ${card.aura}${turned && `. Trump turned up ${turned}`}.`;
}

function faceInWords({ name, fallen, range }: DreamHandout["faces"][number]): string {
  return phrases(name, fallen ? "fallen" : range && `at ${range} range`);
}

/**
 * What the TV has and a seat does not draw. It is made from the TV's view, but never from the hand in it. `own`
 * names this player's hero, whose seat already says what is asked of them, and what has become of them.
 */
export function textFormOf({ faces, played, active, heroes }: DreamHandout, own: string): TextForm {
  const other = active?.name === own ? null : active;
  const news = compact(
    faces.length > 0 && `Here: ${faces.map(faceInWords).join("; ")}.`,
    played && playedInWords(played),
    ...heroes.map(({ name, fate }) => name !== own && fate && `${name}: ${fate}.`),
    other?.asked && sentences(`${other.name} is asked for a card.`, phrases(other.asked.deed, other.asked.terms)),
  );
  return textForm("At the table", news, {
    "The heroes": heroes.map(
      ({ name, cards, handSize, fate, active }) =>
        `${name}: ${phrases(fate ?? `${cards} of ${counted(handSize, "card")}`, active && "in the spotlight")}.`,
    ),
    "What the hero in the spotlight has": other ? [...other.gear, ...other.bonuses] : [],
  });
}
